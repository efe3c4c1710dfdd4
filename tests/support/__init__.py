"""What only tests share. What benchmarks and scripts use too is in `harness`."""
