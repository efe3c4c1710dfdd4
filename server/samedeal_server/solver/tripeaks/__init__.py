"""TriPeaks: an exact search that knows every card, and blind play that does not."""
