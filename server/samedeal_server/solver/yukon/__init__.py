"""The Yukon family: one best-first search, run with every card known or blind."""
