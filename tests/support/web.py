"""A room that is open to the web on loopback, and people who reach it in Debian's Chromium."""

import json
import re
import shutil
from datetime import UTC, datetime, timedelta

import pyte
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    NoEncryption,
    PrivateFormat,
)

from tests.support.processes import PATIENCE_S, eventually, guests_of, text_on

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
PHONE = {"viewport": {"width": 390, "height": 700}, "is_mobile": True, "has_touch": True}


def launch_chromium(playwright, *flags):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium")
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(executable_path=chromium, args=[only_loopback, "--disable-gpu", *flags])


def new_certificate(folder, name, passphrase=None):
    """Self-signed, for localhost. Returns its file and its key's."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name.from_rfc4514_string("CN=localhost")
    cert = (
        x509.CertificateBuilder(subject, subject, key.public_key(), 1, now, now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    lock = BestAvailableEncryption(passphrase) if passphrase else NoEncryption()
    files = folder / f"{name}.crt", folder / f"{name}.key"
    files[0].write_bytes(cert.public_bytes(Encoding.PEM))
    files[1].write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, lock))
    return files


class WebRoom:
    def __init__(self, premises, *args, listen="0"):
        self.premises = premises
        self.dealer = premises.serve("--web", listen, *args)
        eventually(lambda: "invite --watch" in self.dealer.said(), self.dealer.said)
        self.link = re.search(r"Friends open: +(\S+)", self.dealer.said())[1]
        self.url, self.code = self.link.split("#")

    @property
    def watch_link(self):
        return json.loads(self.premises.run("invite", "--watch", "--json", check=True).stdout)["web"]

    def screens(self):
        return guests_of(self.dealer)


class Tab:
    """A page, and what its terminal shows. That is a canvas, so the socket's frames are drawn here too."""

    def __init__(self, context, link):
        self.context, self.page = context, context.new_page()
        self.requests, self.errors, self.sent = [], [], []
        self.screen, self._unshown = pyte.Screen(80, 24), b""
        self._stream = pyte.ByteStream(self.screen)
        self.page.set_default_timeout(PATIENCE_S * 1000)
        self.page.on("request", lambda request: self.requests.append(request))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.errors.append(line.text)
        )
        self.page.on("websocket", self._follow)
        self.page.goto(link)

    def _follow(self, socket):
        socket.on("framesent", lambda frame: self._note_sent(*json.loads(frame)))
        socket.on("framereceived", self._note_received)

    def _note_sent(self, kind, value):
        self.sent.append((kind, value))
        if kind == "resize":
            self._catch_up()
            self.screen.resize(value["height"], value["width"])

    def _note_received(self, frame):
        if isinstance(frame, bytes):
            self._unshown += frame

    def _catch_up(self):
        data, self._unshown = self._unshown, b""
        self._stream.feed(data)

    def forget(self):
        """So that what is shown next is known to be new."""
        self._catch_up()
        self.screen.reset()

    def waits_for(self, condition, what="it"):
        # Playwright hears of frames only while it is being called.
        return eventually(lambda: self.page.wait_for_timeout(20) or condition(), what, pause=0)

    @property
    def size(self):
        return self.screen.columns, self.screen.lines

    @property
    def text(self):
        self._catch_up()
        return text_on(self.screen)

    def shows(self, *texts):
        self.waits_for(lambda: all(text in self.text for text in texts), lambda: f"{texts} on:\n{self.text}")
        self.page.wait_for_selector("#curtain", state="hidden")

    def says(self, words):
        """On the page itself, and not in its terminal."""
        self.waits_for(lambda: words in self.page.inner_text("body"), lambda: self.page.inner_text("body"))

    def place_of(self, label):
        self.shows(label)
        row, line = next((row, line) for row, line in enumerate(self.text.splitlines()) if label in line)
        box, (columns, rows) = self.page.locator(".xterm-screen").bounding_box(), self.size
        column = line.index(label) + len(label) / 2
        return box["x"] + box["width"] * column / columns, box["y"] + box["height"] * (row + 0.5) / rows

    def tap(self, label):
        self.page.touchscreen.tap(*self.place_of(label))

    def click(self, label):
        self.page.mouse.click(*self.place_of(label))

    def type(self, text):
        self.page.keyboard.type(text)

    def sit_down(self, name):
        self.shows("Your name", "Sit down")
        self.type(f"{name}\n")
        self.shows("Net")

    @property
    def keyboard_mode(self):
        return self.page.get_attribute(".xterm-helper-textarea", "inputmode")
