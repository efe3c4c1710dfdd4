/** The result of a race, and the proof that its deal was fixed in advance. */
import { useEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { counted, raceTime, signed } from "../app/words.js";
import { connection } from "../net/connection.js";
import { Icon } from "./icon.js";
import { Name } from "./name.js";

/** @param {{standings: Wire.Standing[], goal: number}} props */
export const Standings = ({ standings, goal }) =>
  html`<table class="list standings" aria-label="Standings">
    <thead class="unseen">
      <tr><th>Place</th><th>Player</th><th>Progress and time</th></tr>
    </thead>
    <tbody>
      ${standings.map(
        (row) =>
          html`<tr class=${row.id === connection.player?.id ? "mine" : ""}>
            <td class="place"><span data-place=${row.place}>${row.place}</span></td>
            <td class="grow">
              <${Name} player=${row} among=${standings} linked />
              <small>
                ${counted(row.moves, "move")}${row.undos > 0 && ` · ${counted(row.undos, "undo")}`}
                ${row.aided && " · aided"}
                ${row.rating && html`${" · "}<${RatingChange} change=${row.rating} />`}
              </small>
            </td>
            <td class="figure">
              <b>${row.won ? raceTime(row.ms) : `${row.progress} / ${goal}`}</b>
              <small>${row.won ? "cleared" : raceTime(row.ms)}</small>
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
      ? html`<span class="good"><${Icon} name="check" />Deal verified</span>`
      : digest
        ? html`<b class="bad">This deal does not match its commitment</b>`
        : "Deal not checked in this browser";
  return html`<details class="commitment">
    <summary>${verdict}</summary>
    <p>
      Before the start, the server committed to the hash <code>${commitment}</code>. It has now
      revealed the seed <code>${seed}</code>. If the seed gives that hash, the deal was fixed in advance.
    </p>
  </details>`;
}
