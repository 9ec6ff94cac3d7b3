"""The measurements behind docs/benchmarks.md. They report, and never pass or fail."""
