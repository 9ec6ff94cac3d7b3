"""Friends in Debian's Chromium, at a room that runs as a host would run it."""

import json
import os
import re
import shutil
import socket
import subprocess
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.support.processes import eventually
from tests.support.ssh import SshRoom
from tests.support.web import DESKTOP, PHONE, TELEVISION, Tab, WebRoom, launch_chromium, new_certificate

NO_HURRY = ("--clock", "3600", "--fast")
NOTE_ALERTS = """
    window.alerts = [];
    navigator.vibrate = () => alerts.push("vibration");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { alerts.push("sound"); start.call(this, when); };
"""
NGINX = """
    daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr;
    events {{}}
    http {{
        access_log {folder}/access.log;
        client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
        uwsgi_temp_path {folder}; scgi_temp_path {folder};
        server {{
            listen 127.0.0.1:{port} ssl;
            ssl_certificate {cert}; ssl_certificate_key {key};
            {location}
        }}
    }}
"""


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def browse(chromium):
    """Each call is another person's browser."""
    tabs = []

    def open_link(link, device=DESKTOP, script=""):
        context = chromium.new_context(**device, ignore_https_errors=True)
        context.add_init_script(script)
        tabs.append(Tab(context, link))
        return tabs[-1]

    yield open_link
    for tab in tabs:
        tab.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


def players(premises):
    return premises.status()["tables"][0]["players"]


def test_an_evening_on_a_phone(premises, browse):
    room = WebRoom(premises, *NO_HURRY, "--bots", "caller")
    ann = browse(room.link, PHONE, NOTE_ALERTS)
    ann.shows("Your name")
    assert ann.size[0] == 48 and ann.keyboard_mode == "text" and ann.page.url == room.url

    # As a Korean keyboard types it: the last consonant of one syllable moves on to start the next.
    keyboard = ann.context.new_cdp_session(ann.page)
    for steps, syllable in (("ㄱ기김", "김"), ("ㅁ미민", "미"), ("나", "나")):
        for step in steps:
            keyboard.send("Input.imeSetComposition", {"text": step, "selectionStart": 1, "selectionEnd": 1})
        keyboard.send("Input.insertText", {"text": syllable})
    ann.tap("Sit down")
    ann.shows("YOUR TURN", "김미나")
    assert players(premises) == ["caller", "김미나"] and ann.keyboard_mode == "none"
    ann.waits_for(lambda: ann.page.title() == "Your turn - holecard: main")
    ann.waits_for(lambda: set(ann.page.evaluate("alerts")) == {"sound", "vibration"})

    box = ann.page.locator(".xterm-screen").bounding_box()
    assert box["width"] > 380 and box["height"] > 680
    ann.page.set_viewport_size({"width": 700, "height": 340})
    ann.waits_for(lambda: ann.size[0] >= 80 and ann.size[1] >= 24)
    ann.shows("m menu")
    ann.page.set_viewport_size(PHONE["viewport"])

    ann.tap("Menu"), ann.tap("Chat ")
    ann.waits_for(lambda: ann.keyboard_mode == "text")
    ann.type("good lux"), ann.page.keyboard.press("Backspace"), ann.type("ck\n")
    ann.shows("good luck")
    ann.waits_for(lambda: ann.keyboard_mode == "none")

    assert {urlsplit(request.url).netloc for request in ann.requests} == {urlsplit(room.url).netloc}
    assert not any(room.code in request.url + str(request.headers) for request in ann.requests)
    assert ann.page.evaluate("document.cookie") == ""


def test_a_reload_a_locked_phone_and_a_restart_all_come_back_to_the_hand(premises, browse):
    room = WebRoom(premises, *NO_HURRY, "--bots", "caller")
    ann = browse(room.link)
    ann.sit_down("Ann")
    ann.shows("YOUR TURN")
    hand = re.search(r"Hand \d+", ann.text)[0]

    ann.forget(), ann.page.reload()
    ann.shows("YOUR TURN", hand)

    # A locked phone's socket dies without a word. A gateway that is stopped is as silent.
    gateway = room.screens()[0].parent().parent()
    gateway.suspend()
    try:
        ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        ann.says("Reconnecting")
        ann.forget()
    finally:
        gateway.resume()
    ann.shows("YOUR TURN", hand)

    room.dealer.kill()
    ann.says("Reconnecting")
    ann.forget(), ann.type("f")
    premises.spawn("reopen")
    ann.shows("YOUR TURN", hand)
    ann.page.wait_for_selector("#banner", state="hidden")
    assert ann.page.title() == "Your turn - holecard: main"
    ann.type("c")
    ann.shows("Flop")

    premises.run("host", "sit-out", "Ann", check=True)
    ann.shows("sitting out"), ann.forget(), ann.page.reload(), ann.shows("sitting out")


def test_a_rejoin_code_moves_between_a_browser_and_ssh_and_hands_download(premises, browse):
    ssh = SshRoom(premises, *NO_HURRY, "--web", "0", "--bots", "shover")
    doors = json.loads(premises.run("invite", "--json").stdout)
    assert doors["ssh"] == f"ssh -t -p {ssh.port} 127.0.0.1"
    ann = browse(doors["web"])
    ann.sit_down("Ann")
    ann.shows("YOUR TURN"), ann.type("f")
    ann.shows("won")
    ann.type(":code\n"), ann.shows("Your rejoin code is")
    code = re.search(r"\b\w{4}\.\w{4}\b", ann.text)[0]
    ann.context.grant_permissions(["clipboard-read"]), ann.type("c")
    ann.waits_for(lambda: ann.page.evaluate("navigator.clipboard.readText()") == code)
    ann.page.close()

    ssh.guest("anyone", "rejoin", code).shows("Ann (you)")

    again = browse(doors["web"])
    again.shows("Your name"), again.type("Ann\n")
    again.shows("Rejoin code"), again.type(f"{code}\n")
    again.shows("Ann (you)")
    assert players(premises) == ["shover", "Ann"]

    again.type("v"), again.shows("history"), again.type("h"), again.shows("export"), again.type("e")
    again.shows("Download all your hands")
    with again.page.expect_download() as download:
        again.click("PokerStars")
    assert download.value.suggested_filename == "holecard-hands.txt"
    assert "Dealt to Ann" in download.value.path().read_text()


def test_a_stranger_is_told_why_and_a_guest_who_leaves_can_come_back(premises, browse):
    room = WebRoom(premises)
    bo = browse(room.url, PHONE)
    bo.says("by invitation")
    bo.page.fill("#code", "aaaa.aaaa"), bo.page.click("button"), bo.says("is wrong, or has changed")
    assert room.screens() == []
    bo.page.fill("#code", room.link), bo.page.click("button")
    bo.sit_down("<b>Bo</b>")
    bo.page.keyboard.press("Control+c")
    bo.says("Come back in"), bo.forget(), bo.page.click("button")
    bo.shows("<b>Bo</b>", "Sit down")
    premises.run("members", "ban", "<b>Bo</b>", check=True)
    bo.says("banned")


def test_a_watchers_link_shows_the_cards_and_offers_no_seat(premises, browse):
    room = WebRoom(premises, "--bots", "caller,caller", "--fast")
    premises.plays(3), premises.run("host", "pause", check=True)
    watcher = browse(room.watch_link, TELEVISION)
    watcher.shows("All cards", "CHIPS", "TONIGHT", "%")
    assert watcher.size[0] >= 120 and watcher.size[1] >= 40
    assert [screen.nice() > os.nice(0) for screen in room.screens()] == [True]
    # With no graphics card, a large canvas is slow to draw.
    watcher.page.set_viewport_size({"width": 640, "height": 400})
    watcher.type("q"), watcher.shows("Tables to watch"), watcher.type("l"), watcher.shows("Paused")
    watcher.forget(), watcher.page.reload(), watcher.shows("Paused")
    assert "Sit" not in watcher.text and "CHIPS" not in watcher.text
    watcher.page.goto(f"{room.url}watch?table=_nope"), watcher.says("There is no table '_nope'")
    watcher.page.goto(room.url)
    watcher.says("by invitation")


def test_a_browser_that_blocks_cookies_is_told(premises, browse):
    blocked = "Object.defineProperty(window, 'sessionStorage', { get() { throw new DOMException(); } })"
    browse(WebRoom(premises).link, script=blocked).says("Allow cookies")


def test_tls_from_the_hosts_certificate(premises, browse):
    new_certificate(premises.scratch, "own")
    (premises.scratch / "room.toml").write_text('[web]\ncert = "own.crt"\nkey = "own.key"\n')
    room = WebRoom(premises, "--config", "room.toml")
    ann = browse(room.link)
    ann.sit_down("Ann")
    assert (
        room.link.startswith("https://") and [each["secure"] for each in ann.context.cookies()] == [True] * 2
    )


def test_through_nginx_as_the_docs_set_it_up(premises, browse, pytestconfig):
    if not (nginx := shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")):
        pytest.skip("needs nginx")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
        room = WebRoom(premises, "--web-url", f"https://localhost:{port}/cards")
    own_port = json.loads(premises.folder.last_opening.read_text())["web"]["listen"].split(":")[1]
    location = re.search(r"```nginx\n(.*?)```", (pytestconfig.rootpath / "docs/web.md").read_text(), re.S)[1]
    folder, (cert, key) = premises.scratch, new_certificate(premises.scratch, "proxy")
    config = NGINX.format(
        folder=folder, port=port, cert=cert, key=key, location=location.replace("8080", own_port)
    )
    (folder / "nginx.conf").write_text(config)
    premises.running([nginx, "-e", "stderr", "-c", folder / "nginx.conf"])
    eventually((folder / "nginx.pid").exists, "nginx")

    assert room.link == f"https://localhost:{port}/cards/#{room.code}" and "Warning" not in room.dealer.said()
    ann = browse(room.link)
    ann.sit_down("Ann")
    ann.forget(), ann.page.reload(), ann.shows("Ann (you)")
    assert {(each["path"], each["secure"]) for each in ann.context.cookies()} == {("/cards", True)}
    log = (folder / "access.log").read_text()
    assert "/cards/enter" in log and room.code not in log


def test_the_qr_code_is_the_link(premises, tmp_path):
    if not shutil.which("zbarimg"):
        pytest.skip("needs zbarimg")
    room = WebRoom(premises)
    lines = [line for line in room.dealer.said().splitlines() if line.startswith(("█", "▀"))]
    rows = [[char not in light for char in line] for line in lines for light in ("█▀", "█▄")]
    dots = [" ".join(str(int(dark)) for dark in row for _ in range(4)) for row in rows for _ in range(4)]
    (tmp_path / "qr.pbm").write_text("\n".join([f"P1 {4 * len(rows[0])} {len(dots)}", *dots]))
    read = subprocess.run(
        ["zbarimg", "-q", "--raw", "--nodbus", tmp_path / "qr.pbm"],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert read.stdout.strip() == room.link
    assert json.loads(premises.run("invite", "--json").stdout) == {"ssh": None, "web": room.link}
