/** One card as a picture, away from any table. */
import { html } from "../app/html.js";
import { faceSvg } from "./art.js";
import { cardName, isFaceUp } from "./cards.js";

/** @param {{card: string, mark?: string}} props */
export function Card({ card, mark }) {
  const drawing = { __html: isFaceUp(card) ? faceSvg(card, "full") : "" };
  return html`<span class="card ${isFaceUp(card) ? `suit-${card[1]}` : "back"}" role="img"
    aria-label=${cardName(card)} data-mark=${mark} dangerouslySetInnerHTML=${drawing} />`;
}
