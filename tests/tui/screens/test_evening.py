"""The evening around the hand, on a table's screen: seats, the host's answers, members and the books."""

import pytest

from tests.support.evening import play
from tests.support.night import HOST, token_of
from tests.support.screens import comes, viewing
from tests.support.sights import two_nights
from tui.games.scene import Scene

DOWN, LEFT, RIGHT = "\x1b[B", "\x1b[D", "\x1b[C"
MARKUP = "[b]{0}[/x]"


async def test_everyone_sees_who_has_lost_their_connection(heads_up):
    async with viewing(heads_up.connect("Bo"), "Ann") as ann:
        heads_up.connect("Bo", False)
        await comes(ann, "× Bo", "offline", "Bo lost connection")


async def test_a_seat_is_waited_for_offered_and_taken_with_a_chosen_buy_in(night):
    night.start(options={"seats": 2}, Ann=500, Bo=500).send(op="hello", name="Cy", token=token_of("Cy"))
    async with viewing(night, "Cy") as cy:
        await cy.click("Wait for a seat")
        await comes(cy, "You are 1st in line")
        night.do("Bo", "leave"), night.play_out().wait(10_000)
        await comes(cy, "held for you")
        assert cy.bells == 1
        await cy.send("\r1.000\r")
        await comes(cy, "ambiguous")
        await cy.send("\x1570bb\r")
        await comes(cy, "Cy (you)", "Cy sits down with 700")


async def test_a_seat_is_changed_from_the_menu(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("m")
        await ann.click("Change seat")
        await comes(ann, "3, with Bo")
        await ann.send(f"{RIGHT}\r")
        await comes(ann, "You move when")
    assert heads_up.play_out().to_turn().seat("Ann")["seat"] == 4


@pytest.mark.parametrize("size", [(48, 43), (80, 24)])
async def test_one_key_lets_someone_back_in_and_only_the_owner_is_asked(heads_up, size):
    number = heads_up.send(op="knock", token=token_of("new"), name="Bo")["number"]
    heads_up.about_member("cohost", "Bo")
    async with viewing(heads_up, "Bo", size) as bo:
        assert "back in as" not in await bo.text()
    async with viewing(heads_up, "Ann", size, as_owner=True) as ann:
        await comes(ann, f"Let number {number} back in as Bo?")
        await ann.send("w")
        assert "back in as" not in await ann.text() and heads_up.to_act == ["Ann"]
    assert heads_up.send(op="knock", token=token_of("new"), name="Bo")["state"] == "after_the_hand"


async def test_a_second_press_does_not_answer_a_request_that_has_only_just_appeared(night, clock):
    night.open(approve_buy_ins=True).join(MARKUP), night.join("Bo")
    async with viewing(night, "Bo", as_owner=True) as bo:
        await comes(bo, f"Let {MARKUP} buy 1,000?")
        await bo.send("ww")
        await comes(bo, "Let Bo buy 1,000?", "Waiting for the host to approve")
    assert [seat["stack"] for seat in night.snapshot["seats"]] == [1000, 0]


async def test_the_host_runs_the_table_and_ends_the_night_from_the_menu(heads_up):
    async with viewing(heads_up, "Bo", (48, 43), as_owner=True) as bo:
        for entry, typed in (("Ante", "2\r"), ("Call the last hand", "")):
            await bo.send("m")
            await bo.click("Run the table")
            await bo.click(entry)
            await bo.send(typed)
        await comes(bo, "One more hand")
        heads_up.play_out().to_turn().play_out().wait(10_000)
        await comes(bo, "ante 2", "Start dealing")
        await bo.send("l")
        await comes(bo, "Who pays whom")
        await bo.send("he\r")
        await comes(bo, "Result", "Bo → Ann 2")


async def test_the_result_waits_until_the_player_has_stopped_typing(heads_up):
    async with viewing(play(heads_up, "Ann fold"), "Ann") as ann:
        await ann.send("/good")
        heads_up.about_night("end_night")
        await ann.send(" night")
        assert "good night" in await ann.text()
        await ann.press("escape")
        ann.link.deliver([ann.app.screen.scene])
        await comes(ann, "Result", "Ann → Bo 5")


async def test_past_nights_are_shown_copied_and_marked_as_paid(night):
    async with viewing(two_nights(night), "Ann") as ann:
        await ann.send(f"ln{RIGHT}\r")
        await comes(ann, "Result · First Friday", "Corrections")
        await ann.press("end")
        await comes(ann, "Bo buys 1,000")
        await ann.send("c")
        assert ann.app.clipboard.startswith("First Friday\n\n") and "Ann pays" in ann.app.clipboard
        await ann.send("\rp")
        await ann.send("\r")
        await comes(ann, "[x] paid Ann pays")
        await ann.send("qsd2030\r")
        await comes(ann, "from 2030", "Nobody has played")
    assert [each["from"] for each in night.night(1)["payments"] if each["paid"]] == ["Ann"]


async def test_the_host_corrects_a_result_and_what_they_type_stays_text(heads_up):
    async with viewing(play(heads_up, "Ann fold"), "Ann", as_owner=True) as ann:
        await ann.send(f":night name {MARKUP}\r")
        await ann.send(f"lhc{DOWN}-1k{DOWN}{DOWN}\r")
        await comes(ann, "Give a reason")
        await ann.send(f"{MARKUP}\r")
        await comes(ann, f"Ledger · {MARKUP}", f"-1,000 to the house: {MARKUP}", "House +1,000")


async def test_a_practice_table_says_so_in_the_ledger(heads_up):
    play(heads_up, "Ann fold").host("uncount")
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("l")
        await comes(ann, "This table is practice", "Bo +5")


async def test_the_owner_manages_members_from_a_screen(heads_up):
    play(heads_up, "Ann fold").send(op="hello", name="Bo 2", token=token_of("Bo 2"))
    async with viewing(heads_up, "Ann", as_owner=True) as ann:
        await ann.send(f":members\r{DOWN}{DOWN}\rm\r")
        await comes(ann, "Nobody in this room")
        await ann.send(f"{LEFT}\r")
        await comes(ann, "Bo 2 is merged into Bo after the hand at main")
        await ann.send(f"\x1b[A\rr{MARKUP}\r")
        await comes(ann, f"Bo is now called {MARKUP}")
        await ann.send("\x1b[H\rc\r")
        await comes(ann, f"Give it only to {MARKUP}")
        await ann.send("c")
        heads_up.wait(10_000)
        assert heads_up.send(op="rejoin", token=token_of("x"), name=MARKUP, code=ann.app.clipboard)["ok"]


async def test_a_cohost_is_not_offered_a_ban_of_the_owner(heads_up):
    heads_up.do("Ann", "enter", host=HOST), heads_up.about_member("cohost", "Bo")
    async with viewing(heads_up, "Bo") as bo:
        await bo.send(":members\r")
        await comes(bo, "Ann owner")
        await bo.send("\r")
        await comes(bo, "Rename")
        assert "Ban" not in await bo.text()


async def test_a_table_that_changes_its_game_under_a_page_leaves_no_screen_behind(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("?")
        heads_up.listeners.clear()
        heads_up.open(game="blackjack")
        ann.link.deliver([Scene(heads_up.snapshot, {}, "Ann")])
        await comes(ann, "Blackjack")
        assert [screen.game for screen in ann.app.screen_stack[1:]] == ["blackjack"]
