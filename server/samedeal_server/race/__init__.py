"""A race as a fold over its log: lifecycle, standings and views. No I/O; time is passed in."""
