/** A daily, weekly or monthly leaderboard, kept up to date while it is on show. */
import { useLayoutEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { raceTime } from "../app/words.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";
import { Name } from "../parts/name.js";

export const PAGE = 20;

/** Earlier answers stay up until the next arrives, so that turning a page does not blink.
 * @param {{variant: string, date: string, period?: Wire.Follow["period"], offset?: number}} which */
export function useLeaderboard(which) {
  const [answer, setAnswer] = useState(
    /** @type {{leaderboard?: Wire.Leaderboard, problem?: Wire.Problem}} */ ({}),
  );
  useReply("leaderboard", (reply) => setAnswer({ leaderboard: reply.board }));
  useReply("error", (problem) => problem.request === "follow" && setAnswer({ problem }));
  useStandingRequest({ type: "follow", limit: PAGE, ...which });
  useLayoutEffect(() => () => void connection.send({ type: "unfollow" }), []);
  return answer;
}

/** @param {{leaderboard: Wire.Leaderboard, entries: Wire.Entry[], label: string}} props */
export const Entries = ({ leaderboard, entries, label }) =>
  html`<table class="list" aria-label=${label}>
    <thead>
      <tr><th>Place</th><th>Player</th><th class="figure">Progress</th><th class="figure">Time</th></tr>
    </thead>
    <tbody>
      ${entries.map(
        (entry) =>
          html`<tr key=${entry.id} class=${entry.id === connection.player?.id ? "mine" : ""}>
            <td class="place"><span data-place=${entry.place}>${entry.place}</span></td>
            <td class="grow"><${Name} player=${entry} among=${[...leaderboard.entries, ...entries]} linked /></td>
            <td class="figure">${entry.progress}</td>
            <td class="figure">
              ${
                entry.code
                  ? html`<a href="/replay/${entry.code}" title="Replay">${raceTime(entry.ms)}</a>`
                  : raceTime(entry.ms)
              }
            </td>
          </tr>`,
      )}
    </tbody>
  </table>`;
