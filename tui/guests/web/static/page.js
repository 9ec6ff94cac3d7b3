// The page: it joins the terminal to the room, and says what is happening when there is no screen to say it.

import { ring } from "./bell.js";
import { Connection, post } from "./connection.js";
import { Keyboard } from "./keyboard.js";
import { openTerminal, withPlainSuits } from "./terminal.js";
import { scrollOnSwipe } from "./touch.js";

// The numbers of two escape sequences: the screen's signals (tui/browser.py), and copying.
const SIGNAL = 7770, COPY = 52;
const TURNED_AWAY = 2, LONG_GONE = 6, NOTE_MS = 5000;
const [banner, curtain, reason, codeField, button] = ["#banner", "#curtain", "#reason", "#code", "button"].map(
  (selector) => document.querySelector(selector),
);
const purpose = location.pathname.endsWith("/watch") ? "watch" : "play";
// For each tab and page, so that a reload comes back to its own table.
const WHEREABOUTS = `whereabouts ${location.pathname}${location.search}`;

let code = location.hash.slice(1);
let farewell = "";
let decoder;

const terminal = await openTerminal();
const connection = new Connection({
  entry: () => ({ purpose, code: code.slice(0, 200) }),
  query() {
    const table = (new URLSearchParams(location.search).get("table") ?? "").slice(0, 200);
    const where = JSON.parse(sessionStorage.getItem(WHEREABOUTS)) ?? { table };
    return { purpose, width: terminal.cols, height: terminal.rows, ...where };
  },
  onEntered() {
    // The cookies have taken its place, and the address bar may be on show.
    code = "";
    history.replaceState(null, "", location.pathname + location.search);
  },
  onOpen() {
    [farewell, decoder] = ["", new TextDecoder()];
    sendSize();
  },
  onOutput: (data) => terminal.write(withPlainSuits(decoder.decode(data, { stream: true }))),
  onCutOff(failures) {
    const words = failures < LONG_GONE ? "Reconnecting…" : "Reconnecting… The room does not answer. Your seat is kept.";
    if (curtain.hidden) banner.textContent = words;
    else drawCurtain(words);
    banner.hidden = !curtain.hidden;
    document.body.classList.add("cut-off");
    document.title = "Reconnecting - holecard";
  },
  onRefused: (words) => drawCurtain(words, "Come in", { asksForCode: true }),
  onEnded(ending) {
    sessionStorage.removeItem(WHEREABOUTS);
    // Any farewell is still among what the terminal has yet to read.
    terminal.write("", () => {
      const label = ending.code === TURNED_AWAY ? "Try again" : "Come back in";
      drawCurtain(ending.reason || farewell || "You have left the room.", label);
    });
  },
});
const type = (text) => connection.type(text);
const keyboard = new Keyboard(terminal, type);

function sendSize() {
  connection.send("resize", { width: terminal.cols, height: terminal.rows });
}

function drawCurtain(words, label = "", { asksForCode = false } = {}) {
  [reason.textContent, button.textContent, document.title] = [words, label, "holecard"];
  [curtain.hidden, banner.hidden, button.hidden, codeField.hidden] = [false, true, !label, !asksForCode];
  keyboard.follow(null);
  terminal.blur();
}

// A new screen's first signal comes with its first picture.
function showScreen() {
  if (curtain.hidden && !document.body.classList.contains("cut-off")) return;
  curtain.hidden = banner.hidden = true;
  document.body.classList.remove("cut-off");
  document.title = document.title.replace("Reconnecting - ", "");
  terminal.focus();
}

function note(words) {
  [banner.textContent, banner.hidden] = [words, false];
  setTimeout(() => (banner.hidden ||= banner.textContent === words), NOTE_MS);
}

function hearSignal(signal) {
  if ("whereabouts" in signal) {
    showScreen();
    sessionStorage.setItem(WHEREABOUTS, JSON.stringify(signal.whereabouts));
    keyboard.follow(signal.typing);
  }
  if (signal.download) download(signal.download).catch(() => note("The download failed. Try again."));
  farewell = signal.farewell ?? farewell;
}

async function download(format) {
  const answer = await post(`hands/${format}`);
  if (!answer.ok) return note(await answer.text());
  const link = document.createElement("a");
  link.download = answer.headers.get("Content-Disposition").split('"')[1];
  link.href = URL.createObjectURL(await answer.blob());
  link.click();
  note(`${link.download} is in your downloads.`);
}

// The newer way to copy is only for pages that came by HTTPS.
function copy(base64) {
  const text = new TextDecoder().decode(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  document.execCommand("copy");
  removeEventListener("copy", fill);
}

terminal.onData(type);
terminal.onResize(sendSize);
terminal.onBell(ring);
terminal.onTitleChange((title) => (document.title = title || "holecard"));
terminal.parser.registerOscHandler(SIGNAL, (json) => (hearSignal(JSON.parse(json)), true));
terminal.parser.registerOscHandler(COPY, (data) => (copy(data.split(";")[1]), true));
scrollOnSwipe(terminal, type);

curtain.addEventListener("submit", (event) => {
  event.preventDefault();
  // They may have pasted the whole link.
  code = codeField.value.split("#").at(-1).trim() || code;
  codeField.value = "";
  drawCurtain("Connecting…");
  connection.open();
});
// Opening a new link in this tab changes only what follows the #.
addEventListener("hashchange", () => location.reload());
try {
  // A browser that blocks cookies refuses this too.
  sessionStorage.getItem(WHEREABOUTS);
  connection.open();
} catch {
  drawCurtain("The room knows you by a cookie. Allow cookies for this site, and reload.");
}
