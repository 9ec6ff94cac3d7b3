from table.errors import NoDealer
from tests.support.screens import comes, last_event, viewing
from tui.visit.link import Moved


def notes(night, writer="Ann"):
    return night.do(writer, "notes")["notes"]


async def test_one_key_writes_changes_and_deletes_a_note_which_stays_text(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("p[/x] folds\r")
        await comes(ann, "✎Bo", "[/x] folds", "Your note on Bo is saved.")
        await ann.send("p a lot\r")
        assert notes(heads_up) == {"Bo": "[/x] folds a lot"} and heads_up.to_act == ["Ann"]
        await ann.send("p\x15\r")
        assert notes(heads_up) == {} and "✎" not in await ann.text()


async def test_a_phone_does_it_all_by_taps(heads_up):
    async with viewing(heads_up, "Ann", (48, 43)) as ann:
        await ann.click("Bo      ")
        await ann.click("Only you see it")
        await ann.send("limps")
        await ann.click("Save")
        assert notes(heads_up) == {"Bo": "limps"}
        await ann.click("limps")
        await ann.click("Delete")
        assert notes(heads_up) == {} and heads_up.to_act == ["Ann"]


async def test_a_turn_neither_takes_a_half_typed_note_nor_its_keys(night, clock):
    night.start(Bo=500, Cy=500, Ann=500).act("Ann", "call")
    night.act("Bo", "call")
    async with viewing(night, "Ann") as ann:
        await ann.send("pcalls ")
        night.act("Cy", "raise", 40), night.to_turn()
        await comes(ann, "It is your turn")
        clock.now += 10
        await ann.send("far too much\x1b[Bfolds\x1b[27u")
        assert last_event(night)[1] == "raise" and notes(night) == {} and ann.bells == 1
        await ann.press("c")
        assert last_event(night)[1] == "call"
        await ann.send("p")
        await comes(ann, "Not saved: calls far too much")
        await ann.send("\x1b[A\r")
        assert notes(night) == {"Bo": "calls far too much"}


async def test_a_page_that_is_only_being_read_gives_way_to_a_turn(heads_up):
    heads_up.act("Ann", "call")
    async with viewing(heads_up, "Ann") as ann:
        await ann.click("Bo      ")
        await comes(ann, "Note on Bo")
        heads_up.act("Bo", "raise", 40), heads_up.to_turn()
        await comes(ann, "YOUR TURN")


async def test_typing_goes_on_through_a_rename_and_a_move(heads_up, clock):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("pfolds ")
        heads_up.about_member("rename", "Bo", "Bob")
        await comes(ann, "Note on Bob")
        page = ann.app.screen
        ann.link.deliver(Moved("main", watching=False))
        await ann.settle()
        await comes(ann, "Note on Bob")
        clock.now += 10
        await ann.send("for cheap\r")
        assert page not in ann.app.screen_stack and heads_up.to_act == ["Ann"]
        assert notes(heads_up) == {"Bob": "folds for cheap"}


async def test_a_note_that_is_too_long_or_unanswered_is_kept(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("p")
        await ann.paste("x" * 202)
        await ann.press("enter")
        await comes(ann, "Take out 2.")
        ask, ann.link.ask = ann.link.ask, lambda _, then: then(NoDealer())
        await ann.send("\x7f\x7f\r")
        await comes(ann, "The dealer did not answer")
        ann.link.ask = ask
        await ann.send("p\r")
        assert notes(heads_up) == {"Bo": "x" * 200}


async def test_a_note_on_someone_who_has_left_can_still_be_read_and_deleted(night):
    night.start(Ann=500, Bo=500).join("Cy"), night.do("Cy", "leave")
    night.do("Ann", "note", about="Cy", text="hit and run")
    async with viewing(night, "Ann") as ann:
        await ann.send("p\x1b[B")
        await comes(ann, "Cy away hit and run")
        await ann.click("Delete")
        assert notes(night) == {}
