/** The solver's account of a run, above its board: one sentence, and the moves drawn on the cards. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { labelled } from "../app/words.js";
import { ArrowKey } from "./arrows.js";

/** @typedef {import("./arrows.js").Arrow & {label: string}} NamedArrow */

/** The move that was played at the turning point, and one that wins.
 * @param {Wire.Analysed} analysis @param {import("./turning-point.js").TurningPoint} point */
export function arrowsAt({ lost_at, foreseeable }, { played, line }) {
  const wins = line.steps[0]?.move;
  /** @type {NamedArrow[]} */
  const arrows = [];
  if (played && played !== wins) {
    const kind = lost_at == null ? "played" : "loses";
    arrows.push({ move: played, kind, label: t("Move played") });
  }
  const label = foreseeable ? t("Better move") : t("Winning move");
  return wins
    ? [...arrows, /** @type {NamedArrow} */ ({ move: wins, kind: "wins", label })]
    : arrows;
}

/**
 * @param {object} props
 * @param {ReturnType<typeof import("./use-analysis.js").useAnalysis>} props.answer
 * @param {unknown} props.verdict
 * @param {boolean} props.isUnproven Whether later positions may have had a win that was not found.
 * @param {NamedArrow[]} props.arrows
 * @param {(move: string) => string} props.moveName
 * @param {unknown} props.children What the reader can do next.
 */
export function Analysis({ answer, verdict, isUnproven, arrows, moveName, children }) {
  const { analysis, refusal, percent, askAgain } = answer;
  const looking = t("The solver is looking…");
  return html`<section class="panel analysis" aria-label=${t("Analysis")}>
    <div>
      <p role="status">
        ${analysis ? html`<b>${verdict}</b>` : !refusal && looking}
        ${isUnproven && html` <span class="note">${t("The solver found no win after that, but there may be one.")}</span>`}
      </p>
      ${refusal && html`<p role="alert">${refusal}</p>`}
      ${!analysis && !refusal && html`<progress aria-label=${looking} max="100" value=${percent ?? 0} />`}
      <div class="moves" aria-live="polite">
        ${arrows.map(
          ({ kind, label, move }) =>
            html`<p><${ArrowKey} kind=${kind} />${labelled(label, moveName(move))}</p>`,
        )}
      </div>
    </div>
    <div class="actions">
      ${refusal && html`<button onClick=${askAgain}>${t("Ask again")}</button>`}
      ${children}
    </div>
  </section>`;
}
