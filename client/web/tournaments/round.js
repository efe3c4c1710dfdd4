/** An entrant's round: the race screen, with their live place, the leaders and the cut. */
import { useLayoutEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { sounds } from "../app/sounds.js";
import { callBack } from "../app/title.js";
import { ordinal, raceTime } from "../app/words.js";
import { useFamily } from "../games/registry.js";
import { Dialog } from "../parts/dialog.js";
import { Name } from "../parts/name.js";
import { Page, Waiting } from "../parts/page.js";
import { Arena } from "../race/arena.js";
import { idleNote } from "../race/ending.js";
import { headline } from "../race/praise.js";
import { Voided } from "../race/result.js";
import { HostControls, isHosting } from "./hosting.js";
import { RoundNote, RoundRanking } from "./ranking.js";
import { placeAmong, roundName } from "./words.js";

/** @typedef {import("../race/visit.js").Race} Race */
/** @typedef {{tournament: Wire.Tournament, visit: import("../race/in-race.js").InRace}} Props */

const LEADERS_ON_A_PHONE = 3;

/** The cards can arrive a moment before the news that their round has begun.
 * @param {Race} race @param {Wire.Tournament} tournament */
export const isRunning = ({ room }, { round, phase }) =>
  (room.round ?? 0) > round || (room.round === round && phase === "round");

/** @param {Props & {race: Race, onLeave: () => void}} props */
export function Round({ tournament, visit, race, onLeave }) {
  const family = useFamily(race.variant);
  const title = roundName(tournament, race.room.round ?? 0);
  const live =
    race.room.round === tournament.round ? tournament : { ...tournament, current: null, you: null };
  const deadline = Math.min(race.deadline ?? Infinity, live.current?.deadline ?? Infinity);
  const hurried = deadline < (race.start ?? 0) + (race.room.time_limit_ms ?? 0);
  useLayoutEffect(() => {
    if (!visit.playing) return;
    sounds.start();
    callBack(t("{round} is on!", { round: title }));
    notices.announce(t("{round} is on!", { round: title }));
  }, []);
  useLayoutEffect(() => {
    if (hurried && visit.playing) notices.show(t("Last seconds: the host is ending the round."));
  }, [hurried]);
  if (family === undefined) return html`<${Page}><${Waiting} text=${t("Shuffling…")} /><//>`;
  const round = {
    title,
    deadline,
    standing: html`<${Standing} tournament=${live} />`,
    result: html`<${Through} tournament=${live} visit=${visit} goal=${race.goal} onLeave=${onLeave} />`,
  };
  return html`<${Arena} visit=${visit} race=${race} family=${family} round=${round} />`;
}

/** @param {{tournament: Wire.Tournament}} props */
function Standing({ tournament }) {
  const [hosting, setHosting] = useState(false);
  const { current, you } = tournament;
  const { cut, leaders = [], players = 0 } = current ?? {};
  const place = you?.run?.place;
  const safe = Boolean(cut && place && place <= cut.place);
  return html`<div class="own-place">
      <p aria-label=${t("Your place")}>
        ${place ? placeAmong(place, players) : t("Score to get a place")}
      </p>
      ${cut && html`<p class="cut" data-safe=${safe}>${safe ? t("Going on") : t("Going out")} · ${t("cut at {progress}", { progress: cut.progress })}</p>`}
      ${isHosting(tournament) && html`<button class="link" onClick=${() => setHosting(true)}>${t("Host##noun")}</button>`}
    </div>
    <ol class="leaders" aria-label=${t("Leaders")}>
      ${leaders.slice(0, LEADERS_ON_A_PHONE).map(
        (run) =>
          html`<li key=${run.id}>
            <span class="medal" data-place=${run.place}>${run.place}</span>
            <${Name} player=${run} among=${tournament.namesakes} /><b>${run.progress}</b>
          </li>`,
      )}
    </ol>
    <${RoundRanking} tournament=${tournament} own />
    ${
      hosting &&
      html`<${Dialog} title=${t("Host’s controls")} onClose=${() => setHosting(false)}>
        <${HostControls} tournament=${tournament} />
      <//>`
    }`;
}

/** @param {Wire.Standing} mine @param {number} goal @param {number | null} [place] */
function outcome({ won, progress, ms }, goal, place) {
  const values = { progress, goal, time: raceTime(ms), place: place ? ordinal(place) : "" };
  if (won) {
    return place
      ? t("You cleared in {time}: {place} so far.", values)
      : t("You cleared in {time}.", values);
  }
  return place
    ? t("You reached {progress} of {goal} in {time}: {place} so far.", values)
    : t("You reached {progress} of {goal} in {time}.", values);
}

/** @param {Props & {goal: number, onLeave: () => void}} props */
function Through({ tournament, visit, goal, onLeave }) {
  const result = /** @type {Wire.Finished} */ (visit.result);
  const [mine] = result.standings;
  const place = tournament.you?.run?.place;
  return html`<section class="result panel stack" aria-label=${t("Result")} data-won=${mine.won || undefined}>
    <div>
      <h2>${mine.progress ? headline(mine, result, goal) : t("You are done")}</h2>
      <p class="note">${outcome(mine, goal, place)}</p>
      ${result.ending === "time" && html`<p class="note"><b>${t("Time ran out.")}</b></p>`}
      ${visit.seat?.through === "idle" && html`<p class="note">${idleNote(html`<bdi>${mine.name}</bdi>`)}</p>`}
      <${Voided} count=${visit.voided} />
    </div>
    <${RoundRanking} tournament=${tournament} own />
    <${RoundNote} tournament=${tournament} />
    <button class="primary" onClick=${onLeave}>${tournament.options.open_boards ? t("Watch the leaders") : t("Follow the round")}</button>
  </section>`;
}
