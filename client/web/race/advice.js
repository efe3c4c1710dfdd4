/** A word for the player who cannot go on: stuck, out of time, or through early. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { clockTime } from "../app/words.js";
import { useNow } from "../net/clock.js";
import { spokenName } from "../parts/name.js";
import { Reload } from "../parts/reload.js";
import { StillPlaying } from "./still-playing.js";
import { playsOnWarning, stop, StopDialog } from "./stopping.js";

/** @typedef {{visit: import("./in-race.js").InRace, race: import("./visit.js").Race}} Props */

/** @param {Props} props */
export function Advice({ visit, race }) {
  const now = useNow(500);
  const { run } = visit;
  if (race.you && !run) return html`<${Reload} />`;
  if (race.phase !== "racing" || !run) return null;
  if (!visit.playing) {
    return race.players.length > 1 && html`<${Through} visit=${visit} race=${race} now=${now} />`;
  }
  if (visit.outOfTime) return html`<div class="panel"><p><b>${t("Time is up.")}</b></p></div>`;
  return visit.seat?.idle_at ? html`<${StillPlaying} msLeft=${visit.seat.idle_at - now} />` : null;
}

/** Says that no move can gain. It lies beside the table, whose cards are still in play.
 * @param {Props} props */
export function Stuck({ visit, race }) {
  const [stopping, setStopping] = useState(false);
  const { run, seat } = visit;
  if (!run?.settled || !visit.playing || visit.outOfTime || seat?.progress === race.goal)
    return null;
  const { legal, also, you } = run;
  if (legal.length && !you.stuck) return null;
  return html`<div class="panel">
    <p><b>${legal.length ? t("You are stuck: no move can gain anything.") : t("No moves left.")}</b></p>
    <div class="row">
      ${
        also.includes("undo") &&
        html`<button class="primary" onClick=${() => visit.play("undo")}>${t("Undo a move")}</button>`
      }
      <button onClick=${() => (playsOnWarning(race) ? setStopping(true) : stop(visit))}>${t("I’m done")}</button>
    </div>
    ${stopping && html`<${StopDialog} visit=${visit} race=${race} onClose=${() => setStopping(false)} />`}
  </div>`;
}

/** @param {Props & {now: number}} props */
function Through({
  visit: { seat },
  race: { code, variant, room, players, deadline, match },
  now,
}) {
  const gone = players.filter((player) => player.gone_at);
  const idle = players.some((player) => player.idle_at && player !== seat);
  const end = Math.min(
    deadline ?? Infinity,
    Math.max(...players.map((player) => player.gone_at ?? player.idle_at ?? 0)),
  );
  const wait = html`<b role="timer" aria-label=${t("Time to wait")}>${clockTime(end - now + 999)}</b>`;
  const who =
    gone.length === 1
      ? parts("{name} has left. The race ends in {time} unless they come back.", {
          name: html`<bdi>${spokenName(gone[0])}</bdi>`,
          time: wait,
        })
      : parts("The others have left. The race ends in {time} unless they come back.", {
          time: wait,
        });
  const others = idle
    ? parts("Nobody is moving. The race ends in {time} unless someone plays on.", { time: wait })
    : room.first
      ? t("Your rival is still playing. If you leave, the result comes to your inbox.")
      : t("The others are still playing.");
  return html`<div class="panel">
    <p>
      <b>${seat?.status === "won" ? t("Cleared!") : t("You are done.")}${" "}</b>
      ${gone.length ? who : others}
    </p>
    <div class="row">
      ${!gone.length && !room.first && html`<a class="button" href="/watch/${code}">${t("Watch them")}</a>`}
      ${
        !match &&
        (gone.length > 0 || room.kind === "quick") &&
        html`<a class="button ${gone.length ? "primary" : ""}" href="/queue/${variant}">${t("New opponent")}</a>`
      }
    </div>
  </div>`;
}
