"""Sends what happens in a race to its players and spectators."""
