"""The web door: a page that holds nothing, and behind the gate a socket to a screen, and a download."""

import asyncio
import logging
import socket
from contextlib import aclosing
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from table.errors import TURNED_AWAY, NoDealer, Refused
from table.histories.export import FORMATS
from table.validation import read_shape
from tui.guests.admission import Admission
from tui.guests.download import hands_of
from tui.guests.orders import WebOrders
from tui.guests.screen import Arrival
from tui.guests.sessions import STALLED_S, Sessions
from tui.guests.web.gate import Gate
from tui.guests.web.messages import LONGEST_MESSAGE, Connecting, Ending, Entering, request_in
from tui.guests.web.session import WebSession
from tui.guests.web.setup import tls_context

# Connections that have no screen. Past this many the oldest is dropped, so holding them keeps nobody out.
MOST_IDLE = 400
HEARTBEAT_S, HANDSHAKE_S = 20, 10
# For a page to read its last words, before it is hung up on.
FAREWELL_S = 10
_ENVIRONMENT = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
_HEADERS = {
    # The terminal writes styles of its own.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "font-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache, private",
    "Server": "holecard",
}
_STATUSES = {"bad_code": 403, "too_fast": 429, "room_full": 503}


class WebDoor:
    """A refusal is a sentence in plain text, which the page shows."""

    def __init__(self, admission: Admission, sessions: Sessions, orders: WebOrders) -> None:
        self._admission, self._sessions, self._orders = admission, sessions, orders
        self._gate = Gate(admission, orders)
        self._with_screens: set[web.RequestHandler] = set()

    async def listen(self, listener: socket.socket) -> asyncio.Server:
        # aiohttp would print every malformed request on the host's terminal.
        logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
        runner = web.AppRunner(self._application(), access_log=None, handler_cancellation=True)
        await runner.setup()
        assert runner.server
        cert = self._orders["cert"]
        return await asyncio.get_running_loop().create_server(
            partial(self._connect, runner.server),
            sock=listener,
            ssl=tls_context(cert, self._orders["key"]) if cert else None,
            ssl_handshake_timeout=HANDSHAKE_S if cert else None,
        )

    def _connect(self, server: web.Server) -> web.RequestHandler:
        idle = [each for each in server.connections if each not in self._with_screens]
        for oldest in idle[:-MOST_IDLE]:
            _hang_up(oldest)
        return server()

    def _application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=LONGEST_MESSAGE)
        app.on_response_prepare.append(_add_headers)
        # A proxy may take the address's path off, or pass it on.
        for folder in {"/", URL(self._orders["url"]).path}:
            for name, path in _files().items():
                app.router.add_get(folder + name, partial(_send_file, path))
            app.router.add_post(f"{folder}enter", self._enter)
            app.router.add_get(f"{folder}socket", self._open_screen, allow_head=False)
            app.router.add_post(f"{folder}hands/{{format:{'|'.join(FORMATS)}}}", self._download)
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            if request.method == "POST" or request.path.endswith("/socket"):
                self._gate.check_origin(request)
            return await handler(request)
        except Refused as refused:
            return web.Response(status=_STATUSES.get(refused.code, 400), text=str(refused))
        except NoDealer:
            return web.Response(status=502, text="The dealer does not answer. Try again soon.")

    async def _enter(self, request: web.Request) -> web.Response:
        form = read_shape(await request.post(), Entering)
        return await self._gate.enter(request, form["purpose"], form["code"])

    async def _open_screen(self, request: web.Request) -> web.WebSocketResponse:
        query = read_shape(request.query, Connecting)
        who = self._gate.guest(request, query["purpose"])
        page = web.WebSocketResponse(heartbeat=HEARTBEAT_S, max_msg_size=LONGEST_MESSAGE, compress=False)
        await page.prepare(request)
        with self._gate.caller(request, "inside" if who else "watching") as caller:
            arrival = Arrival(self._admission.folder.path, "", who, request_in(query), "", _ENVIRONMENT, True)
            try:
                self._admission.check_room(caller)
                session = WebSession(page, arrival, (int(query["width"]), int(query["height"])))
            except (Refused, OSError) as failure:
                # A page is not told why a socket was refused, so it is opened to be told.
                await page.send_json(["end", Ending(reason=_reason_for(failure), code=TURNED_AWAY)])
                return page
            self._sessions.add(session, arrival)
            self._with_screens.add(request.protocol)
            try:
                await session.run()
            finally:
                self._sessions.discard(session)
                self._with_screens.discard(request.protocol)
                asyncio.get_running_loop().call_later(FAREWELL_S, _hang_up, request.protocol)
        return page

    async def _download(self, request: web.Request) -> web.StreamResponse:
        who = self._gate.guest(request, "play")
        assert who
        folder, format = self._admission.folder, request.match_info["format"]
        if not (name := await asyncio.to_thread(self._admission.name_of, who.token)):
            raise Refused("bad_token", "You have played no hands here yet.")
        response = web.StreamResponse(
            headers={
                "Content-Type": "text/plain; charset=utf-8",
                "Content-Disposition": f'attachment; filename="holecard-hands{FORMATS[format].suffix}"',
            }
        )
        async with self._admission.downloading, aclosing(hands_of(folder, name, format)) as chunks:
            try:
                async for chunk in chunks:
                    await response.prepare(request)
                    await asyncio.wait_for(response.write(chunk), STALLED_S)
            except (Refused, TimeoutError):
                # Half a file must not pass for the whole.
                _hang_up(request.protocol)
                return response
        if not response.prepared:
            raise Refused("bad_usage", "You have no such hands yet. Blackjack is only in JSON Lines.")
        return response


def _reason_for(failure: Refused | OSError) -> str:
    if isinstance(failure, Refused):
        return str(failure)
    return f"The room could not start your screen: {failure.strerror}. Tell the host."


def _files() -> dict[str, Path]:
    """All that anyone may fetch, by its address."""
    own = Path(__file__).with_name("static")
    # It is not imported, since that would load its own server.
    package = find_spec("textual_serve")
    assert package and package.origin
    theirs = Path(package.origin).with_name("static")
    return {
        "": own / "page.html",
        "watch": own / "page.html",
        **{f"static/{path.name}": path for path in own.iterdir()},
        "static/textual.js": theirs / "js/textual.js",
        "static/xterm.css": theirs / "css/xterm.css",
        "static/font.ttf": theirs / "fonts/RobotoMono-VariableFont_wght.ttf",
    }


async def _send_file(path: Path, request: web.Request) -> web.FileResponse:
    return web.FileResponse(path)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _hang_up(connection: web.RequestHandler) -> None:
    """Closing would wait for the other end to read what is left."""
    if connection.transport:
        connection.transport.abort()
