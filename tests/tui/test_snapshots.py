"""The look of each screen. After a change, run `make snapshots`, and look at the pictures that differ."""

import os
import time
from pathlib import Path

import pytest

from tests.support import sights
from tests.support.svg import svg_of

SNAPSHOTS = Path(__file__).with_name("snapshots")
LATE_FRAMES = 20
SIGHTS = [
    "holdem", "raising", "showdown", "blackjack", "light", "high_contrast", "menu", "help_page", "ledger",
    "history", "replayer", "statistics", "start", "new_table", "house_rules", "welcome", "asked", "members",
    "result", "broadcast", "omaha", "run_twice", "rabbit", "omaha_broadcast", "tournament", "deal", "winner",
    "hud", "rivals", "sitting",
    "blackjack_chart", "drill", "lesson", "words",
    "review", "graded_replay",
]  # fmt: skip


@pytest.fixture(autouse=True)
def the_same_anywhere(monkeypatch, night):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    # A date in an earlier year is shown whole. This is noon by the local clock.
    night.wall = time.mktime((2025, 1, 15, 12, 0, 0, 0, 0, -1))


@pytest.mark.parametrize("size", [(48, 43), (80, 24), (140, 45)], ids=lambda size: "{}x{}".format(*size))
@pytest.mark.parametrize("sight", SIGHTS)
async def test_the_look(night, tmp_path, sight, size):
    async with getattr(sights, sight)(night, size) as viewer:
        seen, kept = svg_of(await viewer.strips()), SNAPSHOTS / "{}-{}x{}.svg".format(sight, *size)
        # The line of keys, and a feed's scrolling, can come a few frames late.
        for _ in range(LATE_FRAMES):
            if kept.exists() and seen == kept.read_text(encoding="utf-8"):
                break
            await viewer.pilot.pause(0.02)
            seen = svg_of(await viewer.strips())
    if os.environ.get("HOLECARD_NEW_SNAPSHOTS"):
        kept.write_text(seen, encoding="utf-8")
    (tmp_path / kept.name).write_text(seen, encoding="utf-8")
    assert seen == kept.read_text(encoding="utf-8"), f"Compare {kept} with {tmp_path / kept.name}"
