/** Lets a card lie in whichever cell it was put in. A move names no cell, and fills the server's
 * first empty one, so the table changes the order in which it shows the empty cells. */
import { namesOf, sizeOf } from "../piles/view.js";

/** @type {NonNullable<Family<Wire.PilesView>["cellsFor"]>} */
export function cellsFor(view, shown = namesOf(view, "c"), target) {
  const isEmpty = (/** @type {string} */ name) => !sizeOf(view.named[name]);
  const filled = namesOf(view, "c").find(isEmpty);
  const chosen = target?.place ?? shown.find(isEmpty);
  if (!filled || !chosen) return shown;
  return shown.map((name) => (name === filled ? chosen : name === chosen ? filled : name));
}
