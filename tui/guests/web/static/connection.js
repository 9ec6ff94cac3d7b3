// The line to the room. It comes back by itself, unless the room has said no or goodbye.
// tui/guests/web/messages.py declares what is sent on it.

const COME_BACK = 1;
const RETRY_MS = [250, 500, 1000, 1000, 2000, 2000, 3000];
const PING_EVERY_MS = 5000, ANSWER_WITHIN_MS = 4000, ENTER_WITHIN_MS = 30000;
const LONGEST_TYPING = 4096;

// Under the page's own policy of no referrers, some browsers would hide the origin too.
export function post(address, more = {}) {
  return fetch(address, { method: "POST", referrerPolicy: "same-origin", ...more });
}

export class Connection {
  #page;
  #socket = null;
  #failures = 0;
  #retry = null;
  #watchdog = null;

  // The page gives: entry() and query(), which say who and where, and on… handlers for what happens.
  constructor(page) {
    this.#page = page;
    setInterval(() => this.#check(), PING_EVERY_MS);
    // A phone that was locked may hold a socket that is long dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("online", () => this.#check());
  }

  async open() {
    clearTimeout(this.#retry);
    this.#retry = null;
    try {
      const body = new URLSearchParams(this.#page.entry());
      const answer = await post("enter", { body, signal: AbortSignal.timeout(ENTER_WITHIN_MS) });
      // Anything else comes from a proxy that cannot reach the room.
      if ([400, 403, 429].includes(answer.status)) return this.#page.onRefused(await answer.text());
      if (answer.status !== 204) return this.#comeBack();
    } catch {
      return this.#comeBack();
    }
    this.#page.onEntered();
    const address = new URL(`socket?${new URLSearchParams(await this.#page.query())}`, location);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#page.onOpen();
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = () => this.#comeBack();
    this.#expectAnswer(ENTER_WITHIN_MS);
  }

  #hear(data) {
    clearTimeout(this.#watchdog);
    this.#watchdog = null;
    if (typeof data !== "string") return this.#page.onOutput(data);
    const [kind, ending] = JSON.parse(data);
    if (kind === "pong") this.#failures = 0;
    else if (ending.code === COME_BACK) this.#comeBack();
    else {
      this.#drop();
      this.#page.onEnded(ending);
    }
  }

  #check() {
    if (this.#retry && this.#failures > 1) this.open();
    else if (this.send("ping", "")) this.#expectAnswer(ANSWER_WITHIN_MS);
  }

  #expectAnswer(withinMs) {
    this.#watchdog ??= setTimeout(() => this.#comeBack(), withinMs);
  }

  #drop() {
    clearTimeout(this.#watchdog);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = this.#watchdog = null;
  }

  #comeBack() {
    this.#drop();
    this.#page.onCutOff(this.#failures);
    this.#retry = setTimeout(() => this.open(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
  }

  // What is sent while the line is down is dropped: it was meant for a table that has since moved on.
  send(kind, value) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket.send(JSON.stringify([kind, value]));
    return isOpen;
  }

  type(text) {
    const letters = [...text];
    while (letters.length) this.send("stdin", letters.splice(0, LONGEST_TYPING).join(""));
  }
}
