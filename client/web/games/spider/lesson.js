/** How to play Spider. */
import { t } from "../../app/language.js";
import { PILE_KEYS } from "../piles/index.js";

/** @type {Lesson} */
export const lesson = {
  steps: [
    [
      "?,7S*,6S > ?,9H,8H",
      t("Build down, in any suit"),
      t(
        "A card goes on any that is a rank higher, but only a run in one suit moves together. Anything fills an empty pile.",
      ),
    ],
    [
      "?+?+? > 9S,4H* JH,KS*",
      t("Deal a row when you must"),
      t(
        "Tap the stock to put a card on every pile. There are five deals, and no pile may be empty.",
      ),
    ],
    [
      "KS+QS+JS … 3S+2S+AS",
      t("Finish eight runs"),
      t(
        "A run from King to Ace in one suit flies home. Progress counts cards turned over, and cards joined in suit.",
      ),
    ],
  ],
  tips: [
    t("Tap a card for its best place, in its own suit if there is one, or drag it."),
    t("A shaded card cannot move until the cards on it have gone."),
    t("An empty pile is the best tool that you have. Use it to sort runs into suits."),
    t("Tidy up before you deal, as each deal buries every run."),
  ],
  keys: [["D", t("Deal a row")], ...PILE_KEYS],
  sizes: {
    "spider-1": t("One suit: every run in order moves together."),
    "spider-2": t("Two suits: spades and hearts."),
    "spider-4": t("All four suits: the hardest."),
  },
};
