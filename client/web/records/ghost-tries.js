/** The people who raced a ghost, and how they did. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { localDay, runText } from "../app/words.js";
import { gameNamed, gameTitle } from "../net/games.js";
import { Name } from "../parts/name.js";

/** @param {{tries: Wire.GhostTry[]}} props */
export const GhostTries = ({ tries }) =>
  html`<ul class="rows">
    ${tries.map(
      (it) =>
        html`<li>
          <div class="grow">
            <${Name} player=${it.player} among=${tries.map(({ player }) => player)} linked />
            <small>
              ${gameTitle(it.variant)}
              ${it.finished !== false && ` · ${runText(it, gameNamed(it.variant)?.goal ?? 0)}`}
              ${` · ${localDay(it.at)}`}
            </small>
          </div>
          <${Verdict} ...${it} />
        </li>`,
    )}
  </ul>`;

/** @param {Wire.GhostTry} attempt */
function Verdict({ code, finished, beat, tied }) {
  if (finished === false) return html`<span class="note">${t("Not finished")}</span>`;
  const text = beat ? t("Beat it##they beat the ghost") : tied ? t("Dead heat") : t("Fell short");
  return html`<a class=${beat ? "good" : ""} href="/replay/${code}">${text}</a>`;
}
