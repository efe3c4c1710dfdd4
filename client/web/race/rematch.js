/** Asking for a rematch, and an offer of one. */
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { SPACE } from "../app/words.js";
import { connection } from "../net/connection.js";

/** @typedef {{visit: import("./in-race.js").InRace, race: import("./visit.js").Race}} Props */

/** @param {{race: Props["race"]}} props */
export const RematchButton = ({ race }) =>
  html`<button class="primary" onClick=${() => connection.ask({ type: "rematch" })}>
    ${race.rematch ? t("Accept rematch") : t("Rematch")}
  </button>`;

/** Who is waiting in a rematch, and whether it lacks this race's rating. @param {Props} props */
export function RematchNote({ visit: { offer }, race: { players, rematch, room } }) {
  const asker = players.find(({ id }) => id === offer?.by);
  const offered = asker
    ? parts("{name} offers a rematch.", { name: html`<bdi>${asker.name}</bdi>` })
    : t("A rematch is on offer.");
  return html`<p class="note rematch" role="status">
    ${rematch ? html`<b>${offered}</b>` : offer && t("The offer of a rematch was withdrawn.")}
    ${room.rated && SPACE + t("A rematch is unrated.")}
  </p>`;
}
