/** How to play Pyramid. */
import { t } from "../../app/language.js";
import { RANK_KEYS } from "../../table/cards.js";

/** @type {Lesson} */
export const lesson = {
  steps: [
    [
      "8H* + 5C* =13",
      t("Pairs that make 13"),
      t(
        "Tap a card and then its partner, or drag one onto the other. An Ace is 1, a Jack 11 and a Queen 12. A King goes alone.",
      ),
    ],
    [
      "4D/9S* JH*",
      t("Only free cards"),
      t("A card is free when both cards that overlap it have gone. Clear all 28 to win."),
    ],
    [
      "?,6C* + 7D* =13",
      t("Three passes through the stock"),
      t(
        "The top cards of the stock and the waste pair too. Tap the arrow to draw. The waste can be turned over twice.",
      ),
    ],
  ],
  tips: [
    t("Pick a card. Its free partners turn blue, and its covered partners gold."),
    t("Pair two cards of the pyramid before you spend one from the stock."),
    t("A card can never pair with one that it covers, so save its other partners for it."),
    t("Undo costs only time. If you run out of passes, go back and try the other partner."),
  ],
  keys: [
    [RANK_KEYS, t("Jump to the next card of that rank")],
    [t("Space##the key"), t("Pick a card, and then its partner")],
    [t("Esc##the key"), t("Let go")],
    ["D", t("Draw from the stock")],
  ],
};
