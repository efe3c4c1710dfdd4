"""Races as they run: replicas, the move pipeline, the referee, timers, bots and ghosts."""
