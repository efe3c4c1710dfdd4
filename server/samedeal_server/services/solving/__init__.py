"""The solver at work: its processes, the stock of deals, hints and analysis."""
