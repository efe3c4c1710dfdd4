/** Asking for a rematch, and an offer of one. */
import { html } from "../app/html.js";
import { connection } from "../net/connection.js";

/** @typedef {{visit: import("./visit.js").Visit, race: import("./visit.js").Race}} Props */

/** @param {{race: Props["race"]}} props */
export const RematchButton = ({ race }) =>
  html`<button class="primary" onClick=${() => connection.ask({ type: "rematch" })}>
    ${race.rematch ? "Accept rematch" : "Rematch"}
  </button>`;

/** Who is waiting in a rematch, and whether it lacks this race's rating. @param {Props} props */
export function RematchNote({ visit: { offer }, race: { players, rematch, room } }) {
  const asker = players.find(({ id }) => id === offer?.by);
  const offered = asker
    ? html`<bdi>${asker.name}</bdi> offers a rematch.`
    : "A rematch is on offer.";
  return html`<p class="note rematch" role="status">
    ${rematch ? html`<b>${offered}</b>` : offer && "The offer of a rematch was withdrawn."}
    ${room.rated && " A rematch is unrated."}
  </p>`;
}
