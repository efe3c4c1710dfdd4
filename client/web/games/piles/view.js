/** Reads a view of piles and foundations, and applies the changes that the server sends. */
import { RANKS, SUITS, isFaceUp } from "../../table/cards.js";
import { ends, numbers } from "../../table/moves.js";

/** What any game of piles has. A family's own view may hold more, such as a stock or cells.
 * @typedef {{piles: Wire.PileView[], foundations: (string | null)[]}} Piles */

/** @template {Piles} View @param {View} view @param {Wire.Change} change @returns {View} */
export function changed(view, change) {
  const piles = view.piles.map((pile, i) => {
    const news = change.piles?.[i];
    return news ? { down: news.down, up: [...pile.up.slice(0, news.keep), ...news.add] } : pile;
  });
  return { ...view, piles, foundations: Object.assign([...view.foundations], change.foundations) };
}

/** @param {Piles} view @param {string} move */
export function movedCard(view, move) {
  const { from } = ends(move);
  if (from[0] !== "t") return from[0] === "f" ? from.slice(1) : null;
  const [place, index] = numbers(from);
  const { down, up } = view.piles[place];
  return up.at(index === undefined ? -1 : index - down) ?? null;
}

/** @param {Piles} view @param {number} place */
export function nextOnFoundation({ foundations }, place) {
  const top = foundations[place];
  const rank = RANKS[top ? RANKS.indexOf(top[0]) + 1 : 0];
  return rank && rank + SUITS[Math.floor((place * SUITS.length) / foundations.length)];
}

/** @param {Piles} view */
export const cardsHome = ({ foundations }) =>
  foundations.reduce((sum, top) => sum + (top ? RANKS.indexOf(top[0]) + 1 : 0), 0);

/** @param {Piles} before @param {Piles} after */
export const turnedUp = (before, after) =>
  after.piles
    .filter(({ down }, i) => down < before.piles[i].down)
    .map(({ up }) => up[0])
    .filter(isFaceUp);
