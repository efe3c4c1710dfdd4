"""Klondike's search with every card known. It skips no way to win, so it can prove a loss."""
