"""The page that is shown on leaving a table."""

from tests.support.evening import history_of, play
from tests.support.holdem import stacked
from tests.support.screens import NightLink, comes, showing, viewing
from tui.screens.base import BaseScreen
from tui.screens.table.live import TableScreen

ACES_AND_KINGS = stacked("KsKd AhAd", "Kc9h4h2cJd")


async def test_it_has_only_the_hands_since_sitting_down_whatever_screens_they_were_on(night):
    play(night.start(Ann=500, Bo=500), "Ann raise 30, Bo fold").do("Ann", "leave")
    night.until(lambda snapshot: len(snapshot["seats"]) == 1).join("Ann", buy_in=500)
    for _ in range(3):
        night.to_turn().play_out("fold")
    night.restart()
    net = night.seat("Ann")["net"]
    async with viewing(night, "Ann") as ann:
        await ann.press("q")
        await comes(ann, "Your sitting", "Played 3 hands", f"Net {net:+}", "Best hand +5", "Worst hand -5")
        await ann.press("h")
        await comes(ann, "History · 3 hands")
        await ann.press("escape")
        await ann.click("Leave")
        assert f"Net on finished hands: {net:+}." in ann.app.return_value
    assert history_of(night).count({"player": "Ann"})["count"] == 4


async def test_it_takes_the_luck_out_of_an_all_in(night):
    play(night.start(ACES_AND_KINGS, Ann=500, Bo=500), "Ann all_in, Bo call")
    [adjusted] = [each["adjusted_net"] for each in history_of(night).stats({}) if each["name"] == "Ann"]
    async with viewing(night, "Ann", size=(48, 43)) as ann:
        await ann.press("q")
        await comes(ann, "Net -500", f"All-in adjusted +{round(adjusted)}", "less than their odds")
        await comes(ann, "Worst hand -500 A♥ A♦ on K♣ 9♥ 4♥")
        assert adjusted > 300 and "Best" not in await ann.text()


async def test_the_hand_that_was_left_is_counted_once_it_ends(night, monkeypatch):
    monkeypatch.setattr("tui.screens.sitting.screen.LOOKS_AGAIN_S", 0.01)
    play(night.start(Ann=500, Bo=500, Cy=500), "Cy fold, Ann fold").act("Ann", "raise", 40)
    async with viewing(night, "Ann") as ann:
        await ann.press("q", "y")
        await comes(
            ann, "Played 1 hand", "Net -5", "You left hand 2 with 40 in it. It is counted once it ends."
        )
        night.act("Bo", "raise", 100), night.act("Cy", "fold"), night.to_end()
        await comes(ann, "Played 2 hands", "Net -45", "It has ended, and is counted.", "Worst hand -40")
        await ann.press("ctrl+c")
        assert ann.app.return_value == "You leave with 455 chips. Net on finished hands: -45."


async def test_the_last_words_count_a_hand_that_was_won_after_leaving(night, monkeypatch):
    monkeypatch.setattr("tui.screens.sitting.screen.LOOKS_AGAIN_S", 0.01)
    play(night.start(Ann=500, Bo=500, Cy=500), "Cy fold, Ann fold").act("Ann", "all_in")
    async with viewing(night, "Ann") as ann:
        await ann.press("q", "y")
        await comes(ann, "It is counted once it ends.")
        night.act("Bo", "fold"), night.act("Cy", "fold"), night.to_end()
        await comes(ann, "Net +10", "It has ended")
        await ann.press("enter")
        assert ann.app.return_value == "You leave with 510 chips. Net on finished hands: +10."


async def test_ctrl_c_at_the_table_shows_no_page(night):
    play(night.start(Ann=500, Bo=500), "Ann fold")
    async with viewing(night, "Ann") as ann:
        await ann.press("ctrl+c")
        assert ann.app.return_value == "You leave with 495 chips. Net on finished hands: -5."


async def test_a_tournament_gives_the_place_and_leaves_out_an_earlier_one_at_that_table(night):
    night.shuffle = ACES_AND_KINGS
    for is_last in (False, True):
        night.open(format="sit-and-go", seats=2, starting_stack=500).join("Ann"), night.join("Bo")
        night.to_turn().play_out("all_in", "call").wait(5000)
        if not is_last:
            night.host("close")
    async with viewing(night, "Bo") as bo:
        await comes(bo, "Congratulations")
        await bo.press("q", "q")
        await comes(bo, "Played 1 hand", "+500 in tournament chips", "You finish 1st and win")


async def test_blackjack_has_rounds_and_the_way_back_is_to_the_lobby(night):
    night.start(options={"game": "blackjack"}, Ann=500).play_out("bet", "stand")
    link, said = NightLink(night, "Ann"), []
    async with showing(BaseScreen, link.folder) as ann:
        ann.app.push_screen(TableScreen(link, said.append))
        await comes(ann, "Ann (you)")
        await ann.press("q")
        await comes(ann, "Played 1 round", "[Enter] Lobby")
        assert "adjusted" not in await ann.text() and not said
        await ann.press("enter")
        assert len(said) == 1 and said[0].startswith("You leave with")


async def test_someone_whose_table_was_closed_gets_it_too(night):
    play(night.start(Ann=500, Bo=500), "Ann fold")
    async with viewing(night, "Ann") as ann:
        night.host("close")
        await ann.press("q")
        await comes(ann, "Your sitting", "Net -5")
