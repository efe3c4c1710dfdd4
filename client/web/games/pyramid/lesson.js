/** How to play Pyramid. */
import { RANK_KEYS } from "../../table/cards.js";

/** @type {Lesson} */
export const lesson = {
  steps: [
    [
      "8H* 5C* > KS*",
      "Pairs that make 13",
      "Tap a card and then its partner, or drag one onto the other. An Ace is 1, a Jack 11 and a Queen 12. A King goes alone.",
    ],
    [
      "4D/9S* JH*",
      "Only free cards",
      "A card is free when both cards that overlap it have gone. Clear all 28 to win.",
    ],
    [
      "6C* > 7D*",
      "Three passes through the stock",
      "The top cards of the stock and the waste pair too. Tap the arrow to draw. The waste can be turned over twice.",
    ],
  ],
  tips: [
    "Pick a card. Its free partners turn blue, and its covered partners gold.",
    "Pair two cards of the pyramid before you spend one from the stock.",
    "A card can never pair with one that it covers, so save its other partners for it.",
    "Undo costs only time. If you run out of passes, go back and try the other partner.",
  ],
  keys: [
    [RANK_KEYS, "Jump to the next card of that rank"],
    ["Space", "Pick a card, and then its partner"],
    ["Esc", "Let go"],
    ["D", "Draw from the stock"],
  ],
};
