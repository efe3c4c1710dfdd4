"""Real stores, servers and browsers on loopback, for the tests, benchmarks and scripts."""
