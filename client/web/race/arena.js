/** The screen that a game is played on: the table, the clock, the rivals and the tools. */
import { useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { useTitle } from "../app/title.js";
import { dateName, kindName } from "../app/words.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { copy, linkTo } from "../parts/copy.js";
import { Dialog } from "../parts/dialog.js";
import { Guide } from "../parts/guide.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Reload } from "../parts/reload.js";
import { Board } from "../table/board.js";
import { Celebration } from "./celebration.js";
import { useCommentary } from "./commentary.js";
import { Countdown, RaceClock } from "./race-clock.js";
import { Racers } from "./racers.js";
import { Result } from "./result.js";
import { useAssessment } from "./room-options.js";
import { Tools } from "./tools.js";

/** @typedef {{visit: import("./visit.js").Visit, race: import("./visit.js").Race}} Props */

/** @param {Props & {family: Family | null}} props */
export function Arena({ visit, race, family }) {
  const { run, seat, result } = visit;
  const [helping, setHelping] = useState(false);
  useTitle(gameTitle(race.variant));
  useCommentary(visit, race);

  const mine = result?.standings.find(({ id }) => id === seat?.id);
  const won = seat?.status === "won" || (race.players.length > 1 && mine?.place === 1);
  // A win is celebrated when it happens, not each time its page is opened.
  const overOnArrival = useRef(!visit.playing && Boolean(run || race.phase === "finished")).current;
  const onMove = (/** @type {string} */ move) => visit.play(move);
  const hand = run && visit.playing ? { legal: run.legal, fits: run.fits, onMove } : null;
  return html`<main class="arena" tabindex="-1" style=${family?.style} data-seats=${race.players.length}>
    <${Heading} visit=${visit} race=${race} onHelp=${() => setHelping(true)} />
    <${Racers} players=${race.players} goal=${race.goal} me=${seat} reactions=${visit.reactions}
      family=${family} />
    <div class="stage" data-stored=${run?.you.n}>
      ${
        run &&
        html`<${Board} label="Your cards" family=${run.family} view=${run.view} hand=${hand}
        hint=${visit.hint?.move} fresh=${!run.n} />`
      }
      ${!run && !race.you && race.phase !== "finished" && html`<${Countdown} race=${race} />`}
      <div class="advice" role="status"><${Advice} visit=${visit} race=${race} /></div>
      ${
        result &&
        mine &&
        html`<div class="curtain"><${Result} race=${race} result=${result} mine=${mine} /></div>`
      }
    </div>
    <${Tools} visit=${visit} race=${race} family=${family} onHelp=${() => setHelping(true)} />
    ${won && !overOnArrival && html`<${Celebration} />`}
    ${
      helping &&
      html`<${Dialog} title="How to play" onClose=${() => setHelping(false)}>
      ${family ? html`<${Guide} lesson=${family.lesson} />` : html`<${Reload} />`}
    <//>`
    }
  </main>`;
}

/** @param {Props & {onHelp: () => void}} props */
function Heading({ visit: { run }, race, onHelp }) {
  const { sound } = useObserved(preferences).values;
  const { room, variant, watchers } = race;
  const verdict = useAssessment(race);
  const seed = run?.you.seed;
  const share = () => copy(linkTo(`/solo/${variant}/${seed}`), "Link to this deal copied.");
  const facts = [
    !seed && kindName(room.kind),
    room.date && dateName(room.date, { day: "numeric", month: "short" }),
    run?.you.aided && "aided",
    watchers > 0 && `${watchers} watching`,
    seed && verdict,
  ];
  return html`<div class="heading">
    <a class="button quiet" href="/" aria-label="Front page" title="Front page"><${Icon} name="previous" /></a>
    <div class="what">
      <h1>${gameTitle(variant)}</h1>
      <p>
        ${seed && html`<button class="link" title="Copy a link to this deal" onClick=${share}>#${seed}</button>`}
        <span>${facts.filter(Boolean).join(" · ")}</span>
      </p>
    </div>
    <${RaceClock} race=${race} />
    <${IconButton} icon=${sound ? "sound" : "muted"} label=${sound ? "Mute" : "Unmute"}
      onClick=${() => preferences.set({ sound: !sound })} />
    <${IconButton} icon="help" label="How to play" onClick=${onHelp} />
  </div>`;
}

/** A word when the player cannot move: stuck, or through before the others. @param {Props} props */
function Advice({ visit, race }) {
  const { run, seat } = visit;
  if (race.you && !run) return html`<${Reload} />`;
  if (race.phase !== "racing" || !run) return null;
  if (!visit.playing) {
    if (race.players.length === 1) return null;
    return html`<div class="panel">
      <p><b>${seat?.status === "won" ? "Cleared!" : "You are done."}</b> The others are still playing.</p>
      <a class="button" href="/watch/${race.code}">Watch them</a>
    </div>`;
  }
  if (!run.settled || run.legal.length || seat?.progress === race.goal) return null;
  return html`<div class="panel">
    <p><b>No moves left.</b></p>
    <div class="row">
      ${
        run.also.includes("undo") &&
        html`<button class="primary" onClick=${() => visit.play("undo")}>Undo a move</button>`
      }
      <button onClick=${() => connection.ask({ type: "done" })}>I’m done</button>
    </div>
  </div>`;
}
