// Typing, and when a phone's keyboard opens.
//
// A phone's keyboard does not send keys. It rewrites the text of a field: Korean builds each syllable in
// several steps, and a suggestion replaces a word. The terminal's own handling of that drops and doubles
// letters. So all text goes into the terminal's hidden field, and each change to it is sent as backspaces
// and new letters.

import { cellAt } from "./terminal.js";

const BACKSPACE = "\x7f";
// Reload, the address bar, paste, zoom and tabs stay the browser's.
const BROWSERS_KEYS = /^[rlvtw=+\-0-9]$/i;

export class Keyboard {
  #terminal;
  #field;
  #send;
  #sent = "";
  #isComposing = false;
  // The screen's field that has the keyboard, if any.
  #typing = null;

  constructor(terminal, send) {
    [this.#terminal, this.#field, this.#send] = [terminal, terminal.textarea, send];
    this.#field.inputMode = "none";
    this.#field.setAttribute("autocomplete", "off");
    const takeOver = (type, handle) =>
      terminal.element.addEventListener(type, (event) => {
        if (handle(event) !== false) event.stopPropagation();
      }, true);
    takeOver("keydown", (event) => this.#pressed(event));
    takeOver("keypress", () => {});
    takeOver("compositionstart", () => void (this.#isComposing = true));
    takeOver("compositionupdate", () => {});
    takeOver("compositionend", () => {
      this.#isComposing = false;
      this.#changed();
    });
    takeOver("input", () => this.#changed());
    // The terminal sends a paste, marked as one. It must not be typed as well.
    terminal.element.addEventListener("paste", (event) => event.preventDefault(), true);
    this.#field.addEventListener("blur", () => this.#forget());
    terminal.element.closest("main").addEventListener("click", (event) => this.#tapped(event));
  }

  // Returns false for a key that is the terminal's to send.
  #pressed(event) {
    const isText = [...event.key].length === 1 && (!event.ctrlKey || event.altKey);
    const isComposed = event.isComposing || event.keyCode === 229 || event.key === "Dead";
    const isBrowsers = event.metaKey || /^F\d/.test(event.key) || (event.ctrlKey && BROWSERS_KEYS.test(event.key));
    if (isText || isComposed || isBrowsers || (event.key === "Backspace" && this.#field.value)) return true;
    if (!["Shift", "Control", "Alt", "AltGraph", "CapsLock"].includes(event.key)) this.#forget();
    return false;
  }

  #changed() {
    const [before, now] = [[...this.#sent], [...this.#field.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    this.#sent = this.#field.value;
    const added = now.slice(same).join("").replaceAll("\n", "\r").replaceAll("\u00a0", " ");
    this.#send(BACKSPACE.repeat(before.length - same) + added);
    // At the table each letter is a move, which no later correction may play again.
    if ((!this.#typing && !this.#isComposing) || added.includes("\r")) this.#forget();
  }

  #forget() {
    this.#field.value = this.#sent = "";
    this.#isComposing = false;
  }

  // An empty field is there to be typed in. One that holds a suggestion waits for a tap.
  follow(typing) {
    const before = this.#typing;
    this.#typing = typing;
    if (!typing) this.#open(false);
    else if (typing.is_empty && !before) this.#open(true);
  }

  #tapped(event) {
    const tap = cellAt(this.#terminal, event.clientX, event.clientY);
    if (this.#typing && isWithin(this.#typing.cells, tap)) this.#open(true, { again: true });
    else this.#terminal.focus();
  }

  // A phone looks at the mode only when the field gets the focus.
  #open(isOpen, { again = false } = {}) {
    const mode = isOpen ? "text" : "none";
    if (mode === this.#field.inputMode && !again) return;
    this.#field.inputMode = mode;
    if (matchMedia("(any-pointer: coarse)").matches) this.#field.blur();
    this.#terminal.focus();
  }
}

// With a row to spare each way, since a finger is taller than a line.
function isWithin([left, top, width, height], [column, row]) {
  return column >= left && column < left + width && row >= top - 1 && row <= top + height;
}
