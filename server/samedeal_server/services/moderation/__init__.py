"""Reports and blocks, and what moderators and the operator do about players."""
