/** Reads a TriPeaks view, and foresees what a move does to it. */
import { FACE_DOWN, fitsOn, isFaceUp } from "../../table/cards.js";
import { numbers } from "../../table/moves.js";

/** @typedef {Wire.TriPeaksView} View */

/** @param {View} view @param {Wire.Change} change @returns {View} */
export function changed(view, { slots, waste, stock }) {
  return {
    ...view,
    slots: Object.assign([...view.slots], slots),
    waste: waste ?? view.waste,
    stock: stock ?? view.stock,
  };
}

/** @param {View} view @param {string} move */
export const movedCard = (view, move) => (move[0] === "p" ? view.slots[numbers(move)[0]] : null);

/** @param {View} view @param {string} move */
export function viewAfter(view, move) {
  const [slot] = numbers(move);
  const taken = move === "d" ? { stock: view.stock - 1 } : { slots: { [slot]: null } };
  return changed(view, { ...taken, waste: movedCard(view, move) ?? FACE_DOWN });
}

/** @param {View} view @param {Wire.Fits} fits */
export function likelyMoves(view, fits) {
  const plays = view.slots.flatMap((card, slot) =>
    isFaceUp(card) && fitsOn(fits, card, view.waste) ? [`p${slot}`] : [],
  );
  return view.stock && view.slots.some(Boolean) ? [...plays, "d"] : plays;
}

/** @param {View} view */
export const drawsBlind = (view) => view.waste === FACE_DOWN;

/** @param {View} view */
export const cardsHome = (view) => view.slots.filter((card) => !card).length;

/** @param {number} chain @param {View} before @param {View} after */
export const chainAfter = (chain, before, after) =>
  before.stock === after.stock ? Math.max(0, chain + cardsHome(after) - cardsHome(before)) : 0;

/** @param {View} before @param {View} after */
export const turnedUp = (before, after) =>
  after.slots.filter((_, slot) => before.slots[slot] === FACE_DOWN).filter(isFaceUp);
