/** Asking for a rematch, live or by going first, and an offer of one. */
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { SPACE } from "../app/words.js";
import { connection } from "../net/connection.js";
import { answerTo } from "../parts/answer.js";

/** @typedef {{visit: import("./in-race.js").InRace, race: import("./visit.js").Race}} Props */

/** @param {Props} props */
export function RematchButton({ visit: { offer, seat }, race }) {
  if (race.rematch && offer?.recorded) {
    // By its link, which asks before the clock starts.
    return html`<a class="button primary" href="/r/${race.rematch}">
      ${offer.by === seat?.id ? t("Your run is waiting") : t("Play the return race")}
    </a>`;
  }
  return html`<button class="primary" onClick=${() => connection.ask({ type: "rematch" })}>
    ${race.rematch ? t("Accept rematch") : t("Rematch")}
  </button>`;
}

export const ReturnRaceButton = () =>
  html`<button onClick=${goFirstInRematch}>${t("Go first in a return race")}</button>`;

async function goFirstInRematch() {
  if (!connection.isOpen) return connection.ask({ type: "rematch" }); // which says so
  const { data: race } = await answerTo({ type: "rematch" }, "snapshot");
  // If the rival asked at the same moment, that race is already under way.
  if (race?.phase === "lobby" && race.players.length === 1) connection.ask({ type: "go_first" });
}

/** Who is waiting in a rematch, and whether it lacks this race's rating. @param {Props} props */
export function RematchNote({ visit: { offer }, race: { players, rematch, room } }) {
  const asker = players.find(({ id }) => id === offer?.by);
  const who = { name: html`<bdi>${asker?.name}</bdi>` };
  const offered = !asker
    ? t("A rematch is on offer.")
    : offer?.recorded
      ? parts("{name} went first in a return race.", who)
      : parts("{name} offers a rematch.", who);
  return html`<p class="note rematch" role="status">
    ${rematch ? html`<b>${offered}</b>` : offer && t("The offer of a rematch was withdrawn.")}
    ${room.rated && SPACE + t("A rematch is unrated.")}
  </p>`;
}
