/** Reads a Pyramid view, and foresees what a move does to it. */
import { FACE_DOWN, fitsOn, isFaceUp } from "../../table/cards.js";
import { sizeOf, topOf, withPiles } from "../piles/view.js";

/** @typedef {Wire.PilesView} View */

/** From the tip, row by row. */
export const SLOTS = [1, 2, 3, 4, 5, 6, 7].flatMap((length, row) =>
  Array.from({ length }, (_, column) => ({ row, column })),
);

/** @param {View} view @param {string} name */
export const cardAt = (view, name) => (view.named[name] ? topOf(view.named[name]) : null);

/** @param {View} view @param {number} slot */
export const isFree = (view, slot) =>
  [1, 2].every((step) => !cardAt(view, `p${slot + SLOTS[slot].row + step}`));

/** @param {View} view */
export const canDraw = ({ named: { s, w }, redeals }) =>
  Boolean(sizeOf(s) || (redeals && sizeOf(w)));

/** @param {View} view */
export const cardsHome = (view) => SLOTS.filter((_, slot) => !cardAt(view, `p${slot}`)).length;

/** @param {Wire.PileView} pile */
const withoutTop = (pile) => ({ down: sizeOf(pile) - 1, up: [] });

/** @param {View} view @param {string} move @returns {View} */
export function viewAfter(view, move) {
  const { s, w } = view.named;
  if (move !== "d") {
    const taken = move.split("-").map((name) => [name, withoutTop(view.named[name])]);
    return withPiles(view, Object.fromEntries(taken));
  }
  const top = topOf(s);
  if (top) return withPiles(view, { s: withoutTop(s), w: { down: sizeOf(w), up: [top] } });
  const turned = withPiles(view, { s: { down: sizeOf(w), up: [] }, w: s });
  return { ...turned, redeals: (view.redeals ?? 0) - 1 };
}

/** @param {View} view @param {Wire.Fits} fits */
export function likelyMoves(view, fits) {
  if (cardsHome(view) === SLOTS.length) return [];
  const slots = SLOTS.flatMap((_, slot) => (isFree(view, slot) ? [`p${slot}`] : []));
  const open = [...slots, "s", "w"].flatMap((name) => {
    const card = cardAt(view, name);
    return isFaceUp(card) ? [{ name, card }] : [];
  });
  const moves = open.flatMap(({ name, card }, i) => {
    if (fits.alone?.includes(card[0])) return [name];
    const partners = open.slice(i + 1).filter((other) => fitsOn(fits, card, other.card));
    return partners.map((other) => `${name}-${other.name}`);
  });
  return canDraw(view) ? [...moves, "d"] : moves;
}

/** @param {View} view */
export const drawsBlind = (view) => cardAt(view, "s") === FACE_DOWN;
