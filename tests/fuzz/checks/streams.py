"""What other programs send: browsers, terminals, bots and clients of the bus."""

import json
import logging
from contextlib import contextmanager, suppress
from functools import cache
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from bots.arena.contestants.acpc import action_for
from bots.arena.isolation.answers import read_answer, write_answer
from bots.spots.words import spot
from table.errors import Refused
from table.protocol.codec import encode, read_guests_request, read_request, write_request
from tests.fuzz.target import assert_harmless, never_refused
from tests.support.night import HOST, Night, token_of
from tui.guests.ssh.relay.frames import FrameReader
from tui.guests.web.messages import Pinged, Resized, read_message
from tui.keyboard.reader import LONGEST_PASTE, InputReader


def acpc(data):
    for view in _acpc_views():
        try:
            action = action_for(data.decode(errors="replace").strip(), view)
        except ValueError as error:
            # Its documented refusal, which becomes the program's fault.
            raise Refused("bad_bot", str(error)) from None
        assert action.kind in view.legal
        if action.kind in ("bet", "raise"):
            least, most = view.legal[action.kind]
            assert least <= action.amount <= most


@cache
def _acpc_views():
    return [spot("AsKs", story) for story in ("", "all in", "raise 300, call, flop 2c 7d 9h")]


def answers(data):
    if not (answer := read_answer(data)):
        raise Refused("malformed", "It is no answer.")
    assert read_answer(write_answer(answer)) == answer


def web_socket(data):
    match read_message(data.decode(errors="replace")):
        case None:
            raise Refused("malformed", "It is ignored.")
        case Resized(width, height):
            assert 0 <= min(width, height) <= max(width, height) < 2**16
        case Pinged(text):
            assert len(text) <= 40


def frames(data):
    whole = list(FrameReader(1000).read(data))
    assert data.startswith(b"".join(map(bytes, whole)))
    reader = FrameReader(1000)
    with never_refused():
        assert [frame for at in range(0, len(data), 7) for frame in reader.read(data[at : at + 7])] == whole


def keyboard(data):
    """A byte of 255 stands for the end of one read, and two of them for a pause."""
    reader = InputReader()
    for piece in data.split(b"\xff"):
        for event in reader.feed(piece) if piece else reader.pause():
            text = getattr(event, "text", None) or getattr(event, "character", None) or ""
            # Whatever is typed may be sent to the dealer, and so must have an encoding.
            assert len(text.encode().decode()) <= LONGEST_PASTE


def codec(data):
    with suppress(Refused):
        read_guests_request(data)
    request, sender = read_request([data])
    with never_refused():
        assert encode(vars(read_request([write_request(request, sender)])[0])) == encode(vars(request))


def dealer(text):
    """Each line is `step`, `restart`, or a request: who sends it, its op, and perhaps its fields in JSON."""
    with TemporaryDirectory() as folder, _no_errors_logged(), Night(Path(folder)) as night:
        night.start(ann=500, bo=300)
        refusals = [reply for line in text.splitlines()[:40] if not (reply := _follow(night, line))["ok"]]
    for refusal in refusals:
        assert_harmless(refusal["error"])
    if refusals:
        raise Refused(refusals[0]["code"], refusals[0]["error"])


def _follow(night, line):
    match line.split(maxsplit=2):
        case ["step"] if night.room.due() is not None:
            night.step()
        case ["restart"]:
            night.restart()
        case [name, op, *fields]:
            return night.send(**_request(night, name, op, *fields))
    return {"ok": True}


def _request(night, name, op, fields="{}"):
    try:
        request = {"op": op, "table": "main", "token": token_of(name), **json.loads(fields)}
        encode(request)
    except (ValueError, TypeError, OverflowError, RecursionError):
        return {}
    if name == "host":
        request = {**request, "token": None, "host": HOST}
    if "main" in night.room.tables and (turns := night.snapshot["turns"]):
        request.setdefault("turn", turns[0]["turn"])
    return request


@contextmanager
def _no_errors_logged():
    """The dealer outlives its own faults, and only logs them."""
    errors = BufferingHandler(capacity=10_000)
    errors.setLevel(logging.ERROR)
    logging.root.addHandler(errors)
    try:
        yield
    finally:
        logging.root.removeHandler(errors)
    assert not errors.buffer, logging.Formatter().format(errors.buffer[0])
