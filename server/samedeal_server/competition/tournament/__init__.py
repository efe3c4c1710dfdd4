"""A tournament as a fold over its log: rounds, points and cuts. No I/O; time is passed in."""
