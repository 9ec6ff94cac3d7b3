import pytest

from tests.support.cup import Cup
from tests.support.screens import comes, viewing
from tests.support.sights import a_deal, a_tournament
from tui.visit.link import Moved


@pytest.fixture(autouse=True)
def no_wait_for_results(monkeypatch):
    monkeypatch.setattr("tui.screens.table.entrant.RESULTS_AFTER_S", 0.01)


async def test_any_table_can_be_watched_without_its_cards_until_ones_own_turn_comes(night):
    cup = Cup(night, 4, seats=2)
    first, second = cup.tables
    waiting = next(seat.name for seat in first.seats if seat.number not in first.turns.open)
    async with viewing(night, waiting) as viewer:
        await viewer.press("e")
        await comes(viewer, "YOUR RANK", "main-2")
        await viewer.press("down", "enter")
        await comes(viewer, "main-2 ·", "You are watching", *cup.names(second))
        assert viewer.app.screen.scene.private == {}
        night.act(night.to_act[0], "call")
        await comes(viewer, "main ·", "YOUR TURN")


async def test_a_moved_player_is_told_why_and_keeps_what_they_were_typing(night):
    cup = Cup(night, 7, seats=3, payouts=[100])
    first, _, last = cup.tables
    name = cup.names(last)[0]
    async with viewing(night, name, table=last.name) as viewer:
        await viewer.send("/nice ha")
        cup.knock_out(first, cup.names(first)[0])
        cup.clear(first), cup.play(last), cup.clear(last)
        to = cup.tournament.table_of(name)
        viewer.link.deliver(Moved(to.name, watching=False))
        await comes(viewer, f"Your table has closed. You have moved to {to.name}")
        await viewer.send("nd\r")
        assert to.rail.chat[-1]["text"] == "nice hand"


@pytest.mark.parametrize(("key", "then"), [("b", "p0 rebuys"), ("x", "You finish 3rd of 3")])
async def test_someone_out_of_chips_rebuys_or_gives_up_with_one_key(night, key, then):
    cup = Cup(night, 3, rebuys=1)
    cup.knock_out(cup.tables[0], "p0")
    async with viewing(night, "p0") as viewer:
        await comes(viewer, "Rebuy for 100", "0:30")
        await viewer.press(key)
        await comes(viewer, then)


async def test_a_deal_is_proposed_shown_and_agreed_from_the_keyboard(night):
    cup = Cup(night, ["Ann", "Bo"], payouts=[70, 30])
    async with viewing(night, "Ann") as viewer:
        await viewer.press("d", "c")
        cup.play(cup.tables[0]), cup.clear(cup.tables[0])
        shares = cup.report["chop"]["shares"]
        await comes(viewer, "End it now", f"Bo: {shares['Bo']}")
        await viewer.press("y")
        await comes(viewer, "The deal is waiting for Bo.")
        cup.ask("Bo", "chop_answer", share=shares["Bo"])
        await comes(viewer, "wins the tournament!")


async def test_the_offer_goes_when_someone_else_turns_it_down(night):
    cup = a_deal(night)
    async with viewing(night, "Ann") as viewer:
        await comes(viewer, "Agree")
        cup.ask("김민수", "chop_answer")
        await comes(viewer, "김민수 turns the deal down")
        assert "Agree" not in await viewer.text()


async def test_someone_out_of_a_sit_and_go_is_told_their_place(night):
    cup = Cup(night, 3, format="sit-and-go")
    async with viewing(night, "p0") as viewer:
        cup.knock_out(cup.tables[0], "p0")
        await comes(viewer, "You finish 3rd of 3. Choose a table to watch.")
        await viewer.press("enter")
        await comes(viewer, "main ·")


async def test_a_phone_shows_the_blinds_beside_the_clock_and_a_break_counts_down(night):
    cup = Cup(night, 2, break_every=1, break_seconds=90)
    async with viewing(night, "p0", (48, 43)) as viewer:
        assert "10/20" in (await viewer.lines())[0]
        cup.host("skip-level"), cup.play(cup.tables[0]), cup.clear(cup.tables[0])
        await comes(viewer, "Break: 1:2")


@pytest.mark.parametrize("size", [(20, 8), (40, 15), (64, 18), (110, 32), (250, 70)])
@pytest.mark.parametrize("deck", ["classic", "ascii"])
async def test_the_screen_fits_any_window_and_a_name_stays_text(night, size, deck):
    a_tournament(night)
    async with viewing(night, None, size, deck=deck) as viewer:
        await viewer.press("e")
        await comes(viewer, "LEVEL 4", *["[b]Bo[/x]"] * (size[1] > 60))


async def test_a_half_made_proposal_gives_way_to_ones_turn(night):
    Cup(night, 2)
    [acting] = night.to_act
    async with viewing(night, "p1" if acting == "p0" else "p0") as viewer:
        await viewer.press("d")
        await comes(viewer, "By ICM")
        night.act(acting, "call")
        assert "By ICM" not in await viewer.text()


async def test_the_last_person_in_their_own_tournament_is_told_that_leaving_ends_it(night):
    cup = Cup(night, ["Ann"], seats=2, bots=["tag"] * 5)
    night.room.table("main").lifetime.temporary = True
    async with viewing(night, "Ann", table=cup.tournament.table_of("Ann").name) as viewer:
        await viewer.press("q")
        await comes(viewer, "With only bots left")
