"""Simulated scripts, people and scouts, held against the fair-play judge."""
