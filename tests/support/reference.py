"""Reference data that is not the project's to ship. It sits beside the checkout."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"needs the reference data in ../shared/{name}")
    return path
