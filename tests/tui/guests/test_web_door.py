"""The web door in this process, so that its limits can be made small. Clients are real, on loopback."""

import asyncio
import errno
from contextlib import asynccontextmanager

import aiohttp
import pytest

from table.errors import Refused
from table.server.config import WebOptions
from tests.support.web import new_certificate
from tui.guests import admission as limits
from tui.guests.admission import Admission
from tui.guests.port import Port
from tui.guests.sessions import Sessions
from tui.guests.terminal import GuestTerminal
from tui.guests.web import door, gate, session
from tui.guests.web.messages import LONGEST_MESSAGE, read_message
from tui.guests.web.setup import web_orders
from tui.visit.invitation import invite_code


class Site:
    def __init__(self, folder, port, sessions):
        self.folder, self.port, self.sessions = folder, port, sessions
        self.url = f"http://127.0.0.1:{port}"
        self.browsers = []

    def browser(self, **headers):
        jar = aiohttp.CookieJar(unsafe=True)
        self.browsers.append(
            aiohttp.ClientSession(self.url, cookie_jar=jar, headers={"Origin": self.url, **headers})
        )
        return self.browsers[-1]

    async def enter(self, browser, code, purpose="play"):
        async with browser.post("/enter", data={"code": code, "purpose": purpose}) as answer:
            return answer.status, await answer.text()

    async def invited(self, purpose="play"):
        browser = self.browser()
        assert await self.enter(browser, invite_code(self.folder, purpose), purpose) == (
            204,
            "",
        )
        return browser


@asynccontextmanager
async def listening(premises, **options):
    port, sessions = Port("0", "the web", 0), Sessions()
    orders = web_orders(WebOptions(**options), port)
    server = await door.WebDoor(Admission(premises.folder), sessions, orders).listen(port.socket)
    site = Site(premises.folder, port.number, sessions)
    try:
        async with asyncio.timeout(40):
            yield site
    finally:
        sessions.end_all("", 0)
        for browser in site.browsers:
            await browser.close()
        server.close()


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """Each guest for whom a process has been started."""
    arrivals = []
    monkeypatch.setattr(limits, "AFTER_WRONG_CODE_S", 0)
    monkeypatch.setattr(
        session,
        "GuestTerminal",
        lambda arrival, *more: arrivals.append(arrival) or GuestTerminal(arrival, *more),
    )
    return arrivals


async def ending_of(page):
    async for message in page:
        if message.type == aiohttp.WSMsgType.TEXT:
            return message.json()[1]
    return None


async def is_refused(browser, address="/socket", **more):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await browser.ws_connect(address, **more)
    return refusal.value.status


async def test_no_process_starts_without_the_right_code(premises, started):
    async with listening(premises) as site:
        stranger = site.browser()
        for code in ("", "aaaa.aaaa", "코드코드.코드코드", invite_code(site.folder, "watch")):
            assert (await site.enter(stranger, code))[0] == 403
            assert await is_refused(stranger) == await is_refused(stranger, "/socket?purpose=watch") == 403
            assert (await stranger.post("/hands/json")).status == 403
        assert not started and not stranger.cookie_jar


async def test_a_code_may_be_typed_carelessly(premises):
    async with listening(premises) as site:
        typed = f" {invite_code(site.folder).upper().replace('.', ' ')}."
        assert await site.enter(site.browser(), typed) == (204, "")


async def test_cookies_hold_no_code_and_no_script_can_read_them(premises):
    async with listening(premises) as site:
        answer = await site.browser().post("/enter", data={"code": (code := invite_code(site.folder))})
        cookies = answer.headers.getall("Set-Cookie")
        assert len(cookies) == 2
        assert all("HttpOnly" in each and "SameSite=Strict" in each and code not in each for each in cookies)
        for address in ("/", "/static/textual.js", "/nothing", "/static/../door.py"):
            answer = await site.browser().get(address)
            assert answer.status == (404 if address[1:] in ("nothing", "static/../door.py") else 200)
            assert "default-src 'none'; script-src 'self'" in answer.headers["Content-Security-Policy"]
            assert answer.headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null", ""])
async def test_another_sites_page_is_refused_even_with_the_cookies(premises, started, origin):
    async with listening(premises) as site:
        ann = await site.invited()
        ann.headers["Origin"] = origin
        assert await is_refused(ann) == (await ann.post("/hands/json")).status == 403
        assert "--web-url" in (await site.enter(ann, ""))[1] and not started


async def test_a_new_code_ends_the_old_passes_and_keeps_who_people_are(premises, started):
    premises.serve()
    async with listening(premises) as site:
        ann, watcher = await site.invited(), await site.invited("watch")
        await (await ann.ws_connect("/socket")).receive()
        new = invite_code(site.folder, renew=True)
        assert "has changed" in (await site.enter(ann, ""))[1] and await is_refused(ann) == 403
        assert await site.enter(watcher, "", "watch") == await site.enter(ann, new) == (204, "")
        await (await ann.ws_connect("/socket")).receive()
        assert started[0].who == started[1].who and not started[0].who.host


async def test_a_player_who_opened_the_watchers_link_can_watch_after_the_players_code_changes(premises):
    async with listening(premises) as site:
        ann, bo = await site.invited(), await site.invited()
        await site.enter(ann, invite_code(site.folder, "watch"), "watch"), await site.enter(bo, "", "watch")
        invite_code(site.folder, renew=True)
        assert [(await site.enter(each, "", "watch"))[0] for each in (ann, bo)] == [204, 403]


async def test_a_page_is_told_when_its_screen_cannot_start(premises, monkeypatch):
    def run_out(*_):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(session, "GuestTerminal", run_out)
    async with listening(premises) as site:
        page = await (await site.invited()).ws_connect("/socket")
        assert "could not start your screen: Too many open files" in (await ending_of(page))["reason"]


async def test_a_watchers_pass_opens_only_a_nameless_screen(premises, started):
    premises.serve()
    async with listening(premises) as site:
        watcher = await site.invited("watch")
        assert await is_refused(watcher) == (await watcher.post("/hands/json")).status == 403
        await (await watcher.ws_connect("/socket?purpose=watch&table=main&doing=playing")).receive()
        assert [arrival.who for arrival in started] == [None]


async def test_guesses_from_an_address_are_limited_and_those_already_invited_are_not(premises):
    async with listening(premises) as site:
        ann, guesser = await site.invited(), site.browser(**{"X-Forwarded-For": "10.0.0.1"})
        answers = [await site.enter(guesser, "aaaa.aaaa") for _ in range(gate.WRONG_CODES + 2)]
        assert answers[gate.WRONG_CODES - 1][0] == 403 and "Too many wrong codes" in answers[-1][1]
        # With no proxy named, the header is only a claim. Even the right code is not told apart.
        another = site.browser(**{"X-Forwarded-For": "10.0.0.2"})
        assert (await site.enter(another, invite_code(site.folder)))[0] == 429
        assert await site.enter(ann, "") == (204, "")


async def test_behind_a_proxy_the_limit_is_for_the_address_that_the_proxy_adds(premises):
    async with listening(premises, url="https://cards.example.com") as site:
        for number in range(gate.WRONG_CODES + 2):
            guesser = site.browser(**{"X-Forwarded-For": f"10.9.9.{number}, 10.0.0.1"})
            status, _ = await site.enter(guesser, "aaaa.aaaa")
        friend = site.browser(**{"X-Forwarded-For": "10.0.0.2"})
        assert status == 429 and await site.enter(friend, invite_code(site.folder)) == (204, "")


async def test_watchers_and_players_have_places_of_their_own(premises, monkeypatch, started):
    premises.serve()
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 1), monkeypatch.setattr(limits, "MOST_WATCHERS", 1)
    async with listening(premises) as site:
        inside = []
        for purpose, words in (("watch", "1 are watching"), ("play", "no place for another")):
            inside.append(await (await site.invited(purpose)).ws_connect(f"/socket?purpose={purpose}"))
            late = await (await site.invited(purpose)).ws_connect(f"/socket?purpose={purpose}")
            assert words in (await ending_of(late))["reason"]
        assert len(started) == 2


async def test_a_second_tab_takes_over(premises):
    premises.serve()
    async with listening(premises) as site:
        ann = await site.invited()
        first, second = await ann.ws_connect("/socket"), await ann.ws_connect("/socket")
        assert "takes over" in (await ending_of(first))["reason"] and not second.closed


async def test_a_message_past_the_limit_ends_the_connection(premises):
    premises.serve()
    async with listening(premises) as site:
        ann = await site.invited()
        page = await ann.ws_connect("/socket?width=9999&height=9999")
        await page.send_str("not json"), await page.send_bytes(b"\0"), await page.send_json(["ping", "7"])
        assert await ending_of(page) == "7"
        await page.send_json(["stdin", "x" * LONGEST_MESSAGE])
        assert await ending_of(page) is None and page.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        assert (await ann.post("/enter", data={"code": "x" * LONGEST_MESSAGE})).status == 413
        assert await is_refused(ann, "/socket?width=-1") == 400


@pytest.mark.parametrize(
    "sent",
    [
        "",
        "[]",
        "{}",
        '["stdin", 1]',
        '["resize", {"width": -1, "height": 1}]',
        '["resize", {}]',
        "[" * 30_000,
    ],
    ids=range(7),
)
def test_a_message_that_means_nothing_is_dropped(sent):
    assert read_message(sent) is None


async def test_a_page_that_stops_reading_is_dropped(premises, monkeypatch):
    premises.serve()
    monkeypatch.setattr(session, "STALLED_S", 0.2)
    async with listening(premises) as site:
        page = await (await site.invited()).ws_connect("/socket")
        await page.receive()
        [screen] = site.sessions
        while list(site.sessions):
            screen._write(bytes(1_000_000))
            await asyncio.sleep(0.05)
        assert not screen._terminal._open


async def test_idle_connections_give_way_to_new_ones(premises, monkeypatch):
    monkeypatch.setattr(door, "MOST_IDLE", 3)
    async with listening(premises) as site:
        idlers = []
        for _ in range(6):
            idlers.append(await asyncio.open_connection("127.0.0.1", site.port))
            await asyncio.sleep(0.01)
        assert await idlers[0][0].read() == b"" and (await site.browser().get("/")).status == 200
        for _, writer in idlers:
            writer.close()


def orders_for(listen, **options):
    """The socket is on loopback whatever it is said to be."""
    port = Port("0", "the web", 0)
    port.close()
    port.host, port.ip, port.number = listen, type(port.ip)(listen), 8080
    return web_orders(WebOptions(**options), port)


@pytest.mark.parametrize(
    ("listen", "url", "link", "warning"),
    [
        ("127.0.0.1", None, "http://127.0.0.1:8080/", "Only this machine"),
        ("192.168.1.5", None, "http://192.168.1.5:8080/", "Warning: this is plain HTTP"),
        ("127.0.0.1", "http://cards.example.com", "http://cards.example.com/", "Warning: this is plain HTTP"),
        ("0.0.0.0", "https://cards.example.com", "https://cards.example.com/", "Warning: this is plain HTTP"),
        ("127.0.0.1", " HTTPS://Cards.Example.com:443/poker ", "https://cards.example.com/poker/", ""),
        ("127.0.0.1", "http://localhost:9000/", "http://localhost:9000/", ""),
    ],
)
def test_the_link_and_its_warning(listen, url, link, warning):
    orders = orders_for(listen, url=url)
    assert (
        orders["url"] == link
        and orders["warning"].startswith(warning)
        and bool(orders["warning"]) == bool(warning)
    )


def test_the_link_has_the_certificates_name(tmp_path):
    cert, key = map(str, new_certificate(tmp_path, "a"))
    orders = orders_for("0.0.0.0", cert=cert, key=key)
    assert (orders["url"], orders["warning"]) == ("https://localhost:8080/", "")


@pytest.mark.parametrize(
    "url",
    [
        "cards.example.com",
        "ftp://a",
        "https://",
        "https://a/?b",
        "https://a b",
        "http://a:x",
        "https://a/{b}",
        "http://a¸b",
        "http://[]@",
        "https://a\x1b",
        "http://[:99999:8080]",
        "http://[xn--xn--:]",
    ],
)
def test_an_address_that_is_not_whole_is_refused(url):
    with pytest.raises(Refused, match="whole address"):
        orders_for("127.0.0.1", url=url)


def test_a_certificate_that_will_not_do_is_refused_with_the_cause(tmp_path):
    (cert, key), (_, other) = new_certificate(tmp_path, "a"), new_certificate(tmp_path, "b")
    locked = new_certificate(tmp_path, "c", passphrase=b"secret")
    for files, cause in {
        (cert, None): "give --web-key",
        (cert, other): "belongs to another certificate",
        (key, cert): "in PEM",
        (cert, tmp_path / "none"): "No such file",
        (None, key): "needs its certificate",
        locked: "has a passphrase",
    }.items():
        with pytest.raises(Refused, match=cause):
            orders_for(
                "127.0.0.1",
                **{name: path and str(path) for name, path in zip(("cert", "key"), files, strict=True)},
            )
