"""Measurements against the targets in docs/benchmarks.md. They report; they never pass or fail."""
