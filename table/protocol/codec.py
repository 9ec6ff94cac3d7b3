"""Messages as bytes: each is one msgpack map."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

import msgpack

from table.errors import Refused
from table.protocol.internal_requests import INTERNAL_REQUESTS
from table.protocol.replies import Refusal, Reply
from table.protocol.requests import ONCE, PUBLIC_REQUESTS, ReplyT, Request, Sender
from table.text import either
from table.validation import read_fields, read_shape

VERSION = 1
LONGEST_REQUEST = 16_384
# ZeroMQ drops a longer frame unread, so it is the one request that gets no answer.
LONGEST_FRAME = 65_536
_PUBLIC = {kind.op: kind for kind in PUBLIC_REQUESTS}
REQUESTS = _PUBLIC | {kind.op: kind for kind in INTERNAL_REQUESTS}


def encode(message: object) -> bytes:
    frame: bytes = msgpack.packb(message)
    return frame


def decode(frame: bytes) -> Any:
    """For what the dealer sends, which is trusted. What the dealer receives goes through `read_request`."""
    return msgpack.unpackb(frame)


def write_request(request: Request, sender: Sender) -> bytes:
    who = {key: getattr(sender, key) for key in request.sender_fields}
    try:
        return encode({"op": request.op, **who, **vars(request)})
    except OverflowError:
        # A person can type more digits than msgpack's 64 bits hold.
        raise Refused("bad_field", "That number is too large. Type a smaller one.") from None


def read_request(frames: list[bytes]) -> tuple[Request, Sender]:
    message = _read_map(frames)
    kind = _kind_of(message, REQUESTS)
    sender = Sender(**read_fields(message, kind.sender_fields, "bad_field"))
    return read_shape(message, kind, "bad_field"), sender


def read_guests_request(frame: bytes) -> tuple[Request, Sender]:
    """Only a public one. Whatever tokens it came with are left unread."""
    message = _read_map([frame])
    kind = _kind_of(message, _PUBLIC)
    sender = Sender(**read_fields(message, ONCE, "bad_field"))
    return read_shape(message, kind, "bad_field"), sender


def _kind_of(message: Mapping[str, object], kinds: Mapping[str, type[Request]]) -> type[Request]:
    version = message.get("v", VERSION)
    if type(version) is not int or version != VERSION:
        raise Refused("bad_version", f"This dealer speaks version {VERSION} of the protocol.")
    op = message.get("op")
    if type(op) is not str or op not in kinds:
        raise Refused("unknown_op", f"'op' must be {either(_PUBLIC)}. Is the dealer another release?")
    return kinds[op]


def _read_map(frames: list[bytes]) -> Mapping[str, object]:
    if len(frames) != 1:
        raise Refused("malformed", "Send each request as one frame.")
    if len(frames[0]) > LONGEST_REQUEST:
        raise Refused("too_large", f"A request may take at most {LONGEST_REQUEST:,} bytes.")
    with suppress(ValueError, TypeError, OverflowError, msgpack.UnpackException):
        if type(message := msgpack.unpackb(frames[0])) is dict:
            return message
    raise Refused("malformed", "A request is one msgpack map with string keys.")


def write_reply(reply: Reply | Refused) -> bytes:
    if isinstance(reply, Refused):
        return encode(Refusal(ok=False, code=reply.code, error=reply.advice))
    return encode({"ok": True, **reply})


def read_reply(frame: bytes, request: Request[ReplyT]) -> ReplyT:
    return cast(ReplyT, accepted(decode(frame)))


def accepted(reply: dict[str, Any]) -> dict[str, Any]:
    """Raises `Refused` if that is the answer."""
    if not reply.pop("ok"):
        raise Refused(reply["code"], str(reply["error"]))
    return reply
