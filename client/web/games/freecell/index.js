/** FreeCell: every card is face up, and the room in the cells says how long a run can move. */
import { t } from "../../app/language.js";
import { fitsOn } from "../../table/cards.js";
import { ends } from "../../table/moves.js";
import { piles } from "../piles/index.js";
import { layoutOf } from "../piles/layout.js";
import { shapeOf } from "../piles/shape.js";
import { namesOf, sizeOf, sourceOf, topOf } from "../piles/view.js";
import { cellsFor } from "./cells.js";
import { lesson } from "./lesson.js";

/** How many cards a move would carry, and how many it has room for.
 * @param {Wire.PilesView} view @param {string} move */
function load(view, move) {
  const { pile, keep } = sourceOf(view, move);
  const empty = (/** @type {string} */ letter) =>
    namesOf(view, letter).filter((name) => name !== ends(move).to && !sizeOf(view.named[name]));
  return { cards: pile.up.length - keep, room: (empty("c").length + 1) << empty("t").length };
}

/** @type {Family<Wire.PilesView>} */
export const family = {
  ...piles,
  likelyMoves: (view, fits) =>
    piles.likelyMoves(view, fits).filter((move) => {
      const { cards, room } = load(view, move);
      return move[0] !== "f" && cards <= room;
    }),
  layout: layoutOf({ showsFits: true }),
  whyNot({ id, card, pile, pinned }, view, fits) {
    if (!card || pile === undefined || pinned) return undefined;
    const [best] = namesOf(view, "t")
      .filter((name) => name !== `t${pile}` && fitsOn(fits, card, topOf(view.named[name])))
      .map((name) => load(view, `${id}-${name}`))
      .sort((a, b) => b.room - a.room);
    if (!best || best.cards <= best.room) return undefined;
    return t("That run has {cards} cards, and there is room to move {room}.", best);
  },
  cellsFor,
  sendKeys: { f: "c" },
  collects: true,
  shape(numbers) {
    const [cells, home] = numbers.slice(-2);
    return shapeOf(numbers.slice(0, -2), { hand: cells / 4, home: home / 52 });
  },
  lesson,
};
