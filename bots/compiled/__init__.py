"""What the two numba kernels share: the solver's, and that of `bots.Batch`."""
