import re
import threading
import time

from table.histories.recorded.text import HandText
from table.storage.store import Store
from tests.support import sights
from tests.support.blackjack import on_top
from tests.support.evening import a_walk_with_no_small_blind, history_of, play_carelessly
from tests.support.holdem import stacked
from tests.support.phh import HAND
from tests.support.screens import comes, showing, viewing
from tui.games.recorded import scenes_of_text
from tui.games.registry import STAGES
from tui.games.scene import Scene
from tui.screens.history.hands import HistoryScreen
from tui.screens.history.search import Search


def a_showdown(night, bot=False):
    night.shuffle = stacked("AsAd KsKd", "2c7h9c3h4d")
    night.open()
    night.join("Ann"), night.join("Bo", bot=bot)
    for name, action, amount in [
        ("Ann", "raise", 30),
        ("Bo", "call", 0),
        ("Bo", "bet", 40),
        ("Ann", "call", 0),
    ]:
        night.act(name, action, amount)
    return night.play_out("check")


async def test_the_replayer_steps_jumps_and_shows_odds_and_equity(night):
    async with viewing(a_showdown(night), "Ann") as ann:
        await ann.press("v", "h")
        await comes(ann, "History · 1 hand", "Bo won 140, pair of aces", "-70")
        await ann.press("enter", "right_square_bracket", "right")
        # Kings need one of two cards, and no ace: 83 of 990 run-outs.
        await comes(
            ann,
            "Flop",
            "Equity Bo 92% · You 8%",
            "Pot odds You: call 40 to win 100: you need 29% to break even",
        )
        assert "Shark" not in await ann.text()
        await ann.press("right_square_bracket", "right_square_bracket", "left_square_bracket")
        assert "Turn" in (await ann.lines())[0]
        await ann.press("escape", "escape")
        assert "l ledger" in await ann.text()


async def test_against_a_bot_review_says_what_shark_would_do_but_never_mid_hand(night):
    async with viewing(a_showdown(night, bot=True), "Ann") as ann:
        await ann.press("v", "h", "enter")
        await comes(ann, "Shark would raise to")
        night.act("Bo", "call")
        await ann.press("v", "down")
        await ann.app.workers.wait_for_complete()
        assert "Bo calls 5" in await ann.text() and not {"Shark", "Equity"} & set((await ann.text()).split())


async def test_autoplay_runs_on_into_the_next_hand_however_long_it_takes_to_fetch(night, monkeypatch):
    def slowly(search, index, fetch=Search.scenes_of):
        time.sleep(0.2)
        return fetch(search, index)

    monkeypatch.setattr(Search, "scenes_of", slowly)
    monkeypatch.setattr("tui.screens.history.replayer.AUTOPLAY_S", 0.01)
    a_showdown(night).act("Bo", "fold")
    async with viewing(night.to_end(), "Ann") as ann:
        await ann.press("v", "h", "down", "enter", "a")
        await comes(ann, "Hand 2", "You win 10", "a play")


async def test_blackjack_review_prices_a_mistake(night):
    night.start(on_top("T6T7 99"), {"game": "blackjack"}, Ann=1000).act("Ann", "bet", 100)
    night.act("Ann", "hit")
    async with viewing(night.to_end(), "Ann") as ann:
        await ann.press("v", "h", "enter", *["right"] * 6)
        # Standing on 20 against a 6 wins 0.70 of a bet, and hitting loses 0.85.
        await comes(ann, "stand +0.70", "Hit with two 10s against 6 cost 155.", "the chart says stand")
        await ann.press("end")
        await comes(ann, "You lost 100: your 29 went over 21", "Lost to mistakes You 155.")


async def test_history_filters_exports_shows_statistics_and_gives_way(night, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "holecard-hands.phhs").write_text("mine")
    play_carelessly(night.start(Ann=300, **{"[/x]": 300}), 25)
    async with viewing(night, "Ann") as ann:
        await ann.press("v", "h", "pagedown", "pagedown")
        await comes(ann, "25 hands", "main 1 ")
        await ann.press("slash", "tab", *"Zed", "enter")
        await comes(ann, "Nobody in this room is called 'Zed'")
        await ann.press("ctrl+u", *"ann", "tab", "tab", *"99999", "enter")
        await comes(ann, "No hand fits")
        await ann.press("slash", "ctrl+u", "enter", "e", "2")
        await comes(ann, "Wrote 25 hands to")
        assert (tmp_path / "holecard-hands.phhs").read_text() == "mine"
        assert (tmp_path / "holecard-hands-2.phhs").read_text().count("variant") == 25
        await ann.press("s")
        await comes(ann, "VPIP", "[/x] 25", "Ann 25", "all-in adjusted")
        if night.to_turn().to_act != ["Ann"]:
            night.act("[/x]", "call")
        await comes(ann, "YOUR TURN")


def test_a_file_gives_equity_for_the_cards_it_tells():
    notes = list(STAGES["holdem"].study(scenes_of_text(HandText("1", 1, HAND), "file", 1)))
    assert notes[0][0].lines[-1] == "with 1 unseen hand as any two cards"
    assert [each[0].lines for each in notes if each][-2:] == [["p1 86%", "p3 14%"], ["p1 0%", "p3 100%"]]


async def test_reviewing_on_your_own_turn_says_so_and_ends_before_the_clock_does(night):
    async with viewing(a_showdown(night), "Bo") as bo:
        night.to_turn()
        await bo.press("v", "down")
        assert "It is your turn" in await bo.text() and "30s" not in await bo.text()
        night.wait(26_000)
        bo.link.deliver([Scene(night.snapshot, {}, "Bo")])
        await comes(bo, "YOUR TURN")


async def test_a_hand_with_no_pot_is_listed_and_replayed(night):
    async with viewing(a_walk_with_no_small_blind(night), "Ann") as ann:
        await comes(ann, "No pot · Everyone else folded")
        await ann.press("v", "h")
        await comes(ann, "History · 2 hands", "no pot")
        await ann.press("enter", *["right"] * 5)
        await comes(ann, "Step 4/4", "Cy takes back 10", "No pot")


async def listed(viewer):
    """The number of each hand in the list, from the top."""
    return [int(number) for number in re.findall(r" main (\d+) ", await viewer.text())]


async def test_the_history_opens_on_your_own_hands(night):
    night.start(Bo=500, Cy=500).play_out("fold").join("Ann")
    reader = history_of(play_carelessly(night, 4, all_in=0), "Ann")
    own = [hand["number"] for hand in reader.hands({"player": "Ann"})]
    async with showing(lambda: HistoryScreen(reader), reader.folder) as ann:
        assert await listed(ann) == own[::-1] and 1 not in own
        await ann.send("/\t\x7f\r")
        assert await listed(ann) == [5, 4, 3, 2, 1]


async def test_it_sorts_by_a_click_or_a_key(night):
    async with sights.history(night, (120, 40)) as ann:
        await ann.click("Net")
        assert await listed(ann) == [1, 2, 3] and "Net▼" in await ann.text()
        await ann.click("Net")
        assert await listed(ann) == [3, 2, 1]
        await ann.press("left")
        assert await listed(ann) == [3, 1, 2] and "Pot▼" in await ann.text()
        await ann.press("r", "enter", "down", "escape", "enter")
        assert "Hand 1 " in await ann.text()


async def test_statistics_follow_the_filter_and_keep_heads_up_apart(night):
    async with sights.history(night, (80, 24)) as ann:
        await ann.send("/" + "\t" * 5 + "zz\r")
        await comes(ann, "'zz' is not a holding")
        await ann.send("\x15qq\r")
        assert await listed(ann) == [1]
        await ann.send("/KK\t")
        assert await listed(ann) == []
        await ann.send("\x1b[27u")
        assert await listed(ann) == [1]
        await ann.send("s")
        await comes(ann, "Statistics · Ann, qq", "Ann 1 +160", "Cy 1 -10")
        await comes(ann, "showdown +160", "no showdown 0")
        await ann.send("d")
        await comes(ann, "Steal 100%? 1", "Button 1 +1,600.0 100% 100%")
        await ann.send("p")
        await comes(ann, "heads-up", "No such hand")


async def test_a_long_list_is_fetched_as_it_is_read(night, monkeypatch):
    monkeypatch.setattr("table.storage.history.archive.PAGE", 7)
    monkeypatch.setattr("tui.screens.history.hands._ROWS_AHEAD", 3)
    reader = history_of(play_carelessly(night.start(Ann=900, Bo=900), 45, all_in=0), "Ann")
    async with showing(lambda: HistoryScreen(reader), reader.folder) as ann:
        await comes(ann, "main 31 ")
        play_carelessly(night, 2, all_in=0)
        await ann.press(*["pagedown"] * 5)
        assert await listed(ann) == list(range(16, 0, -1))


async def test_the_screens_thread_never_opens_the_database(night, monkeypatch):
    threads, look_up = set(), Store.look_up
    monkeypatch.setattr(
        Store, "look_up", lambda *args: threads.add(threading.current_thread()) or look_up(*args)
    )
    async with sights.history(night, (80, 24), "r\r\x1b[Bqs\x1b[A", "all-in adjusted"):
        assert threads and threading.current_thread() not in threads


async def test_names_are_text_in_every_list_and_page(night):
    name = "[@click=app.quit][/]"
    night.open(format="sit-and-go", seats=2)
    night.join(name), night.join("[/x]")
    night.play_out("all_in")
    async with viewing(night, name, (140, 45)) as viewer:
        for keys, heading in (
            ("\x1b[27ul", "Ledger"),
            ("xe", "wins the sit-and-go"),
            ("\x1b[27uvh", "History"),
            ("s", "Statistics"),
        ):
            await viewer.send(keys)
            await comes(viewer, heading, name)


async def test_keys_that_outrun_a_slow_look_up_do_no_harm(night, monkeypatch):
    look_up, disk = Store.look_up, threading.Event()
    monkeypatch.setattr("tui.keyboard.order.LONGEST_WAIT_S", 0)
    async with sights.history(night, (80, 24), "", "3 hands") as ann:
        monkeypatch.setattr(Store, "look_up", lambda *args: disk.wait(60) and look_up(*args))
        await ann.send("s")
        await comes(ann, "Counting")
        for keys, words in (("\x1b[B\x1b[Cop\x1b[Dpp", "all-in adjusted"), ("ppq\x1b[D", "Net▼")):
            disk.clear()
            await ann.send(keys)
            disk.set()
            await comes(ann, words)
