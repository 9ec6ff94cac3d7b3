import pytest

from table.errors import Refused
from tests.support.screens import viewing
from tui.words.commands import describe_done, read_command


@pytest.mark.parametrize(
    ("typed", "done"),
    [
        ("pause", "The table is paused."),
        (" Resume ", "Play goes on."),
        ("blinds $1k/2k", "The blinds are 1,000/2,000 from the next hand."),
        ("clock 20", "The clock is 20 seconds from the next hand."),
        ("clock 0", "There is no clock from the next hand."),
        ("BOT  add  Tag", "tag 2 sits down."),
        ("bot remove tag", "tag leaves the table."),
        ("kick ann lee", "Ann Lee leaves the table."),
        ("ban ANN LEE", "Ann Lee is banned from this table."),
        ("unban ann lee", "Ann Lee is unbanned."),
        ("mute ann lee", "Ann Lee is muted."),
        ("unmute ann lee", "Ann Lee is unmuted."),
        ("close", "The table is closed."),
    ],
)
def test_a_typed_command_is_carried_out_and_put_into_words(night, typed, done):
    night.open(bots=["tag"]).join("Ann Lee")
    assert describe_done(read_command(typed), night.host(typed)) == done


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("", "^Use one of: pause"),
        ("puase", "'puase' was not understood"),
        ("pause now", "not understood"),
        ("kick", "Say whom: kick NAME"),
        ("bot tag", "bot add NAME, or"),
        ("blinds 20/10", "small blind first"),
        ("clock x", "whole seconds"),
        ("aprove Bo", "Did you mean approve"),
        ("stack Ann +50", "because REASON"),
        ("stack Ann +1.000 because x", "ambiguous"),
        ("set seats 4", "After set, name"),
    ],
)
def test_what_is_not_a_command_is_explained_in_the_words_that_were_typed(typed, advice):
    with pytest.raises(Refused, match=advice):
        read_command(typed)


async def test_at_the_table_a_mistyped_command_gets_a_guess_or_a_list_that_fits(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.press("colon", *"puase", "enter")
        assert "Did you mean pause?" in await ann.text()
        await ann.press("colon", *"xyzzy", "enter")
        assert "Try: pause start last-hand blinds ante kick stack night members" in await ann.text()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Last Hand", {"kind": "last_hand"}),
        ("sitout Ann Lee", {"kind": "sit_out", "name": "Ann Lee"}),
        ("ante BB 1.5k", {"chips": 1500, "from_big_blind": True}),
        ("ante off", {"chips": 0}),
        ("set Wait-For-Start=Yes", {"key": "wait_for_start", "value": True}),
        ("stack tag 2 −1,000 to Ann Lee: from a slip", {"name": "tag 2", "chips": -1000, "other": "Ann Lee"}),
        ("stack Jo-Ann + $50 because it came from Bo", {"name": "Jo-Ann", "chips": 50, "other": ""}),
    ],
)
def test_a_command_is_read_as_people_type_it(typed, meant):
    assert read_command(typed).items() >= meant.items()
