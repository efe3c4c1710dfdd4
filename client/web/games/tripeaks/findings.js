/** What the solver can say of a TriPeaks run, which is short enough to search whole. */
import { html } from "../../app/html.js";
import { plural, t } from "../../app/language.js";

/** @param {FindingsProps} props */
export function Findings({ analysis, goal, link }) {
  const { max_cleared, needless_draws, longest_chain } = analysis;
  return html`
    ${max_cleared != null && html`<dt>${t("Cards that could be cleared")}</dt><dd>${t("{progress} of {goal}", { progress: max_cleared, goal })}</dd>`}
    ${longest_chain != null && html`<dt>${t("Longest chain")}</dt><dd>${plural(longest_chain, "{count} card", "{count} cards")}</dd>`}
    ${
      needless_draws &&
      html`<dt>${t("Moves that drew past a playable card")}</dt>
      <dd>${needless_draws.length ? needless_draws.map(link) : t("none##no moves")}</dd>`
    }`;
}
