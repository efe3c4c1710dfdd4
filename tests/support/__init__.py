"""Real stores, servers and browsers for the tests and the benchmarks."""
