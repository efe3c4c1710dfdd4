/** How to play TriPeaks. */
import { RANK_KEYS } from "../../table/cards.js";

/** @type {Lesson} */
export const lesson = {
  steps: [
    [
      "6S* 7H 8C*",
      "One up or one down",
      "Tap an uncovered card that is one rank from the waste card. Suits don’t matter.",
    ],
    [
      "QD KS AH 2C",
      "Build a chain",
      "Each card you play becomes the waste card. King and Ace are neighbours, so chains go round.",
    ],
    [
      "? 4D",
      "Draw when you must",
      "Tap the stock for a new waste card. It has 23 cards and one pass. Clear all 28 to win.",
    ],
  ],
  tips: [
    "Look for the longest chain before you play its first card.",
    "Of two equal plays, take the one that turns a card over.",
    "Keep the three peaks about level, so that more cards stay open.",
    "Undo costs only time. If the stock runs out, go back and try the other branch.",
  ],
  keys: [
    [RANK_KEYS, "Play that rank; of several, choose and press Enter"],
    ["D", "Draw from the stock"],
  ],
};
