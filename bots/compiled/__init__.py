"""What the two numba kernels share: the solver's, and that of `bots.Batch`."""

from importlib.util import find_spec

# Found without loading it, which is slow.
HAS_NUMBA = find_spec("numba") is not None
