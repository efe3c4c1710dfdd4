"""Whether a person could have made a run, or won those dailies. No I/O."""
