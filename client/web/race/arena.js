/** The screen that a game is played on: the table, the clock, the rivals and the tools. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { useTitle } from "../app/title.js";
import { dateName, kindName } from "../app/words.js";
import { gameTitle } from "../net/games.js";
import { copy, linkTo } from "../parts/copy.js";
import { Dialog } from "../parts/dialog.js";
import { Guide } from "../parts/guide.js";
import { IconButton } from "../parts/icon.js";
import { Reload } from "../parts/reload.js";
import { TableSettings } from "../parts/table-settings.js";
import { Board } from "../table/board.js";
import { Advice, Stuck } from "./advice.js";
import { Celebration } from "./celebration.js";
import { useCollecting } from "./collecting.js";
import { useCommentary } from "./commentary.js";
import { matchTitle } from "./match.js";
import { Countdown, RaceClock } from "./race-clock.js";
import { Racers } from "./racers.js";
import { bestOf, runToBeat } from "./ranking.js";
import { recordedAt, recordedLabel } from "./recorded.js";
import { Break, Result } from "./result.js";
import { useAssessment } from "./room-options.js";
import { shownSeats } from "./seat-news.js";
import { BackArrow } from "./stopping.js";
import { Tools } from "./tools.js";
import { TurnHint } from "./turn-hint.js";
import { WaitingRun } from "./waiting-run.js";

/**
 * @typedef {object} Round What a tournament adds to one of its races.
 * @property {string} title
 * @property {number} [deadline] Sooner than the race's own, once the host has ended the round.
 * @property {unknown} standing Drawn with the player's bar.
 * @property {unknown} result Drawn in place of a race's result.
 */
/** @typedef {{visit: import("./in-race.js").InRace, race: import("./visit.js").Race, round?: Round}} Props */

/** @param {Props & {family: Family | null}} props */
export function Arena({ visit, race, family, round }) {
  const { run, seat, result } = visit;
  const [helping, setHelping] = useState(false);
  useTitle(gameTitle(race.variant));
  useCommentary(visit, race);
  // Notices lie outside the arena, and must keep clear of its stock too.
  const handHeight = family?.style?.["--hand-height"] ?? null;
  useLayoutEffect(() => document.body.style.setProperty("--hand-height", handHeight), [handHeight]);

  const mine = result?.standings.find(({ id }) => id === seat?.id);
  const hasRivals = (result?.standings.length ?? 0) > 1;
  const won = seat?.status === "won" || (hasRivals && mine?.place === 1);
  // A win is celebrated when it happens, not each time its page is opened.
  const overOnArrival = useRef(!visit.playing && Boolean(run || race.phase === "finished")).current;
  const onMove = (/** @type {string} */ move) => visit.play(move);
  const onSendAllHome = useCollecting(visit, race);
  const hand =
    run && visit.playing ? { legal: run.legal, fits: run.fits, onMove, onSendAllHome } : null;
  const curtain =
    result && mine
      ? (round?.result ??
        html`<${result.pending ? WaitingRun : Result} visit=${visit} race=${race} result=${result} mine=${mine} />`)
      : visit.next && html`<${Break} next=${visit.next} />`;
  return html`<main class="arena" tabindex="-1" style=${family?.style} data-seats=${race.players.length}>
    <${Heading} visit=${visit} race=${race} round=${round} onHelp=${() => setHelping(true)} />
    <div class="rivals">
      <${Racers} players=${shownSeats(visit, race)} goal=${race.goal} me=${seat?.id} reactions=${visit.reactions}
        family=${family} match=${result?.match ?? race.match} />
      ${round && html`<div class="round-standing">${round.standing}</div>`}
    </div>
    <div class="stuck" role="status"><${Stuck} visit=${visit} race=${race} /></div>
    <div class="stage" data-stored=${run?.you.n}>
      ${hand && run?.n === 0 && html`<${TurnHint} family=${run.family} view=${run.view} />`}
      ${
        run &&
        html`<${Board} label=${t("Your cards")} family=${run.family} view=${run.view} hand=${hand}
        hint=${visit.hint?.move} fresh=${!run.n} />`
      }
      ${!run && !race.you && !curtain && race.phase !== "finished" && html`<${Countdown} race=${race} />`}
      <div class="advice" role="status"><${Advice} visit=${visit} race=${race} /></div>
      ${curtain && html`<div class="curtain">${curtain}</div>`}
    </div>
    <${Tools} visit=${visit} race=${race} family=${family} onHelp=${() => setHelping(true)} />
    ${won && !overOnArrival && html`<${Celebration} />`}
    ${
      helping &&
      html`<${Dialog} title=${t("How to play")} onClose=${() => setHelping(false)}>
      ${family ? html`<${Guide} lesson=${family.lesson} />` : html`<${Reload} />`}
    <//>`
    }
  </main>`;
}

/** @param {Props & {onHelp: () => void}} props */
function Heading({ visit, race, round, onHelp }) {
  const { run } = visit;
  const [setting, setSetting] = useState(false);
  const { sound } = useObserved(preferences).values;
  const { room, variant, watchers } = race;
  const verdict = useAssessment(race);
  const seed = run?.you.seed;
  const share = () => copy(linkTo(`/solo/${variant}/${seed}`), t("Link to this deal copied."));
  const toBeat = visit.playing && runToBeat(shownSeats(visit, race));
  const kind = kindName(room.kind);
  const facts = [
    recordedLabel(recordedAt(race)),
    room.first && room.first === visit.seat?.id && visit.playing && t("You go first"),
    (!seed || room.carries_on) && (round?.title ?? (race.match ? matchTitle(race.match) : kind)),
    room.date && dateName(room.date, { day: "numeric", month: "short" }),
    run?.you.aided && t("aided"),
    watchers > 0 && plural(watchers, "{count} watching", "{count} watching"),
    seed && !room.carries_on && verdict, // it is of the deal, and not of a later position
  ];
  return html`<div class="heading">
    <${BackArrow} visit=${visit} race=${race} />
    <div class="what">
      <h1>${gameTitle(variant)}</h1>
      <p>
        ${seed && html`<button class="link" title=${t("Copy a link to this deal")} onClick=${share}>#${seed}</button>`}
        ${toBeat && html`<b class="to-beat">${t("Score to beat: {progress}", { progress: bestOf(toBeat) })}</b>`}
        <span>${facts.filter(Boolean).join(" · ")}</span>
      </p>
    </div>
    <${RaceClock} race=${{ ...race, deadline: round?.deadline ?? race.deadline }} />
    <${IconButton} icon=${sound ? "sound" : "muted"} label=${sound ? t("Mute") : t("Unmute")}
      onClick=${() => preferences.set({ sound: !sound })} />
    <${IconButton} icon="sliders" label=${t("Settings")} onClick=${() => setSetting(true)} />
    <${IconButton} icon="help" label=${t("How to play")} onClick=${onHelp} />
    ${
      setting &&
      html`<${Dialog} title=${t("Settings")} onClose=${() => setSetting(false)}>
      <div><${TableSettings} /></div>
      ${!room.time_limit_ms && html`<a href="/settings">${t("All settings")}</a>`}
    <//>`
    }
  </div>`;
}
