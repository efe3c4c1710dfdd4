/** Foresees moves among piles, cells and foundations, so that they show before the server answers. */
import { fitsOn, isFaceUp } from "../../table/cards.js";
import { ends } from "../../table/moves.js";
import { namesOf, nextOnFoundation, runLength, sourceOf, topOf, withPiles } from "./view.js";

/** @typedef {Wire.PilesView} View */

/** @param {View} view @param {string} move */
export function viewAfter(view, move) {
  const { name, pile, keep } = sourceOf(view, move);
  const group = pile.up.slice(keep);
  const target = targetOf(view, ends(move).to, group[0]);
  if (!target) return undefined;
  const { down, up } = view.named[target];
  return withPiles(view, {
    [name]: { down: pile.down, up: pile.up.slice(0, keep) },
    [target]: { down, up: [...up, ...group] },
  });
}

/** Every move that fits, apart from a draw. A family leaves out those that it forbids.
 * @param {View} view @param {Wire.Fits} fits @returns {string[]} */
export function likelyMoves(view, fits) {
  const piles = namesOf(view, "t");
  /** @param {string} from @param {string} card @param {string} source */
  const onto = (from, card, source) =>
    piles
      .filter((name) => name !== source && fitsOn(fits, card, topOf(view.named[name])))
      .map((name) => `${from}-${name}`);

  const moves = Object.entries(view.named).flatMap(([name, pile]) => {
    const top = topOf(pile);
    if (!isFaceUp(top)) return [];
    if (name[0] === "f") return onto(`f${top}`, top, name);
    const home = targetOf(view, "f", top) ? [`${name}-f`] : [];
    if (name[0] !== "t") return [...home, ...onto(name, top, name)];
    const cell = targetOf(view, "c", top) ? [`${name}-c`] : [];
    const first = pile.up.length - runLength(pile, fits);
    const runs = pile.up.flatMap((card, i) =>
      i < first ? [] : onto(`${name}.${pile.down + i}`, card, name),
    );
    return [...home, ...cell, ...runs];
  });
  return [...new Set(moves)];
}

/** A move names a cell or a foundation only by its kind, and means the first that will do.
 * @param {View} view @param {string} to @param {string} card */
function targetOf(view, to, card) {
  if (to === "c") return namesOf(view, to).find((name) => !topOf(view.named[name]));
  if (to === "f") return namesOf(view, to).find((name) => nextOnFoundation(view, name) === card);
  return to;
}
