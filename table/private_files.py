"""Writing files that only their owner may read."""

import os
import tempfile
from pathlib import Path


def open_private(path: str | Path, flags: int) -> int:
    """An `opener` for files that only their owner may read."""
    return os.open(path, flags, 0o600)


def write_whole(path: Path, text: str, *, replace: bool) -> None:
    """Write a private file so that nobody ever sees half of it."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, encoding="utf-8") as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        if replace:
            os.link(draft.name, f"{draft.name}.new")
            os.replace(f"{draft.name}.new", path)
        else:
            os.link(draft.name, path)
