"""A spot as the flat arrays that the kernel reads."""
