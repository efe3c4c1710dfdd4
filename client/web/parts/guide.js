/** How to play a game, in pictures, with tips and keys. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { Picture } from "../table/picture.js";

const EVERY_GAME = [
  ["← → ↑ ↓", t("Move between cards")],
  [t("Enter##the key"), t("Play the card")],
  ["U", t("Undo")],
  ["R", t("Redo")],
  ["H", t("Hint")],
  ["F2", t("New deal")],
  ["? F1", t("How to play")],
];

/** @param {{lesson: Lesson}} props */
export function Guide({ lesson: { steps, tips, keys } }) {
  return html`<div class="guide">
    <ol class="steps">
      ${steps.map(
        ([picture, heading, text]) =>
          html`<li><${Picture} piles=${picture} /><h3>${heading}</h3><p>${text}</p></li>`,
      )}
    </ol>
    <div>
      <h3>${t("Tips")}</h3>
      <ul>${tips.map((tip) => html`<li>${tip}</li>`)}</ul>
    </div>
    <div>
      <h3>${t("Keys")}</h3>
      <dl class="keys">
        ${[...keys, ...EVERY_GAME].map(
          ([names, does]) =>
            html`<dt>${names.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${does}</dd>`,
        )}
      </dl>
    </div>
  </div>`;
}
