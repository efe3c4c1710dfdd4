/** What the games of piles share. A family starts from this, and replaces what it does otherwise. */
import { t } from "../../app/language.js";
import { RANK_KEYS, cardName } from "../../table/cards.js";
import { ends, numbers } from "../../table/moves.js";
import { likelyMoves, viewAfter } from "./forecast.js";
import { bestMove } from "./taps.js";
import { cardsHome, changed, movedCard, progress, turnedUp } from "./view.js";

/** @param {Wire.PilesView} view @param {string} move */
function moveName(view, move) {
  const card = movedCard(view, move);
  if (!card) return move;
  const { to } = ends(move);
  const values = { card: cardName(card) };
  if (to === "f") return t("{card} to its foundation", values);
  if (to === "c") return t("{card} to a cell", values);
  return t("{card} to pile {number}", { ...values, number: numbers(to)[0] + 1 });
}

/** The keys that every game of piles has. @type {Lesson["keys"]} */
export const PILE_KEYS = [
  [RANK_KEYS, t("Jump to the next card of that rank")],
  [t("Space##the key"), t("Pick a card up, or put it down here")],
  [t("Esc##the key"), t("Let go")],
];

export const RIGHT_CLICK_TIP = t(
  "Right-click a card to send it home, or the felt to send every card that can go.",
);

export const piles = {
  kind: /** @type {const} */ ("piles"),
  changed,
  viewAfter,
  likelyMoves,
  bestMove,
  movedCard,
  picks: true,
  // The result waits while the last cards fly home.
  style: { "--narrow-score": "72px", "--win-delay": "1.9s", "--table-ratio": "1.05" },
  cardsHome,
  progress,
  moveName,
  turnedUp,
};
