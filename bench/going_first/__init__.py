"""Measures what going first does for a quiet site, and what finding a run costs."""
