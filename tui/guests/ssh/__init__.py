"""The SSH door: friends play with nothing but an ssh client."""

import warnings

# It warns on import about old ciphers that it supports, which the host can do nothing about.
warnings.filterwarnings("ignore", module="asyncssh")
