/** Reads a view of named piles, and applies the changes that the server sends.
 * A name's first letter says what the pile is: t a pile, s the stock, w the waste, c a cell,
 * f a foundation. A foundation that is kept for one suit names it next, as in "fH". */
import { FACE_DOWN, RANKS, SUITS, fitsOn, isFaceUp } from "../../table/cards.js";
import { ends } from "../../table/moves.js";

/** @typedef {Wire.PilesView} View */

/** @param {Wire.PileView} pile @param {Wire.PileChange} [change] @returns {Wire.PileView} */
export const changedPile = (pile, change) =>
  change ? { down: change.down, up: [...pile.up.slice(0, change.keep), ...change.add] } : pile;

/** @param {View} view @param {Wire.Change} change @returns {View} */
export function changed(view, { named, redeals }) {
  const piles = Object.entries(view.named).map(([name, pile]) => [
    name,
    changedPile(pile, named?.[name]),
  ]);
  return { ...view, named: Object.fromEntries(piles), redeals: redeals ?? view.redeals };
}

/** @param {View} view @param {Record<string, Wire.PileView>} piles @returns {View} */
export const withPiles = (view, piles) => ({ ...view, named: { ...view.named, ...piles } });

/** The piles of one kind, in order. @param {View} view @param {string} letter */
export const namesOf = (view, letter) =>
  Object.keys(view.named).filter((name) => name[0] === letter);

/** @param {Wire.PileView} pile */
export const sizeOf = ({ down, up }) => down + up.length;

/** From the bottom. @param {Wire.PileView} pile @returns {string[]} */
export const cardsOf = ({ down, up }) => [...Array(down).fill(FACE_DOWN), ...up];

/** @param {Wire.PileView} pile */
export const topOf = ({ down, up }) => up.at(-1) ?? (down ? FACE_DOWN : null);

/** The pile that a move takes from, and how many of its face-up cards stay.
 * @param {View} view @param {string} move */
export function sourceOf(view, move) {
  const [start, index] = ends(move).from.split(".");
  const name = namesOf(view, "f").find((home) => `f${topOf(view.named[home])}` === start) ?? start;
  const pile = view.named[name];
  return pile && { name, pile, keep: index ? Number(index) - pile.down : pile.up.length - 1 };
}

/** @param {View} view @param {string} move */
export function movedCard(view, move) {
  const source = sourceOf(view, move);
  return source?.pile.up[source.keep] ?? null;
}

/** @param {View} view @param {string} name @returns {string | undefined} */
export function nextOnFoundation(view, name) {
  const rank = RANKS[view.named[name].up.length];
  return rank && SUITS.includes(name[1]) ? rank + name[1] : undefined;
}

/** Whether a card moves as one with the card that it lies on.
 * @param {Wire.Fits} fits @param {string} card @param {string} beneath */
export const joins = (fits, card, beneath) =>
  isFaceUp(card) && fitsOn({ ...fits, suits: fits.run_suits ?? fits.suits }, card, beneath);

/** How many cards at the top of a pile can be picked up together.
 * @param {Wire.PileView} pile @param {Wire.Fits} [fits] */
export function runLength({ up }, fits) {
  if (!fits?.run_suits || !up.length) return up.length;
  return up.length - up.findLastIndex((card, i) => !i || !joins(fits, card, up[i - 1]));
}

/** @param {View} view */
export const cardsHome = (view) =>
  namesOf(view, "f").reduce((sum, name) => sum + sizeOf(view.named[name]), 0);

/** A card that a forecast has uncovered counts as turned up. @param {View} view */
export const progress = (view) =>
  namesOf(view, "t")
    .map((name) => view.named[name])
    .reduce(
      (sum, { down, up }) => sum - (up.length ? down : Math.max(0, down - 1)),
      cardsHome(view),
    );

/** @param {View} before @param {View} after */
export const turnedUp = (before, after) =>
  namesOf(after, "t")
    .filter((name) => after.named[name].down < before.named[name].down)
    .map((name) => after.named[name].up[0])
    .filter(isFaceUp);
