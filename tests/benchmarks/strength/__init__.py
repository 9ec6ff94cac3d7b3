"""What the benchmarks of the bots' strength play them against, and score them by."""
