"""The menu, the race screen, and all on them but the cards."""
