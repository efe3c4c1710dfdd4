/** Chooses among a card's places when it is tapped. */
import { fitsOn } from "../../table/cards.js";
import { movesFrom } from "../../table/intents.js";
import { ends } from "../../table/moves.js";
import { cardsOf, joins, namesOf, runLength, sourceOf, topOf } from "./view.js";

/** The kinds of place, best first. A lone card takes a cell before it fills an empty pile. */
const ORDER = ["home", "run", "card", "gap", "cell", "last gap"];

/** @param {Layout.Piece} piece @param {Wire.PilesView} view
 * @param {string[]} legal @param {Wire.Fits} fits @returns {string | undefined} */
export function bestMove(piece, view, legal, fits) {
  const moves = movesFrom(piece, legal);
  // A card comes back from a foundation only on purpose: by dragging, or by choosing its place.
  if (piece.home || !moves.length || moves[0] === "d") return moves.find((move) => move === "d");
  const { name, pile, keep } = sourceOf(view, moves[0]);
  const card = pile.up[keep];
  const piles = namesOf(view, "t");
  const beneath = cardsOf(pile)[pile.down + keep - 1] ?? null;
  const settled = name[0] === "t" && fitsOn(fits, card, beneath);
  const inRun = settled && beneath && joins(fits, card, beneath);

  /** @param {string} to */
  function kindOf(to) {
    if (to[0] !== "t") return to === "f" ? "home" : "cell";
    const top = topOf(view.named[to]);
    if (top) return inRun || joins(fits, card, top) ? "run" : "card";
    // Moving a whole pile to an empty one changes nothing.
    if (name[0] === "t" && !beneath) return "";
    return card[0] === "K" || keep < pile.up.length - 1 ? "gap" : "last gap";
  }

  /** Among places of one kind. @param {string} to */
  function cost(to) {
    const target = view.named[to];
    if (!target) return 0;
    // Tapping a card that already has a place takes it round the others in turn.
    if (settled) return (piles.indexOf(to) - piles.indexOf(name) + piles.length) % piles.length;
    // Otherwise make the longest run, bury as little as possible, and never a card that could go home.
    const run = fits.run_suits && kindOf(to) === "run" ? runLength(target, fits) : 0;
    return target.down - 20 * run + (legal.includes(`${to}-f`) ? 500 : 0);
  }

  return moves
    .map((move) => ({
      move,
      kind: ORDER.indexOf(kindOf(ends(move).to)),
      cost: cost(ends(move).to),
    }))
    .filter(({ kind }) => kind >= 0)
    .sort((a, b) => a.kind - b.kind || a.cost - b.cost)[0]?.move;
}
