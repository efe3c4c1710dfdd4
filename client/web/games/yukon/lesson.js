/** How to play Yukon. */
import { PILE_KEYS } from "../piles/index.js";

/** @type {Lesson} */
export const lesson = {
  steps: [
    [
      "9S,8H,7C",
      "Build down, red on black",
      "A card goes on one that is a rank higher, in the other colour. Only a King fills an empty pile.",
    ],
    [
      "?,5H*,JC,2D > ?,QH,KD,6S",
      "Any face-up card moves",
      "It takes everything on top of it along, in order or not. Tap for the best place, or drag.",
    ],
    [
      "AH 2H 3H",
      "Send every card home",
      "Foundations go up in suit from the Ace. Each card turned over or sent home is a point of progress.",
    ],
  ],
  tips: [
    "Hold a card, or tap one that cannot move. Cards that fit on it turn gold, and cards that it fits on turn blue.",
    "Turn face-down cards first, starting with the deepest piles.",
    "Empty a pile only when a King is ready for it.",
    "Don’t hurry cards home: you may need them to build on. You can drag one back.",
    "Collect sends home every card that is safe. A won position plays itself out.",
  ],
  keys: [...PILE_KEYS, ["C", "Collect"]],
  sizes: {
    yukon: "One deck in 7 piles, with 4 foundations.",
    "double-yukon": "Two decks in 10 piles, with 8 foundations.",
    "triple-yukon": "Three decks in 13 piles, with 12 foundations.",
    "quadruple-yukon": "Four decks in 16 piles, with 16 foundations.",
  },
};
