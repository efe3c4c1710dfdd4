/** Klondike: piles that are fed from a stock, one card or three at a time. */
import { t } from "../../app/language.js";
import { FACE_DOWN, cardName, isFaceUp } from "../../table/cards.js";
import { piles } from "../piles/index.js";
import { layoutOf } from "../piles/layout.js";
import { shapeOf } from "../piles/shape.js";
import { sizeOf, topOf, withPiles } from "../piles/view.js";
import { lesson } from "./lesson.js";

const FULL_STOCK = 24;
const WASTE_SHOWN = 3;

/** @param {Wire.PilesView} view @param {number} draws */
function afterDraw(view, draws) {
  const { s, w } = view.named;
  if (!s.down) return withPiles(view, { s: { down: sizeOf(w), up: [] }, w: { down: 0, up: [] } });
  const drawn = Math.min(draws, s.down);
  const up = [...w.up, ...Array(drawn).fill(FACE_DOWN)].slice(-WASTE_SHOWN);
  const waste = { down: sizeOf(w) + drawn - up.length, up };
  return withPiles(view, { s: { down: s.down - drawn, up: [] }, w: waste });
}

/** @type {Family<Wire.PilesView>} */
export const family = {
  ...piles,
  viewAfter: (view, move, fits) =>
    move === "d" ? afterDraw(view, fits.draws ?? 1) : piles.viewAfter(view, move),
  likelyMoves(view, fits) {
    const { s, w } = view.named;
    return [...piles.likelyMoves(view, fits), ...(s.down || sizeOf(w) ? ["d"] : [])];
  },
  drawsBlind: (view) => topOf(view.named.w) === FACE_DOWN,
  layout: layoutOf({ stock: Infinity, comeBack: true }),
  collects: true,
  style: { ...piles.style, "--hand-height": "150px" },
  shape(numbers) {
    const [stock, waste, home] = numbers.slice(-3);
    return shapeOf(numbers.slice(0, -3), { hand: (stock + waste) / FULL_STOCK, home: home / 52 });
  },
  moveName(view, move) {
    if (move !== "d") return piles.moveName(view, move);
    return view.named.s.down ? t("draw##from the stock") : t("turn the waste over");
  },
  remark(after, move) {
    const top = topOf(after.named.w);
    return isFaceUp(top) && !/^[tf]/.test(move)
      ? t("waste is {card}", { card: cardName(top) })
      : "";
  },
  lesson,
};
