"""Keeps a conversation with a server going: retries, pacing, and what awaits an answer."""
