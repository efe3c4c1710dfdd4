/** Reads views and moves, and applies the changes that the server sends. */
import { RANKS, SUITS } from "./cards.js";

/** @param {Wire.View} view @param {Wire.Change} change @returns {Wire.View} */
export function changed(view, change) {
  if (view.kind === "tripeaks") {
    const { waste = view.waste, stock = view.stock } = change;
    return { ...view, slots: Object.assign([...view.slots], change.slots), waste, stock };
  }
  const piles = view.piles.map((pile, i) => {
    const news = change.piles?.[i];
    return news ? { down: news.down, up: [...pile.up.slice(0, news.keep), ...news.add] } : pile;
  });
  return { ...view, piles, foundations: Object.assign([...view.foundations], change.foundations) };
}

/** Where a move starts and ends: "t3.5-t7" is t3.5 and t7. @param {string} move */
export function ends(move) {
  const [from, to = "waste"] = move.split("-");
  return { from, to };
}

/** The numbers in one end of a move: "t3.5" is 3 and 5. @param {string} end */
export const numbers = (end) => end.slice(1).split(".").map(Number);

/** The card that a move picks up. @param {Wire.View} view @param {string} move */
export function movedCard(view, move) {
  const { from } = ends(move);
  const [place, index] = numbers(from);
  if (view.kind === "tripeaks") return from[0] === "p" ? view.slots[place] : null;
  if (from[0] !== "t") return from[0] === "f" ? from.slice(1) : null;
  const { down, up } = view.piles[place];
  return up.at(index === undefined ? -1 : index - down) ?? null;
}

/** @param {Wire.Yukon} view @param {number} place */
export function nextOnFoundation({ foundations }, place) {
  const top = foundations[place];
  const rank = RANKS[top ? RANKS.indexOf(top[0]) + 1 : 0];
  return rank && rank + SUITS[Math.floor((place * SUITS.length) / foundations.length)];
}

/** How many cards are out of play: cleared from the peaks, or on the foundations.
 * @param {Wire.View} view */
export function cardsHome(view) {
  if (view.kind === "tripeaks") return view.slots.filter((card) => !card).length;
  return view.foundations.reduce((sum, top) => sum + (top ? RANKS.indexOf(top[0]) + 1 : 0), 0);
}

/** The length of the TriPeaks chain after one view has become another.
 * @param {number} chain @param {Wire.View} before @param {Wire.View} after */
export function chainAfter(chain, before, after) {
  if (before.kind !== "tripeaks" || after.kind !== "tripeaks") return 0;
  if (before.stock !== after.stock) return 0;
  return Math.max(0, chain + cardsHome(after) - cardsHome(before));
}
