"""Reference data that is not the project's to ship. It sits beside the checkout."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"


def shared(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"needs the reference data in ../shared/{name}")
    return path
