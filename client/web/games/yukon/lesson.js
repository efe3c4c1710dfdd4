/** How to play Yukon. */
import { t } from "../../app/language.js";
import { PILE_KEYS, RIGHT_CLICK_TIP } from "../piles/index.js";

/** @type {Lesson} */
export const lesson = {
  steps: [
    [
      "9S,8H,7C",
      t("Build down, red on black"),
      t(
        "A card goes on one that is a rank higher, in the other colour. Only a King fills an empty pile.",
      ),
    ],
    [
      "?,5H*,JC,2D > ?,QH,KD,6S",
      t("Any face-up card moves"),
      t(
        "It takes everything on top of it along, in order or not. Tap for the best place, or drag.",
      ),
    ],
    [
      "AH 2H 3H",
      t("Send every card home"),
      t(
        "Foundations go up in suit from the Ace. Each card turned over or sent home is a point of progress.",
      ),
    ],
  ],
  tips: [
    t(
      "Hold a card, or tap one that cannot move. Cards that fit on it turn gold, and cards that it fits on turn blue.",
    ),
    t("Turn face-down cards first, starting with the deepest piles."),
    t("Empty a pile only when a King is ready for it."),
    t("Don’t hurry cards home: you may need them to build on. You can drag one back."),
    t("Collect sends home every card that is safe. A won position plays itself out."),
    RIGHT_CLICK_TIP,
  ],
  keys: [...PILE_KEYS, ["C", t("Collect")]],
  sizes: {
    yukon: t("One deck in 7 piles, with 4 foundations."),
    "double-yukon": t("Two decks in 10 piles, with 8 foundations."),
    "triple-yukon": t("Three decks in 13 piles, with 12 foundations."),
    "quadruple-yukon": t("Four decks in 16 piles, with 16 foundations."),
  },
};
