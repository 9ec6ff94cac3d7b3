"""Where a match's hands are played: here, in other processes, over the bus or on Dask."""
