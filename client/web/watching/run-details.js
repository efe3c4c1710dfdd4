/** More about a run, below its board: where the time went, and what else the solver found. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { raceTime } from "../app/words.js";
import { longestPauses } from "./turning-point.js";
import { dealVerdict } from "./verdict.js";

/** @param {{steps: Wire.Step[], onMove: (n: number) => void}} props */
export function Pauses({ steps, onMove }) {
  const pauses = longestPauses(steps);
  if (!pauses.length) return null;
  return html`<section class="panel stack" aria-label=${t("Where the time went")}>
    <h2>${t("Where the time went")}</h2>
    <div class="row">
      ${pauses.map(
        ({ n, ms }) =>
          html`<button onClick=${() => onMove(n)}>
            ${t("{time} before move {number}", { time: raceTime(ms), number: n })}
          </button>`,
      )}
    </div>
  </section>`;
}

/** @param {{family: Family, analysis: Wire.Analysed, goal: number, onMove: (n: number) => void, onLine: (line: Wire.Line) => void}} props */
export function Deal({ family: { Findings }, analysis, goal, onMove, onLine }) {
  const line = analysis.lines.find(({ origin }) => origin === "start");
  // The verdict on the run has then said all that is known.
  if (!line && !Findings) return null;
  const link = (/** @type {number} */ n) =>
    html`<button class="link" aria-label=${t("move {number}", { number: n })} onClick=${() => onMove(n)}>${n}</button>`;
  return html`<section class="panel stack" aria-label=${t("The deal")}>
    <h2>${t("The deal")}</h2>
    <p>${dealVerdict(analysis, goal)}</p>
    ${Findings && html`<dl class="facts"><${Findings} analysis=${analysis} goal=${goal} link=${link} /></dl>`}
    ${line && html`<div class="row"><button onClick=${() => onLine(line)}>${t("Winning line from the start")}</button></div>`}
  </section>`;
}
