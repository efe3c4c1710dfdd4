/** Yukon, in every size: the plainest game of piles, with no stock and no cells. */
import { piles } from "../piles/index.js";
import { layoutOf } from "../piles/layout.js";
import { shapeOf } from "../piles/shape.js";
import { lesson } from "./lesson.js";
import { asNamed, changed, fromNamed } from "./view.js";

const layout = layoutOf({ comeBack: true, showsFits: true });

/** @type {Family<Wire.YukonView>} */
export const family = {
  ...piles,
  kind: "yukon",
  changed,
  viewAfter(view, move) {
    const after = piles.viewAfter(asNamed(view), move);
    return after && fromNamed(after);
  },
  likelyMoves: (view, fits) => piles.likelyMoves(asNamed(view), fits),
  layout: (view, ...rest) => layout(asNamed(view), ...rest),
  bestMove: (piece, view, ...rest) => piles.bestMove(piece, asNamed(view), ...rest),
  movedCard: (view, move) => piles.movedCard(asNamed(view), move),
  collects: true,
  cardsHome: (view) => piles.cardsHome(asNamed(view)),
  progress: (view) => piles.progress(asNamed(view)),
  shape: (numbers) => shapeOf(numbers),
  moveName: (view, move) => piles.moveName(asNamed(view), move),
  turnedUp: (before, after) => piles.turnedUp(asNamed(before), asNamed(after)),
  lesson,
};
