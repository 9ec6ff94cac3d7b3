"""Room for all the sockets that a full room needs, in the dealer and in the process of its house bots."""

import resource
from contextlib import suppress

import zmq


def allow_many_sockets() -> None:
    """The usual limits, 256 files on macOS and 1,023 ZeroMQ sockets, are too few for a full room."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(10_240, hard % 2**63)), hard))
    zmq.Context.instance().set(zmq.MAX_SOCKETS, 8192)
