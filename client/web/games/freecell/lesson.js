/** How to play FreeCell. */
import { t } from "../../app/language.js";
import { PILE_KEYS, RIGHT_CLICK_TIP } from "../piles/index.js";

/** @type {Lesson} */
export const lesson = {
  steps: [
    [
      "KD,8H*,7C > 2C,9S",
      t("Build down, red on black"),
      t(
        "A card goes on one that is a rank higher, in the other colour. Any card fills an empty pile.",
      ),
    ],
    [
      "QC* _ _ _",
      t("Four cells, one card each"),
      t(
        "Park a card to reach the one beneath. A run can move one card more than there are empty cells, and each empty pile doubles that.",
      ),
    ],
    [
      "AH 2H 3H",
      t("Send every card home"),
      t(
        "Foundations go up in suit from the Ace, and nothing comes back. Each card sent home is a point of progress.",
      ),
    ],
  ],
  tips: [
    t("Tap a card for its best place, or drag it. A card with nowhere else to go takes a cell."),
    t("Nothing is hidden, so look first. Find the Aces and twos, and plan how to dig them out."),
    t("Hold a card. Cards that fit on it turn gold, and cards that it fits on turn blue."),
    t("Keep the cells empty when you can. An empty pile is worth more than a cell."),
    t("Collect sends home every card that is safe. A won position plays itself out."),
    RIGHT_CLICK_TIP,
  ],
  keys: [...PILE_KEYS, ["F", t("Put the card in a free cell")], ["C", t("Collect")]],
  sizes: {
    freecell: t("Deals are numbered as in Microsoft FreeCell, so game 11982 cannot be won."),
  },
};
