/** What the solver can say of a TriPeaks run, which is short enough to search whole. */
import { html } from "../../app/html.js";
import { counted } from "../../app/words.js";

/** @param {FindingsProps} props */
export function Findings({ analysis, goal, link, children }) {
  const { max_cleared, lost_at, needless_draws, longest_chain } = analysis;
  return html`
    ${max_cleared != null && html`<dt>Cards that could be cleared</dt><dd>${max_cleared} of ${goal}</dd>`}
    ${lost_at != null && html`<dt>The move that lost it</dt><dd>${link(lost_at)}</dd>`}
    ${children}
    ${longest_chain != null && html`<dt>Longest chain</dt><dd>${counted(longest_chain, "card")}</dd>`}
    ${
      needless_draws &&
      html`<dt>Moves that drew past a playable card</dt>
      <dd>${needless_draws.length ? needless_draws.map(link) : "none"}</dd>`
    }`;
}
