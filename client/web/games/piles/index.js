/** What the games of piles share. A family starts from this, and replaces what it does otherwise. */
import { cardName } from "../../table/cards.js";
import { ends, numbers } from "../../table/moves.js";
import { likelyMoves, viewAfter } from "./forecast.js";
import { layout, shape } from "./layout.js";
import { bestMove } from "./taps.js";
import { cardsHome, changed, movedCard, turnedUp } from "./view.js";

/** @param {import("./view.js").Piles} view @param {string} move */
function moveName(view, move) {
  const card = movedCard(view, move);
  if (!card) return move;
  const { to } = ends(move);
  return `${cardName(card)} to ${to === "f" ? "its foundation" : `pile ${numbers(to)[0] + 1}`}`;
}

export const piles = {
  changed,
  viewAfter,
  likelyMoves,
  layout,
  bestMove,
  movedCard,
  picks: true,
  // The result waits while the last cards fly home.
  style: { "--narrow-score": "72px", "--win-delay": "1.9s", "--table-ratio": "1.05" },
  cardsHome,
  shape,
  moveName,
  turnedUp,
};
