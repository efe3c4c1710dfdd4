/** How to play Spider. */
import { PILE_KEYS } from "../piles/index.js";

/** @type {Lesson} */
export const lesson = {
  steps: [
    [
      "?,7S*,6S > ?,9H,8H",
      "Build down, in any suit",
      "A card goes on any that is a rank higher, but only a run in one suit moves together. Anything fills an empty pile.",
    ],
    [
      "?+?+? > 9S,4H* JH,KS*",
      "Deal a row when you must",
      "Tap the stock to put a card on every pile. There are five deals, and no pile may be empty.",
    ],
    [
      "KS+QS+JS … 3S+2S+AS",
      "Finish eight runs",
      "A run from King to Ace in one suit flies home. Progress counts cards turned over, and cards joined in suit.",
    ],
  ],
  tips: [
    "Tap a card for its best place, in its own suit if there is one, or drag it.",
    "A shaded card cannot move until the cards on it have gone.",
    "An empty pile is the best tool that you have. Use it to sort runs into suits.",
    "Tidy up before you deal, as each deal buries every run.",
  ],
  keys: [["D", "Deal a row"], ...PILE_KEYS],
  sizes: {
    "spider-1": "One suit: every run in order moves together.",
    "spider-2": "Two suits: spades and hearts.",
    "spider-4": "All four suits: the hardest.",
  },
};
