// A swipe scrolls, as a mouse's wheel does. A tap needs nothing: the browser makes it a click.

import { cellAt } from "./terminal.js";

const WHEEL_UP = 64, WHEEL_DOWN = 65;
// The screens scroll this far for each notch of a wheel.
const ROWS_A_NOTCH = 2;

export function scrollOnSwipe(terminal, send) {
  let start, reached;
  const listen = (type, handle) =>
    terminal.element.addEventListener(type, ({ touches }) => {
      if (touches.length === 1) handle(cellAt(terminal, touches[0].clientX, touches[0].clientY));
    }, { capture: true, passive: true });
  listen("touchstart", (cell) => ([start, reached] = [cell, cell[1]]));
  listen("touchmove", ([, row]) => {
    const notches = Math.trunc((row - reached) / ROWS_A_NOTCH);
    reached += notches * ROWS_A_NOTCH;
    const notch = `\x1b[<${notches > 0 ? WHEEL_UP : WHEEL_DOWN};${start[0] + 1};${start[1] + 1}M`;
    send(notch.repeat(Math.abs(notches)));
  });
}
