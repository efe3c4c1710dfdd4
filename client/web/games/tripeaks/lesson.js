/** How to play TriPeaks. */
import { t } from "../../app/language.js";
import { RANK_KEYS } from "../../table/cards.js";

/** @type {Lesson} */
export const lesson = {
  steps: [
    [
      "6S* 7H 8C*",
      t("One up or one down"),
      t("Tap an uncovered card that is one rank from the waste card. Suits don’t matter."),
    ],
    [
      "QD KS AH 2C",
      t("Build a chain"),
      t(
        "Each card you play becomes the waste card. King and Ace are neighbours, so chains go round.",
      ),
    ],
    [
      "? 4D",
      t("Draw when you must"),
      t("Tap the stock for a new waste card. It has 23 cards and one pass. Clear all 28 to win."),
    ],
  ],
  tips: [
    t("Look for the longest chain before you play its first card."),
    t("Of two equal plays, take the one that turns a card over."),
    t("Keep the three peaks about level, so that more cards stay open."),
    t("Undo costs only time. If the stock runs out, go back and try the other branch."),
  ],
  keys: [
    [RANK_KEYS, t("Play that rank; of several, choose and press Enter")],
    ["D", t("Draw from the stock")],
  ],
};
