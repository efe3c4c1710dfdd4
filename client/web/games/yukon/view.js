/** Yukon has a view of its own, which is told here as named piles. */
import { RANKS, SUITS } from "../../table/cards.js";
import { changedPile, namesOf } from "../piles/view.js";

/** @typedef {Wire.YukonView} View */

/** @param {View} view @param {Wire.Change} change @returns {View} */
export const changed = (view, change) => ({
  ...view,
  piles: view.piles.map((pile, i) => changedPile(pile, change.piles?.[i])),
  foundations: Object.assign([...view.foundations], change.foundations),
});

/** @param {View} view @returns {Wire.PilesView} */
export function asNamed({ piles, foundations }) {
  const homes = foundations.map((top, i) => {
    const suit = SUITS[Math.floor((i * SUITS.length) / foundations.length)];
    const ranks = top ? [...RANKS.slice(0, RANKS.indexOf(top[0]) + 1)] : [];
    return [`f${suit}${i}`, { down: 0, up: ranks.map((rank) => rank + suit) }];
  });
  const named = Object.fromEntries([...piles.map((pile, i) => [`t${i}`, pile]), ...homes]);
  return { kind: "piles", named };
}

/** @param {Wire.PilesView} view @returns {View} */
export const fromNamed = (view) => ({
  kind: "yukon",
  piles: namesOf(view, "t").map((name) => view.named[name]),
  foundations: namesOf(view, "f").map((name) => view.named[name].up.at(-1) ?? null),
});
