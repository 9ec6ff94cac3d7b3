// The terminal that textual-serve ships, sized so that a whole table fits the window.

const FONT = "Roboto Mono";
// A cell, as parts of the font's size.
const CELL = { width: 0.6, height: 1.32 };
// Columns and rows: the upright table, the least for the wide one, and the most before letters grow instead.
const UPRIGHT = [48, 30], SMALLEST = [80, 24], ROOMY_ROWS = 41;
const ROOM_COLOUR = "#101216";

export async function openTerminal() {
  const build = window.onload;
  window.onload = null;
  // The cells are measured once, and must be measured in the right font.
  await document.fonts.load(`16px "${FONT}"`).catch(() => {});
  const { terminal } = takeSession(build);
  terminal.options.theme = { background: ROOM_COLOUR };
  const fit = () => fitToWindow(terminal);
  window.onresize = fit;
  visualViewport.addEventListener("resize", fit);
  visualViewport.addEventListener("scroll", fit);
  fit();
  return terminal;
}

// textual.js exports nothing. It builds a session when the page loads, and connects it once, with no way to
// try again. So the session is caught as it is built, and the parts that are not wanted are left idle.
function takeSession(build) {
  const idleAddon = { activate() {}, dispose() {} };
  const idle = { webglAddon: idleAddon, weblinksAddon: idleAddon, socket: { send() {} }, connect() {}, fit() {} };
  let session;
  Object.defineProperty(Object.prototype, "websocket_url", {
    configurable: true,
    set() {
      session = this;
      for (const [name, value] of Object.entries(idle)) {
        Object.defineProperty(session, name, { get: () => value, set() {} });
      }
    },
  });
  // It would act on a query such as ?ping=URL.
  const address = location.href;
  history.replaceState(null, "", location.pathname);
  try {
    build();
  } finally {
    history.replaceState(null, "", address);
    delete Object.prototype.websocket_url;
  }
  return session;
}

function fitToWindow(terminal) {
  // A pinch only magnifies.
  if (visualViewport.scale > 1.01) return;
  const { width, height, offsetTop } = visualViewport;
  Object.assign(document.querySelector("main").style, { top: `${offsetTop}px`, height: `${height}px` });
  // A keyboard takes rows away, but leaves the letters as they are.
  const [across, down] = [width, Math.max(height, document.documentElement.clientHeight)];
  const sizeFor = (columns, rows) => Math.min(across / columns / CELL.width, down / rows / CELL.height);
  const isUpright = down > across || screen.height > screen.width;
  const [columns] = isUpright ? UPRIGHT : SMALLEST;
  const wanted = isUpright
    ? Math.min(sizeFor(UPRIGHT[0], down > across ? UPRIGHT[1] : 1), 20)
    : Math.min(sizeFor(...SMALLEST), Math.max(15, sizeFor(120, ROOMY_ROWS)));
  // Cells are whole pixels of the device, so the size that fits is found by trying.
  let size = Math.ceil(wanted * 4) / 4;
  do {
    terminal.options.fontSize = size;
    size -= 0.25;
  } while (size > 5 && cellOf(terminal).width * columns > across);
  const cell = cellOf(terminal);
  terminal.resize(Math.max(2, Math.floor(width / cell.width)), Math.max(1, Math.floor(height / cell.height)));
}

function cellOf(terminal) {
  const { width, height } = terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
  return { width: width / terminal.cols, height: height / terminal.rows };
}

// The column and row under a point of the window, from 0.
export function cellAt(terminal, x, y) {
  const { left, top } = terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
  const { width, height } = cellOf(terminal);
  return [Math.floor((x - left) / width), Math.floor((y - top) / height)];
}

// A phone would draw suits as emoji, in colours of its own. The mark asks for plain text.
export function withPlainSuits(text) {
  return text.replace(/[♠♥♦♣]/g, "$&\uFE0E");
}
