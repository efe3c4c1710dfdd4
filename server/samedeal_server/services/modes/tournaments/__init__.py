"""Tournaments: many one-seat races on one deal, round after round, and a ranking."""
