"""Who gets in from a browser."""

import ipaddress
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from aiohttp import web
from yarl import URL

from table.clock import now_ms
from table.errors import Refused
from table.protocol.identity import Identity, code_in
from table.room.rate_limit import RateLimit
from tui.guests.admission import Admission, Caller, Place
from tui.guests.orders import WebOrders
from tui.guests.web.cookies import Cookies
from tui.visit.invitation import Purpose

# From one address. After these, it may try one every so often.
WRONG_CODES, WRONG_CODE_EVERY_S = 10, 6


class Gate:
    """The checks on a request's origin, code and cookies."""

    def __init__(self, admission: Admission, orders: WebOrders) -> None:
        self._admission, self._url, self._is_named = admission, URL(orders["url"]), orders["is_named"]
        self._cookies = Cookies(admission.folder, admission.host_token)
        self._guesses_from = lru_cache(10_000)(lambda _: RateLimit(WRONG_CODES, 1 / WRONG_CODE_EVERY_S))

    def check_origin(self, request: web.Request) -> None:
        """Another site's page can reach this port through a browser, but cannot hide that it did."""
        origin = request.headers.get("Origin", "")
        if origin not in (str(self._url.origin()), f"{request.scheme}://{request.host}"):
            advice = (
                "If the room is behind a proxy or a tunnel, its host must give that address as --web-url."
            )
            raise Refused("bad_code", f"This page is not at the room's own address. {advice}")

    def _address_of(self, request: web.Request) -> str:
        peer = request.remote or "::"
        # Only a proxy on this machine is believed, and only in what it has added itself.
        if self._is_named and ipaddress.ip_address(peer).is_loopback:
            return ",".join(request.headers.getall("X-Forwarded-For", [peer])).split(",")[-1].strip()[:50]
        return peer

    @contextmanager
    def caller(self, request: web.Request, place: Place) -> Iterator[Caller]:
        caller = self._admission.arrive(self._address_of(request), place)
        try:
            yield caller
        finally:
            self._admission.depart(caller)

    async def enter(self, request: web.Request, wanted: Purpose, typed: str) -> web.Response:
        """Trade a code for cookies, or renew those that the browser has."""
        purpose = self._cookies.pass_held(request, wanted)
        # A player who opens the watchers' link needs its pass too, which outlasts a new code for players.
        if not purpose or (typed and purpose != wanted):
            purpose = await self._check_code(request, wanted, typed)
        response = web.Response(status=204)
        self._cookies.give(request, response, purpose, request.headers["Origin"].startswith("https:"))
        return response

    async def _check_code(self, request: web.Request, wanted: Purpose, typed: str) -> Purpose:
        if not typed and self._cookies.has_lapsed_pass(request, wanted):
            raise Refused("bad_code", "The invitation has changed. Ask the host for the new link.")
        if not typed:
            raise Refused(
                "bad_code", "This room is by invitation. Open the host's whole link, or give its code."
            )
        guesses = self._guesses_from(self._address_of(request))
        if not guesses.spend(now_ms()):
            raise Refused("too_fast", "Too many wrong codes have come from your address. Wait a minute.")
        code = code_in(typed) or ""
        with self.caller(request, "waiting") as caller:
            async with self._admission.turn_to_be_checked(caller):
                if not (purpose := self._admission.purpose_of(code)):
                    raise Refused(
                        "bad_code", "That invitation is wrong, or has changed. Ask the host for the link."
                    )
        guesses.give_back()
        if purpose not in ("play", wanted):
            raise Refused("bad_code", "That code is only for watching. Open the link just as it was sent.")
        return purpose

    def guest(self, request: web.Request, wanted: Purpose) -> Identity | None:
        """Whom the cookies prove. One who has come to watch is nobody."""
        who = self._cookies.identity(request)
        if not (who and self._cookies.pass_held(request, wanted)):
            raise Refused("bad_code", "This room needs its invitation, and a browser that keeps cookies.")
        return who if wanted == "play" else None
