/** The time at each quarter of the way, against the winner's run or else the player's best. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { raceTime } from "../app/words.js";
import { useApi } from "../net/api.js";

const QUARTERS = [1, 2, 3, 4];

/** @typedef {{code: string, id: string}} Run */
/** @typedef {{goal: number, own: Run, other?: Run, title: string}} Props */

/** The runs are fetched only for a player who asks. @param {Props} props */
export function Splits(props) {
  const [open, setOpen] = useState(false);
  return html`<details class="splits" onToggle=${() => setOpen(true)}>
    <summary>${props.title}</summary>
    ${open && html`<${Times} ...${props} />`}
  </details>`;
}

/** @param {Props} props */
function Times({ goal, own, other = own, title }) {
  const [ours, past] = [
    useApi(`replays/${own.code}/frames`),
    useApi(other.code === own.code ? null : `replays/${other.code}/frames`),
  ];
  const theirs = other.code === own.code ? ours : past;
  // The other run may be a daily that is still sealed, and the player's own times stand without it.
  if (!ours.data || !(theirs.data || theirs.problem))
    return html`<p class="note">${ours.problem?.message ?? t("Loading…")}</p>`;
  /** @param {Wire.Frames | undefined} frames @param {Run} run @param {number} mark */
  const reached = (frames, run, mark) =>
    frames?.players.find(({ id }) => id === run.id)?.steps.find(({ progress }) => progress >= mark)
      ?.ms;
  const rows = QUARTERS.map((quarter) => {
    const progress = Math.ceil((goal * quarter) / QUARTERS.length);
    const [mine, rival] = [
      reached(ours.data, own, progress),
      reached(theirs.data, other, progress),
    ];
    const gap = other === own || mine == null || rival == null ? null : mine - rival;
    return html`<tr>
      <th scope="row">${t("{progress} of {goal}", { progress, goal })}</th>
      <td class="figure">${mine == null ? "–" : raceTime(mine)}</td>
      <td class="figure ${gap && gap < 0 ? "good" : "note"}">
        ${gap === null ? "" : (gap < 0 ? "−" : "+") + raceTime(Math.abs(gap))}
      </td>
    </tr>`;
  });
  return html`<table class="list" aria-label=${title}><tbody>${rows}</tbody></table>
    ${theirs.problem && html`<p class="note">${theirs.problem.message}</p>`}`;
}
