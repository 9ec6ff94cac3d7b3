"""A screen's line to a real dealer, whose bots play faster than any screen draws."""

from contextlib import closing
from queue import SimpleQueue

from tests.support.processes import PATIENCE_S
from tui.visit.link import TableLink


def test_a_busy_screen_is_sent_nothing_and_then_all_that_it_missed_at_once(premises):
    premises.serve("--fast", "--bots", "caller,random")
    delivered = SimpleQueue()
    with closing(TableLink(premises.folder, "main", "holdem", None, watching=True)) as link:
        link.open(delivered.put)
        before = delivered.get(timeout=PATIENCE_S)[-1].snapshot
        premises.plays(5)
        assert delivered.empty()
        link.send_more()
        missed = [scene.snapshot for scene in delivered.get(timeout=PATIENCE_S)]
    ended = {each["hand_number"] for each in missed if each["hand_over"]}
    assert ended >= {before["hand_number"] + 1, before["hand_number"] + 2}
