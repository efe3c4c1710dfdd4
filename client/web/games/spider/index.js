/** Spider: the stock deals onto the piles, and a whole run in one suit leaves by itself. */
import { t } from "../../app/language.js";
import { COMMA } from "../../app/words.js";
import { FACE_DOWN, RANKS, isFaceUp, suitName } from "../../table/cards.js";
import { piles } from "../piles/index.js";
import { layoutOf } from "../piles/layout.js";
import { shapeOf } from "../piles/shape.js";
import { namesOf, runLength, sizeOf, topOf, withPiles } from "../piles/view.js";
import { lesson } from "./lesson.js";

/** @typedef {Wire.PilesView} View */

const PILES = 10;
const FULL_STOCK = 50;
const RUNS = 8;

/** @param {View} view */
const tableau = (view) => namesOf(view, "t").map((name) => view.named[name]);

/** @param {View} view */
function canDeal(view) {
  const sizes = tableau(view).map(sizeOf);
  const cards = sizes.reduce((sum, size) => sum + size);
  return view.named.s.down > 0 && (sizes.every(Boolean) || cards < PILES);
}

/** @param {View} view */
function afterDeal(view) {
  const dealt = tableau(view).map(({ down, up }, i) => [`t${i}`, { down, up: [...up, FACE_DOWN] }]);
  const s = { down: view.named.s.down - PILES, up: [] };
  return withPiles(view, { ...Object.fromEntries(dealt), s });
}

/** @param {View} view @param {Wire.Fits} fits */
function withRunTakenOff(view, fits) {
  const name = namesOf(view, "t").find((it) => runLength(view.named[it], fits) === RANKS.length);
  const home = namesOf(view, "f").find((it) => !sizeOf(view.named[it]));
  if (!name || !home) return view;
  const { down, up } = view.named[name];
  return withPiles(view, {
    [name]: { down, up: up.slice(0, -RANKS.length) },
    [home]: { down: 0, up: up.slice(-RANKS.length).reverse() },
  });
}

/** @param {View} view @param {string} letter */
const topsOf = (view, letter) =>
  namesOf(view, letter)
    .map((name) => topOf(view.named[name]))
    .filter(isFaceUp);

/** How many cards lie on the next higher card of their suit. @param {Wire.PileView} pile */
const linksIn = ({ up }) =>
  up.filter(
    (card, i) => isFaceUp(card) && up[i - 1] === RANKS[RANKS.indexOf(card[0]) + 1] + card[1],
  ).length;

/** @type {Family<View>} */
export const family = {
  ...piles,
  viewAfter(view, move, fits) {
    const after = move === "d" ? afterDeal(view) : piles.viewAfter(view, move);
    return after && withRunTakenOff(after, fits);
  },
  likelyMoves: (view, fits) => [
    ...piles.likelyMoves(view, fits).filter((move) => move[0] === "t"),
    ...(canDeal(view) ? ["d"] : []),
  ],
  progress: (view) =>
    tableau(view).reduce((sum, pile) => sum + linksIn(pile), piles.progress(view)),
  drawsBlind: (view) => tableau(view).some((pile) => topOf(pile) === FACE_DOWN),
  layout: layoutOf({ stock: PILES, runsGoHome: true, shades: true }),
  whyNot: ({ place, card }) =>
    place === "s" && card ? t("Fill every empty pile before you deal.") : undefined,
  style: { ...piles.style, "--hand-height": "150px" },
  shape(numbers) {
    const [stock, runs] = numbers.slice(-2);
    return shapeOf(numbers.slice(0, -2), { hand: stock / FULL_STOCK, home: runs / RUNS });
  },
  moveName: (view, move) => (move === "d" ? t("deal a row") : piles.moveName(view, move)),
  turnedUp: (before, after) =>
    after.named.s.down < before.named.s.down ? topsOf(after, "t") : piles.turnedUp(before, after),
  remark: (after, _, before) =>
    topsOf(after, "f")
      .slice(topsOf(before, "f").length)
      .map((king) => t("finished a run of {suit}", { suit: suitName(king[1]) }))
      .join(COMMA),
  lesson,
};
