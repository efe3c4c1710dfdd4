/** One gesture is one action: the second half of a double tap presses nothing.
 * It would repeat a request, or land on whatever the first half brought under the finger. */

const WITHIN_MS = 350;
const WITHIN_PX = 24;
const CONTROLS = "button, a, summary, label, [type=checkbox], dialog";

let touch = { x: 0, y: 0, at: -Infinity };
let touchedTwice = false;
/** @type {Element | null} */
let pressed = null;

// A click counts a mouse's presses in `detail`, but Safari does not count a finger's.
/** @param {PointerEvent} event */
function press({ pointerType, x, y, timeStamp: at }) {
  const near = Math.hypot(x - touch.x, y - touch.y) < WITHIN_PX;
  touchedTwice = pointerType === "touch" && near && at - touch.at < WITHIN_MS;
  touch = { x, y, at };
}

/** @param {MouseEvent} event */
function click(event) {
  const target = /** @type {Element} */ (event.target);
  // The table has double taps of its own, and text in a field is selected by one.
  if (target.closest(".table, select, input:not([type=checkbox])")) return void (pressed = null);
  const control = target.closest(CONTROLS);
  const second = event.detail > 1 || (event.detail === 1 && touchedTwice);
  if (!second) pressed = control;
  else if (control && !(control === pressed && control.closest("[data-repeats]"))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** Controls that are meant to be pressed in quick succession lie within `data-repeats`. */
export function ignoreDoubleTaps() {
  addEventListener("pointerdown", press, { capture: true });
  addEventListener("click", click, { capture: true });
}
