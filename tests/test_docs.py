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


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_between_pages_leads_somewhere():
    broken = []
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!http)([\w./-]*)(?:#([\w-]+))?\)", page.read_text()):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []
