"""Races as they run: replicas, the move pipeline, the referee, chores, bots and ghosts."""
