"""What people type: in a box, at a prompt, or on the command line."""

import math
from contextlib import suppress
from datetime import datetime

from bots.analysis.solver.question import in_percents
from table.amounts import read_amount, read_blinds, read_change, read_number
from table.errors import Refused
from table.histories.dates import span_of
from table.lookalikes import looks_of
from table.protocol.codec import read_request, write_request
from table.protocol.identity import CODE
from table.protocol.internal_requests import CommandRequest, NightCommandRequest, OpenRequest
from table.protocol.requests import TABLE_NAME, Sender
from table.room.settings import read_settings
from table.text import name_key, names_like, plain, player_name
from table.times import read_seconds, read_start
from tests.fuzz.checks.files import only_scratch_files
from tests.fuzz.target import assert_harmless, never_refused
from tests.support.night import HOST
from tui.cli.card_words import hands_in, with_whole_flags
from tui.cli.commands.odds.blackjack import _hand_and_up
from tui.cli.commands.odds.icm import _prizes
from tui.cli.commands.solve.typed import read_question
from tui.cli.options import table_options
from tui.guests.port import read_listen
from tui.guests.request import read_guest_request
from tui.guests.ssh.remote.address import read_address, read_fingerprint, read_invite
from tui.guests.web.setup import _read_url
from tui.words.commands import read_command
from tui.words.room_commands import read_night_command

NOW = datetime(2027, 3, 14, 19, 30)


def amounts(text):
    with suppress(Refused):
        assert math.isfinite(read_number(text, unit="bb"))
    signed = text.startswith(("+", "-"))
    amount = read_change(text) if signed else read_amount(text, big_blind=10, bet=30)
    assert type(amount) is int
    if abs(amount) < 10**18:
        with never_refused():
            assert read_change(f"{amount:+,}") == amount


def blinds(text):
    read = read_blinds(text)
    assert 0 <= read["small_blind"] <= read["big_blind"]
    if read["big_blind"] < 10**18:
        with never_refused():
            assert read_blinds("{small_blind:,}/{big_blind:,}".format(**read)) == read


def lengths(text):
    if (seconds := read_seconds(text)) < 10**6:
        with never_refused():
            assert read_seconds(f"{seconds}s") == seconds


def starts(text):
    assert type(read_start(text, NOW)) is int


def dates(text):
    since, _, until = text.partition(" to ")
    begins, ends = span_of(since, until)
    assert 0 <= begins < ends


def names(text):
    assert plain(plain(text)) == plain(text)
    with never_refused():
        player_name(next(names_like(text)))
    name = player_name(text)
    assert_harmless(name)
    assert player_name(name) == name and name_key(name) == name_key(text) and looks_of(name)


def commands(text):
    night = read_night_command(text)
    _reaches_the_dealer(NightCommandRequest(night) if night else CommandRequest("main", read_command(text)))


def options(text):
    """Each line is one `--set`."""
    with only_scratch_files():
        given = table_options(None, None, None, None, None, text.split("\n"))
    settings = read_settings(given)
    _reaches_the_dealer(OpenRequest("main", settings.options))
    with never_refused():
        assert read_settings(settings.with_every_rule).with_every_rule == settings.with_every_rule


def _reaches_the_dealer(request):
    assert read_request([write_request(request, Sender(host=HOST))])[0] == request


def card_words(text):
    for hole_cards in (2, 4):
        hands_in(with_whole_flags(text.split(" "), hole_cards), hole_cards)


def blackjack_hands(text):
    hand, up = _hand_and_up(text.split(" "))
    assert 2 <= hand.total <= 21 and 1 <= up <= 10


def prizes(text):
    assert all(math.isfinite(prize) and prize >= 0 for prize in _prizes(text))


def solver(text):
    """The words, the pot, the stack, the bets and the raises, with bars between."""
    words, pot, stack, bets, raises, *_ = [*text.split("|"), "", "", "", ""]
    question = read_question(words.split(" "), pot, stack, bets, raises)
    assert len(question.board) in (3, 4, 5) and len(question.ranges) == 2
    with never_refused():
        read_question(words.split(" "), pot, stack, *map(in_percents, question.sizes[:2]))


def addresses(text):
    address = read_address(text)
    assert_harmless(f"{address.user}@{address}")
    assert "/" not in address.host and 0 < address.port < 2**16
    with never_refused():
        assert read_address(f"{address.user}@{address}") == address


def invites(text):
    with suppress(Refused):
        fingerprint = read_fingerprint(text)
        with never_refused():
            assert read_fingerprint(fingerprint) == fingerprint
        return
    assert CODE.accepts(read_invite(text))


def ports(text):
    host, number = read_listen(text, "--ssh", 2222)
    assert host and host.isascii() and 0 <= number < 2**16


def links(text):
    url = _read_url(text)
    assert_harmless(str(url))
    assert url.host and url.port is not None
    with never_refused():
        assert _read_url(str(url)).origin() == url.origin()


def guest_requests(text):
    asked = read_guest_request(text)
    assert not asked.table or TABLE_NAME.accepts(asked.table)
    assert all(CODE.accepts(code) for code in (asked.invite, asked.rejoin) if code)
