/** Chooses among a card's places when it is tapped. */
import { fitsOn } from "../../table/cards.js";
import { movesFrom } from "../../table/intents.js";
import { ends, numbers } from "../../table/moves.js";

/** @param {Layout.Piece} piece @param {import("./view.js").Piles} view
 * @param {string[]} legal @param {Wire.Fits} fits */
export function bestMove(piece, view, legal, fits) {
  const moves = movesFrom(piece, legal);
  // A card comes back from a foundation only on purpose: by dragging, or by choosing its place.
  if (piece.pile === undefined) return undefined;
  const [source, index] = numbers(piece.id);
  const { down, up } = view.piles[source];
  const beneath = index ? (up[index - down - 1] ?? "?") : null;
  const settled = fitsOn(fits, piece.card ?? "", beneath);

  /** @param {string} move */
  const cost = (move) => {
    const { to } = ends(move);
    if (to === "f") return -1;
    const [target] = numbers(to);
    // Tapping a card that already has a place takes it round the others in turn.
    if (settled) return (target - source + view.piles.length) % view.piles.length;
    // Otherwise bury as little as possible, and never a card that could go home.
    return view.piles[target].down + (legal.includes(`${to}-f`) ? 100 : 0);
  };
  return moves.sort((a, b) => cost(a) - cost(b))[0];
}
