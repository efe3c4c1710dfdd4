/** An entrant's round: the race screen, with their live place, the leaders and the cut. */
import { useLayoutEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { notices } from "../app/notices.js";
import { sounds } from "../app/sounds.js";
import { callBack } from "../app/title.js";
import { ordinal, runText } from "../app/words.js";
import { useFamily } from "../games/registry.js";
import { Dialog } from "../parts/dialog.js";
import { Name } from "../parts/name.js";
import { Page, Waiting } from "../parts/page.js";
import { Arena } from "../race/arena.js";
import { Voided } from "../race/result.js";
import { HostControls, isHosting } from "./hosting.js";
import { RoundNote, RoundRanking } from "./ranking.js";
import { figure, roundName } from "./words.js";

/** @typedef {import("../race/visit.js").Race} Race */
/** @typedef {{tournament: Wire.Tournament, visit: import("../race/visit.js").Visit}} Props */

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
    callBack(`${title} is on!`);
    notices.announce(`${title} is on!`);
  }, []);
  useLayoutEffect(() => {
    if (hurried && visit.playing) notices.show("Last seconds: the host is ending the round.");
  }, [hurried]);
  if (family === undefined) return html`<${Page}><${Waiting} text="Shuffling…" /><//>`;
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
      <p aria-label="Your place">
        ${place ? html`<b>${ordinal(place)}</b> of ${figure(players)}` : "Score to get a place"}
      </p>
      ${cut && html`<p class="cut" data-safe=${safe}>${safe ? "Going on" : "Going out"} · cut at ${cut.progress}</p>`}
      ${isHosting(tournament) && html`<button class="link" onClick=${() => setHosting(true)}>Host</button>`}
    </div>
    <ol class="leaders" aria-label="Leaders">
      ${leaders.slice(0, LEADERS_ON_A_PHONE).map(
        (run) =>
          html`<li key=${run.id}>
            <span class="medal" data-place=${run.place}>${run.place}</span>
            <${Name} player=${run} among=${leaders} /><b>${run.progress}</b>
          </li>`,
      )}
    </ol>
    <${RoundRanking} tournament=${tournament} own />
    ${
      hosting &&
      html`<${Dialog} title="Host’s controls" onClose=${() => setHosting(false)}>
        <${HostControls} tournament=${tournament} />
      <//>`
    }`;
}

/** @param {Props & {goal: number, onLeave: () => void}} props */
function Through({ tournament, visit, goal, onLeave }) {
  const [mine] = visit.result?.standings ?? [];
  const place = tournament.you?.run?.place;
  return html`<section class="result panel stack" aria-label="Result" data-won=${mine.won || undefined}>
    <div>
      <h2>${mine.won ? "Cleared!" : visit.result?.ending === "time" ? "Time is up" : "You are done"}</h2>
      <p class="note">
        ${mine.won ? "You" : "You reached"} ${runText(mine, goal)}${place ? `: ${ordinal(place)} so far.` : "."}
      </p>
      <${Voided} count=${visit.voided} />
    </div>
    <${RoundRanking} tournament=${tournament} own />
    <${RoundNote} tournament=${tournament} />
    <button onClick=${onLeave}>${tournament.options.open_boards ? "Watch the leaders" : "Follow the round"}</button>
  </section>`;
}
