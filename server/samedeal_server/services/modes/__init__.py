"""The ways into a race. Each makes `Terms` and opens a race with them."""
