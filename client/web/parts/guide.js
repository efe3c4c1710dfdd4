/** How to play each game, in pictures, with tips and keys. */
import { html } from "../app/html.js";
import { isTriPeaks } from "../net/games.js";
import { Card } from "../table/card.js";

/**
 * In a picture, spaces part the piles, commas join the cards of one, and * lights a card up.
 * @typedef {{steps: [picture: string, heading: string, text: string][], tips: string[], keys: string[][]}} Lesson
 */

const RANK_KEYS = "A 2…9 0 J Q K";
const EVERY_GAME = [
  ["← → ↑ ↓", "Move between cards"],

  ["Enter", "Play the card"],
  ["U", "Undo"],
  ["R", "Redo"],
  ["H", "Hint"],
  ["?", "How to play"],
];

/** @type {Lesson} */
const TRIPEAKS = {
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

/** @type {Lesson} */
const YUKON = {
  steps: [
    [
      "9S,8H,7C",
      "Build down, red on black",
      "A card goes on one that is a rank higher, in the other colour. Only a King fills an empty pile.",
    ],
    [
      "?,5H*,JC,2D ?,QH,KD,6S",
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
  keys: [
    [RANK_KEYS, "Jump to the next card of that rank"],
    ["Space", "Pick a card up, or put it down here"],
    ["Esc", "Let go"],
    ["C", "Collect"],
  ],
};

/** @param {{variant: string}} props */
export function Guide({ variant }) {
  const { steps, tips, keys } = isTriPeaks(variant) ? TRIPEAKS : YUKON;
  return html`<div class="guide">
    <ol class="steps">
      ${steps.map(
        ([picture, heading, text]) =>
          html`<li><${Picture} piles=${picture} /><h3>${heading}</h3><p>${text}</p></li>`,
      )}
    </ol>
    <div>
      <h3>Tips</h3>
      <ul>${tips.map((tip) => html`<li>${tip}</li>`)}</ul>
    </div>
    <div>
      <h3>Keys</h3>
      <dl class="keys">
        ${[...keys, ...EVERY_GAME].map(
          ([names, does]) =>
            html`<dt>${names.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${does}</dd>`,
        )}
      </dl>
    </div>
  </div>`;
}

/** @param {{piles: string}} props */
function Picture({ piles }) {
  const card = (/** @type {string} */ text) =>
    html`<${Card} card=${text.slice(0, 2)} mark=${text.endsWith("*") ? "fits" : undefined} />`;
  return html`<div class="picture">
    ${piles.split(" ").map((pile) => html`<div>${pile.split(",").map(card)}</div>`)}
  </div>`;
}
