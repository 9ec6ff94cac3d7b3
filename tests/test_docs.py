"""The manual and the comments point at things that exist."""

import re

from tests.support.reference import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
SOURCE = [path for package in ("table", "bots", "tui") for path in (ROOT / package).rglob("*.py")]


def test_every_file_that_is_named_exists():
    named = {
        name
        for path in PAGES + SOURCE
        for name in re.findall(r"`((?:table|bots|tui|tests)/[\w./]*)`", path.read_text())
    }
    assert len(named) > 30 and [name for name in named if not (ROOT / name).exists()] == []


def test_the_architecture_page_lists_every_folder():
    page = (ROOT / "docs/architecture.md").read_text()
    folders = [
        path.parent.name
        for package in ("table", "bots", "tui")
        for path in ROOT.glob(f"{package}/*/__init__.py")
    ]
    assert folders and [name for name in folders if f"`{name}/`" not in page] == []
