/** How to play Klondike. */
import { t } from "../../app/language.js";
import { PILE_KEYS, RIGHT_CLICK_TIP } from "../piles/index.js";

/** @type {Lesson} */
export const lesson = {
  steps: [
    [
      "?,8H*,7C > ?,TD,9S",
      t("Build down, red on black"),
      t(
        "A card goes on one that is a rank higher, in the other colour, with all that lie on it. Only a King fills an empty pile.",
      ),
    ],
    [
      "? > 4C+JH+6D*",
      t("Draw from the stock"),
      t(
        "Tap the stock, and play the top card of the waste. When the stock is empty, tap its place to go round again.",
      ),
    ],
    [
      "AH 2H 3H",
      t("Send every card home"),
      t(
        "Foundations go up in suit from the Ace. Each card turned over in the piles or sent home is a point of progress.",
      ),
    ],
  ],
  tips: [
    t("Tap a card for its best place, or drag it. Tap it again for the next place."),
    t("Turn face-down cards first, starting with the deepest piles."),
    t("Empty a pile only when a King is ready for it."),
    t(
      "Drawing three, each card that you take from the waste changes which others come up next time.",
    ),
    t("Collect sends home every card that is safe. A won position plays itself out."),
    RIGHT_CLICK_TIP,
  ],
  keys: [
    ["D", t("Draw from the stock")],
    ["W", t("Jump to the waste")],
    ...PILE_KEYS,
    ["C", t("Collect")],
  ],
  sizes: {
    klondike: t("The stock turns one card at a time, and goes round as often as you like."),
    "klondike-3": t("The stock turns three cards at a time, and goes round as often as you like."),
  },
};
