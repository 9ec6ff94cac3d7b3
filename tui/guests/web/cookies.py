"""What a browser is given to keep: who it is, and that it has been invited. No script can read either."""

import hmac
import secrets

from aiohttp import web

from table.protocol.identity import Identity, derived_token
from table.storage.folder import RoomFolder
from tui.visit.invitation import Purpose, invite_code

# The longest that browsers allow. It starts again with each visit.
KEPT_S = 400 * 24 * 3600


class Cookies:
    """A key, which is to a browser what an SSH key is, and a pass for each code that it has given."""

    def __init__(self, folder: RoomFolder, host_token: str) -> None:
        self._folder, self._host_token = folder, host_token
        # A browser sends the same cookies to every port of a host, so each room has names of its own.
        self._prefix = f"holecard_{derived_token(host_token, 'cookie', 'name')[:8]}_"

    def _pass(self, purpose: Purpose) -> str:
        """It lapses when the code is changed."""
        return derived_token(self._host_token, f"pass to {purpose}", invite_code(self._folder, purpose))

    def _read(self, request: web.Request, name: str) -> str:
        value = request.cookies.get(self._prefix + name, "")
        return value if value.isascii() and value.isalnum() else ""

    def pass_held(self, request: web.Request, wanted: Purpose) -> Purpose | None:
        enough: tuple[Purpose, ...] = ("play", wanted)
        return next(
            (each for each in enough if hmac.compare_digest(self._read(request, each), self._pass(each))),
            None,
        )

    def has_lapsed_pass(self, request: web.Request, wanted: Purpose) -> bool:
        return bool(self._read(request, wanted)) and not self.pass_held(request, wanted)

    def identity(self, request: web.Request) -> Identity | None:
        key = self._read(request, "key")
        return Identity("", derived_token(self._host_token, "browser", key)) if key else None

    def give(self, request: web.Request, response: web.Response, purpose: Purpose, is_secure: bool) -> None:
        values = {purpose: self._pass(purpose), "key": self._read(request, "key") or secrets.token_hex(32)}
        for name, value in values.items():
            # With no path, it goes to the page's own folder, and not to whatever else a proxy serves.
            response.set_cookie(
                self._prefix + name,
                value,
                max_age=KEPT_S,
                path="",
                httponly=True,
                samesite="Strict",
                secure=is_secure,
            )
