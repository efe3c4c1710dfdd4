"""Tells machines from people: declarations, marks, scouting records and their reviews."""
