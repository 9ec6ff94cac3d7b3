import threading

import pytest

from table.errors import Failed
from table.histories.reader import History
from tests.support.evening import play
from tests.support.holdem import stacked
from tests.support.screens import comes, viewing
from tests.support.sights import a_few_hands
from tui.preferences import PreferencesFile


@pytest.fixture
def asked(monkeypatch):
    """The thread of each question about rivals."""
    threads, rivals = [], History.rivals
    monkeypatch.setattr(
        History, "rivals", lambda *args: threads.append(threading.current_thread()) or rivals(*args)
    )
    return threads


async def test_one_key_shows_it_and_it_follows_the_play_and_is_remembered(night, asked):
    night.start(Bo=1000, Cy=1000, Ann=1000)
    async with viewing(night, "Ann") as ann:
        assert not asked
        await ann.press("k")
        await comes(ann, "no stats", "VPIP/PFR/aggression")
        play(night, "Ann raise 30, Bo call, Cy fold, Bo bet 50, Ann fold").to_turn()
        await comes(ann, "100/0/100? 1h", "0/0/-? 1h")
        assert len(asked) == 2 and threading.current_thread() not in asked
        assert PreferencesFile.of_user(ann.link.folder).load().hud
        await ann.press("k")
        assert "1h" not in await ann.text() and not PreferencesFile.of_user(ann.link.folder).load().hud


async def test_a_slow_or_failed_answer_holds_up_no_key(heads_up, monkeypatch):
    released = threading.Event()

    def stuck(*_):
        released.wait(30)
        raise Failed("The disk has gone.")

    monkeypatch.setattr(History, "rivals", stuck)
    monkeypatch.setattr("tui.keyboard.order.LONGEST_WAIT_S", 300)
    async with viewing(heads_up, "Ann", hud=True) as ann:
        await ann.press("c")
        assert heads_up.to_turn().to_act == ["Bo"] and any(each.is_running for each in ann.app.workers)
        released.set()
        await ann.app.workers.wait_for_complete()
        assert "no stats" not in await ann.text()


async def test_heads_up_is_counted_apart_and_a_tap_on_a_seat_gives_the_rest(night):
    a_few_hands(night).do("Cy", "leave")
    night.do("Ann", "buy")
    async with viewing(night, "Ann", (48, 43), hud=True) as ann:
        night.to_turn()
        await comes(ann, "no stats")
        night.join("Di"), night.play_out("fold").to_turn()
        await comes(ann, "33/0/0? 3h")
        await ann.click("33/0/0")
        await comes(ann, "Hold'em, 3 or more", "Note on Bo", "Fold to c-bet 0%? 1", "Small blind 1")


async def test_it_gives_way_to_cards_that_are_shown(night):
    night.start(stacked("KsKd AhQh", "Kc9h4h2cJd"), Ann=500, Bo=500)
    async with viewing(night, "Ann", hud=True) as ann:
        await comes(ann, "no stats")
        night.play_out("all_in")
        await comes(ann, "K♠ K♦")
        assert "no stats" not in await ann.text()


async def test_with_no_aids_there_is_neither_and_the_keys_say_why(night, asked):
    night.start(None, {"aids": False}, Ann=500, Bo=500).do("Ann", "note", about="Bo", text="limps")
    async with viewing(night, "Ann", hud=True) as ann:
        table = ann.app.screen
        for key in "kp":
            await ann.press(key)
            assert "allows no aids" in await ann.text()
        await ann.click("Bo ")
        text = await ann.text()
        assert not any(each in text for each in ("✎", "limps", "no stats"))
        assert ann.app.screen is table and ann.app.preferences.hud and not asked


async def test_blackjack_keeps_its_own_keys(night):
    async with viewing(night.start(None, {"game": "blackjack"}, Ann=500), "Ann") as ann:
        table = ann.app.screen
        await ann.press("k", "p")
        assert ann.app.screen is table and not ann.app.preferences.hud
