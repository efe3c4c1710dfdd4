/** Cards arranged as a picture, away from any table. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { Card } from "./card.js";

/** Spaces part the piles, and slashes part rows that overlap. Commas join the cards of a pile, and
 * plus signs those of a fan. A * lights a card up, _ is an empty place, > an arrow, … a gap.
 * A + by itself, and =13, write a sum.
 * @param {{piles: string}} props */
export function Picture({ piles }) {
  return html`<div class="picture">
    <div>${piles.split("/").map((row) => html`<div class="picture-row">${row.split(" ").map(pile)}</div>`)}</div>
  </div>`;
}

/** @param {string} text */
function pile(text) {
  if (text === ">") return html`<span class="arrow" aria-hidden="true" />`;
  if (/^[…+=]/.test(text)) return html`<span class="etc">${text.replace("=", "= ")}</span>`;
  if (text === "_") return html`<span class="spot" role="img" aria-label=${t("empty place")} />`;
  const card = (/** @type {string} */ it) =>
    html`<${Card} card=${it.replace("*", "")} mark=${it.endsWith("*") ? "fits" : undefined} />`;
  return html`<div class=${text.includes("+") ? "picture-fan" : undefined}>${text.split(/[,+]/).map(card)}</div>`;
}
