"""What a terminal sends, however a slow link cuts it up."""

import random

import pytest
from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import XTermParser

from tui.keyboard.reader import LONGEST_PASTE, HasTrueColour, InputReader


def read(*pieces):
    """With a silence after each piece."""
    reader = InputReader()
    return [event for piece in pieces for event in (*(reader.feed(piece) if piece else ()), *reader.pause())]


def keys(*pieces):
    return [event.key for event in read(*pieces) if isinstance(event, events.Key)]


def cuts(data):
    yield [data]
    yield [data[at : at + 1] for at in range(len(data))]
    yield from ([data[:at], data[at:]] for at in range(1, len(data)))


@pytest.mark.parametrize(
    "report",
    [
        b"\x1b[MC\x98*",
        b"\x1b[MCcf",
        b"\x1b[MC\xc2\x98F",
        b"\x1b[MC\xff\xfe",
        b"\x1b[MC\x00C",
        b"\x1b[MC\x1bC",
        b"\x1b[<35;120;10M",
        b"\x1b[<35;-1;10m",
        b"\x1b[67;120;10M",
        b"\x1b[<35;" + b"1" * 40 + b";10M",
        b"\x1b[<35;" + b"1" * 600 + b";10M",
        b"\x1b[?62;22c",
        b"\x1b[48;4000;8000;1;1t",
        b"\x1b[99999999999;1u",
    ],
    ids=lambda report: repr(report[:20]),
)
def test_no_report_becomes_a_key_wherever_it_is_cut(report):
    for pieces in cuts(report):
        # An Esc that comes alone cannot be told from the key, which acts on nothing.
        assert [key for key in keys(*pieces, b"x") if key != "escape"] == ["x"], pieces


def test_a_report_that_is_broken_off_spoils_only_itself():
    for report in (b"\x1b[MCcf", b"\x1b[<35;120;10M"):
        for end in range(2, len(report)):
            assert keys(report[:end] + b"\x1b[MCcf" + b"\x1b[A") == ["up"]


def test_a_cut_key_is_joined_but_a_bracket_long_after_escape_is_a_key():
    assert keys(b"\x1b", b"OF") == keys(b"\x1b", *[b""] * 99, b"[F") == ["escape", "end"]
    assert keys(b"\x1b", *[b""] * 99, b"[", b"x") == ["escape", "left_square_bracket", "x"]


def test_a_reply_to_another_programs_question_is_dropped():
    assert keys(b"\x1b]11;rgb:ffff/cccc/0000\x07\x1bP>|xterm(390)\x1b\\x") == ["x"]


def test_every_old_style_report_is_dropped():
    reports = (b"\x1b[MC" + bytes([x, y]) for x in range(256) for y in (0x21, 0x43, 0x66, 0x98, 0xC3))
    assert keys(b"".join(reports) + b"\x1b[A") == ["up"]


def test_a_report_never_sizes_the_window():
    assert read(b"\x1b[?2048;2$y\x1b[48;4000;8000;1;1t") == []


def test_keys_and_clicks_mean_what_textual_says():
    sequences = [*ANSI_SEQUENCES_KEYS, "\x1b[99u", "\x1b[<0;3;4M", "\x1b[<65;3;4M", "\x1b[I", "c", "김", "\r"]
    for sequence in set(sequences) - {"\x1b", "\x1b\x1b", "\x1b§", "\x9b"}:
        expected = [(type(each), getattr(each, "key", None)) for each in XTermParser().feed(sequence)]
        found = [(type(each), getattr(each, "key", None)) for each in read(sequence.encode())]
        # F3 with a modifier is also how a cursor's position is reported, which is never asked for.
        assert found == expected or sequence.endswith("R"), repr(sequence)


def test_a_long_word_from_an_input_method_arrives_whole():
    word = "안녕하세요반갑습니다"
    assert keys(f"\x1b[0;;{':'.join(str(ord(char)) for char in word)}u".encode()) == list(word)


def test_bytes_that_are_not_text_are_skipped_and_cut_characters_are_joined():
    assert keys(b"\xff\x98a\xea", b"\xb9\x80") == ["a", "김"]


def test_a_paste_is_never_keys_and_always_ends():
    for pieces in cuts(b"\x1b[200~fold\r\x1b[A\x1b[201~"):
        *_, paste, key = read(*pieces, b"x")
        assert (paste.text, key.key) == ("fold\r\x1b[A", "x")
    paste, key = read(b"\x1b[200~", *[b"f" * 4000] * 50, b"\x1b[201~x")
    assert (len(paste.text), key.key) == (LONGEST_PASTE, "x")


def test_a_flood_with_no_marks_counts_as_a_paste():
    reader = InputReader()
    [paste] = [event for piece in (b"c" * 4000, b"c" * 4000, b"fc") for event in reader.feed(piece)]
    assert isinstance(paste, events.Paste)
    assert [event.key for event in (*reader.pause(), *reader.feed(b"x"))] == ["x"]


@pytest.mark.parametrize("seed", range(5))
def test_junk_raises_nothing_and_the_keyboard_still_works(seed):
    chance = random.Random(seed)
    parts = [
        b"\x1b",
        b"\x1b[",
        b"M",
        b"<",
        b";",
        b":",
        b"9",
        b"48;",
        b"u",
        b"t",
        b"~",
        b"\xc2",
        b"\x98",
        b"O",
    ]
    junk = [b"".join(chance.choices(parts, k=chance.randrange(1, 30))) for _ in range(500)]
    assert keys(*junk, b"\x1b[Ax")[-2:] == ["up", "x"]


@pytest.mark.parametrize(
    "key", [b"\x1b[57358;65;65u", b"\x1b[57358u", b"\x1b[57441;2u", b"\x1b[57447;2:1u", b"\x1b[57360u"]
)
def test_caps_lock_and_shift_alone_are_not_keys(key):
    assert keys(key, b"x") == ["x"]


@pytest.mark.parametrize(
    ("reply", "has_it"),
    [(b"1$r0;48:2::1:2:3m", True), (b"1$r48;2;1;2;3m", True), (b"1$r0;48;5;16m", False), (b"0$r", False)],
)
def test_the_reply_about_colour_is_read_wherever_it_is_cut_and_is_never_keys(reply, has_it):
    for pieces in cuts(b"\x1bP" + reply + b"\x1b\\"):
        assert any(isinstance(each, HasTrueColour) for each in read(*pieces)) == has_it, pieces
        assert [key for key in keys(*pieces, b"x") if key != "escape"] == ["x"], pieces


@pytest.mark.parametrize("sequence", [b"\x1b[55296u", b"\x1b[57343~", b"\x1b[97;1;55296u"])
def test_a_number_that_is_no_character_is_no_key(sequence):
    assert keys(sequence + b"c") == ["c"]
