/** The first three of a finished tournament. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { Name } from "../parts/name.js";
import { isKnockout, pointsText, scoreOf, tieBreak } from "./words.js";

export const STEPS = 3;

/** Those who share a place stand equally high. @param {{tournament: Wire.Tournament, linked?: boolean}} props */
export function Podium({ tournament, linked }) {
  const best = tournament.standings.slice(0, STEPS);
  if (!best.some(({ progress }) => progress)) {
    return html`<p class="ranking-note">${t("Nobody scored, so there is no winner.")}</p>`;
  }
  /** @param {Wire.Entrant} entrant */
  function caption(entrant) {
    if (!isKnockout(tournament)) return pointsText(entrant.points);
    return entrant.out
      ? t("Reached round {round}", { round: entrant.out })
      : scoreOf(entrant, tournament);
  }
  return html`<ol class="podium" aria-label=${t("Podium")}>
    ${best.map(
      (entrant) =>
        html`<li key=${entrant.id} data-place=${entrant.place}>
          <${Name} player=${entrant} among=${tournament.namesakes} linked=${linked} />
          <small>
            ${caption(entrant)}
            ${entrant.tie_broken && html`<br />${t("Tie-break: {run}", { run: tieBreak(entrant) })}`}
          </small>
          <b>${entrant.place}</b>
        </li>`,
    )}
  </ol>`;
}
