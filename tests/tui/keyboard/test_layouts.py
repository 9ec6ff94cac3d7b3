"""Playing with a Korean or Russian layout on."""

import pytest
from textual import events

from tests.support.screens import last_event, viewing
from tui.keyboard.layouts import KeysByPosition


@pytest.mark.parametrize(
    ("typed", "pressed"),
    [
        ("안녕하세요", "dkssudgktpdy"),
        ("닭과ㅃㅢ", "ekfrrhkqml"),
        ("привет", "ghbdtn"),
        ("ЙцЖ", "qw:"),
        ("C3$é", "c3$é"),
    ],
)
def test_letters_are_the_keys_that_they_are_on(typed, pressed):
    keys = (key for char in typed for key in KeysByPosition().keys_of(events.Key(char, char), in_amount=True))
    assert "".join(key.character for key in keys) == pressed


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("ㅊ", ("call", 5)),
        ("с", ("call", 5)),
        ("С", ("call", 5)),
        ("C", ("call", 5)),
        ("\x1b[1089;;1089u", ("call", 5)),
        ("ㄹ", ("fold", 0)),
        # An input method joins r and p into one syllable.
        ("게\r", ("raise", 30)),
        ("к2.5ии\r", ("raise", 25)),
    ],
)
async def test_acting(heads_up, typed, move):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send(typed)
        assert last_event(heads_up) == (1, *move)


async def test_a_word_typed_outside_the_chat_does_nothing(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("잘 차라")
        assert heads_up.to_act == ["Ann"]


async def test_chat_keeps_its_letters_and_the_next_key_acts(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        # In Russian the key for chat types a full stop.
        await ann.send("/콜 ㅊㅊ\r/Да\r.всё\rㅊ")
        assert [remark["text"] for remark in heads_up.snapshot["chat"]] == ["콜 ㅊㅊ", "Да", "всё"]
        assert last_event(heads_up) == (1, "call", 5)


async def test_shift_alone_neither_answers_a_question_nor_closes_a_page(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("?\x1b[57441;2u")
        assert "Full house" in await ann.text()
        await ann.send("xq\x1b[57441;2u\x1b[121;2;89u")
        assert heads_up.seat("Ann")["leaving"]
