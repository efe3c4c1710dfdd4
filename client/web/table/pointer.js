/** Mouse and touch: tap, hold and drag. Two thumbs may tap at once. */
import { ALOFT, place } from "./sprites.js";

const DRAG_FROM_PX = 7;
const HOLD_MS = 450;
// A hurried tap slides a little, and is still a tap.
const FLICK = { ms: 220, px: 24 };
const DOUBLE_TAP = { ms: 450, px: 24 };

/** The end of the last tap, if it played a card. @type {PointerEvent | undefined} */
let played;

/** @param {import("./table.js").Table} table */
export function listenToPointers(table) {
  const { felt } = table;
  felt.addEventListener("pointerdown", (event) => {
    if (event.button || !table.playable) return;
    const piece = table.sprites.pieceAt(event.target);
    if (piece?.from || piece?.to) press(table, piece, event);
    else table.select(null);
  });
  // Assistive technology clicks without pressing.
  felt.addEventListener("click", (event) => {
    const piece = table.sprites.pieceAt(event.target);
    if (piece && !event.detail) table.tap(piece);
  });
  felt.addEventListener("contextmenu", (event) => table.playable && event.preventDefault());
}

/** The second half of a double tap would play whatever the first uncovered.
 * @param {PointerEvent} down */
const isSecondTap = (down) =>
  played &&
  down.timeStamp - played.timeStamp < DOUBLE_TAP.ms &&
  Math.hypot(down.clientX - played.clientX, down.clientY - played.clientY) < DOUBLE_TAP.px;

/** @param {import("./table.js").Table} table @param {Layout.Piece} piece @param {PointerEvent} down */
function press(table, piece, down) {
  const listening = new AbortController();
  const scrolled = table.root.scrollTop;
  /** @type {import("./sprites.js").Sprite[]} */
  let carried = [];
  let moved = false;
  const holding = setTimeout(() => table.hold(piece), HOLD_MS / 3);

  /** @param {PointerEvent} event */
  const shiftOf = (event) => ({
    x: event.clientX - down.clientX,
    y: event.clientY - down.clientY + table.root.scrollTop - scrolled,
  });

  /** @param {PointerEvent} event */
  function move(event) {
    const { x, y } = shiftOf(event);
    if (!moved && Math.hypot(x, y) > DRAG_FROM_PX) {
      moved = true;
      carried = table.groupOf(piece);
      table.hold(piece);
      for (const { element } of carried) element.classList.add("carried");
    }
    for (const { element, piece: at } of carried) {
      place(element, { ...at, x: at.x + x, y: at.y + y, z: 2 * ALOFT + at.z });
    }
  }

  /** @param {Layout.Piece} now @param {PointerEvent} event */
  function tap(now, event) {
    if (isSecondTap(down)) return;
    played = table.tap(now) && !now.rapid ? event : undefined;
  }

  /** @param {PointerEvent} event */
  function release(event) {
    listening.abort();
    clearTimeout(holding);
    for (const { element } of carried) element.classList.remove("carried");
    const shift = shiftOf(event);
    const ms = event.timeStamp - down.timeStamp;
    const flicked = ms < FLICK.ms && Math.hypot(shift.x, shift.y) < FLICK.px;
    // The board may have changed under the finger.
    const now = table.sprites.all.get(piece.id)?.piece;
    if (event.type === "pointerup" && now?.card === piece.card) {
      if (carried.length)
        table.drop(now, shift) || (flicked ? tap(now, event) : table.explain(now));
      else if (ms > HOLD_MS && now.place !== "s" && table.scene.family.picks) table.select(now);
      else if (!now.pinned || flicked || !moved) tap(now, event);
    }
    table.hold(null);
    // After the move, if there was one, has been drawn: the cards slide on from where they are.
    if (carried.length) requestAnimationFrame(() => table.draw());
  }

  for (const [type, listener] of Object.entries({ move, up: release, cancel: release })) {
    const hear = (/** @type {Event} */ event) =>
      event instanceof PointerEvent && event.pointerId === down.pointerId && listener(event);
    addEventListener(`pointer${type}`, hear, { signal: listening.signal });
  }
}
