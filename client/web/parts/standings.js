/** The result of a race, and the proof that its deal was fixed in advance. */
import { useEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { parts, plural, t } from "../app/language.js";
import { raceTime, signed } from "../app/words.js";
import { connection } from "../net/connection.js";
import { Icon } from "./icon.js";
import { Name } from "./name.js";

/** @typedef {{standings: Wire.Standing[], goal: number}} Props */

/** The player and the best of the others, until all are asked for, so that what follows is in view.
 * @param {Props & {mine: Wire.Standing}} props */
export function BriefStandings({ standings, goal, mine }) {
  const [isWhole, setWhole] = useState(standings.length <= 3);
  const rival = standings.find((row) => row !== mine);
  const rows = standings.filter((row) => isWhole || row === mine || row === rival);
  return html`<div class="brief-standings">
    <${Standings} standings=${standings} goal=${goal} rows=${rows} />
    ${
      standings.length > 3 &&
      html`<button class="link" aria-expanded=${isWhole} onClick=${() => setWhole(!isWhole)}>
        ${t("All {count} players", { count: standings.length })}
      </button>`
    }
  </div>`;
}

/** @param {Props & {rows?: Wire.Standing[]}} props */
export const Standings = ({ standings, goal, rows = standings }) =>
  html`<table class="list standings" aria-label=${t("Standings")}>
    <thead class="unseen">
      <tr><th>${t("Place")}</th><th>${t("Player")}</th><th>${t("Progress and time")}</th></tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr class=${row.id === connection.player?.id ? "mine" : ""}>
            <td class="place"><span data-place=${row.place}>${row.place}</span></td>
            <td class="grow">
              <${Name} player=${row} among=${standings} linked />
              <small>
                ${plural(row.moves, "{count} move", "{count} moves")}
                ${row.undos > 0 && ` · ${plural(row.undos, "{count} undo", "{count} undos")}`}
                ${row.aided && ` · ${t("aided")}`}
                ${row.rating && html`${" · "}<${RatingChange} change=${row.rating} />`}
              </small>
            </td>
            <td class="figure">
              <b>${row.won ? raceTime(row.ms) : t("{progress} / {goal}##a figure in a table", { progress: row.progress, goal })}</b>
              <small>${row.won ? t("cleared") : raceTime(row.ms)}</small>
            </td>
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {{change: Wire.RatingChange}} props */
export const RatingChange = ({ change: { before, after, provisional } }) =>
  html`<span class="rating-change">
    ${after}${provisional && "?"} <b class=${after < before ? "bad" : "good"}>${signed(after - before)}</b>
  </span>`;

/** @param {{variant: string, seed: string, commitment: string}} props */
export function Commitment({ variant, seed, commitment }) {
  const [digest, setDigest] = useState("");
  useEffect(() => {
    const text = new TextEncoder().encode(`samedeal/1/commit/${variant}/${seed}`);
    // Browsers offer crypto.subtle only over HTTPS and on localhost.
    crypto.subtle?.digest("SHA-256", text).then((hash) => {
      setDigest([...new Uint8Array(hash)].map((n) => n.toString(16).padStart(2, "0")).join(""));
    });
  }, [variant, seed]);
  const verdict =
    digest === commitment
      ? html`<span class="good"><${Icon} name="check" />${t("Deal verified")}</span>`
      : digest
        ? html`<b class="bad">${t("This deal does not match its commitment")}</b>`
        : t("Deal not checked in this browser");
  return html`<details class="commitment">
    <summary>${verdict}</summary>
    <p>
      ${parts(
        "Before the start, the server committed to the hash {hash}. It has now revealed the seed {seed}. If the seed gives that hash, the deal was fixed in advance.",
        { hash: html`<code>${commitment}</code>`, seed: html`<code>${seed}</code>` },
      )}
    </p>
  </details>`;
}
