/** What a player is told before they stop playing, or leave the table. */
import { useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { SPACE } from "../app/words.js";
import { connection } from "../net/connection.js";
import { Confirm, Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { bestOf, isThrough } from "./ranking.js";
import { shownSeats } from "./seat-news.js";

/** @typedef {{visit: import("./in-race.js").InRace, race: import("./visit.js").Race}} Props */

/** End the player's game, now or on reconnecting.
 * @param {Props["visit"]} visit @param {() => void} [leave] goes elsewhere, once the server has it */
export function stop(visit, leave) {
  const { run, race } = visit;
  if (!run) return connection.ask({ type: "done" });
  // Rivals then hear that the player has left, but a seat in a match or tournament is kept.
  run.finish(Boolean(leave) && race.players.length > 1 && !race.match);
  if (connection.status === "online")
    connection.wake(); // finds a dead line out
  else notices.show(t("Done will be sent when the connection is back."));
  const stopWaiting = visit.observe(() => {
    if (run.isStopping) return;
    stopWaiting();
    leave?.();
  });
  visit.changed();
}

/** Nothing, if there is no bot, ghost or recording that could still gain. @param {Props["race"]} race */
export function playsOnWarning({ players }) {
  if (players.some((player) => player.recorded && !isThrough(player)))
    return t("The recording plays on after you stop, and may still pass you.");
  const playing = players.filter((player) => (player.bot || player.ghost) && !isThrough(player));
  if (!playing.length) return "";
  if (playing.length > 1) return t("The bots play on after you stop, and may still pass you.");
  return playing[0].ghost
    ? t("The ghost plays on after you stop, and may still pass you.")
    : t("The bot plays on after you stop, and may still pass you.");
}

/** @param {Props & {onClose: () => void}} props */
export const StopDialog = ({ visit, race, onClose }) =>
  html`<${Confirm} title=${t("Stop here?")} action=${t("I’m done")} onClose=${onClose} onConfirm=${() => stop(visit)}>
    ${t("Your best so far, {progress} of {goal}, counts, and you cannot play on.", {
      progress: bestOf(
        shownSeats(visit, race).find(({ id }) => id === visit.seat?.id) ?? { progress: 0 },
      ),
      goal: race.goal,
    })}${SPACE}
    <b>${playsOnWarning(race)}</b>
  <//>`;

/** The arrow to the front page. It asks first where leaving has a price. @param {Props} props */
export function BackArrow({ visit, race }) {
  const [asking, setAsking] = useState(false);
  const timed = Boolean(race.room.time_limit_ms || race.room.first);
  const racing = timed && (visit.playing || race.phase === "countdown");
  const ask = (/** @type {Event} */ event) => {
    if (!racing && !visit.next) return;
    event.preventDefault();
    setAsking(true);
  };
  const close = () => setAsking(false);
  return html`<a class="button quiet" href="/" aria-label=${t("Front page")} title=${t("Front page")} onClick=${ask}>
      <${Icon} name="previous" />
    </a>
    ${asking && racing && html`<${LeaveRace} visit=${visit} race=${race} onClose=${close} />`}
    ${asking && visit.next && html`<${LeaveMatch} onClose=${close} />`}`;
}

/** @param {Props & {onClose: () => void}} props */
function LeaveRace({ visit, race, onClose }) {
  const waitedFor = (race.players.length > 1 && !race.room.first) || race.room.tournament;
  const giveUp = () => stop(visit, () => address.go("/"));
  return html`<${Dialog} title=${t("Leave this race?")} onClose=${onClose}>
    <p>
      ${t("The clock runs on while you are away, and the front page leads back.")}${SPACE}
      ${waitedFor && t("Once everyone else is through, a minute away counts as Done.")}
    </p>
    <form method="dialog" class="row">
      <button class="primary">${t("Stay")}</button>
      <a class="button" href="/">${t("Step away")}</a>
      ${visit.playing && html`<button class="danger" onClick=${giveUp}>${t("I’m done")}</button>`}
    </form>
  <//>`;
}

/** @param {{onClose: () => void}} props */
export const LeaveMatch = ({ onClose }) =>
  html`<${Confirm} title=${t("Leave the match?")} action=${t("Leave##a match")} onClose=${onClose}
    onConfirm=${() => address.go("/")}>${t("You give up your seat, and cannot take it again.")}<//>`;
