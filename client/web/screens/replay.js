/** A finished race: all its boards on one timeline, with the chart and the analysis. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { clockTime, kindName, localDay } from "../app/words.js";
import { useFamily } from "../games/registry.js";
import { apiUrl, useApi } from "../net/api.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { ChallengeButton, CopyButton, linkTo } from "../parts/copy.js";
import { nameOf } from "../parts/name.js";
import { Absent, Page, ProblemPage } from "../parts/page.js";
import { Reload } from "../parts/reload.js";
import { Commitment, Standings } from "../parts/standings.js";
import { Analysis } from "../watching/analysis.js";
import { Gallery } from "../watching/gallery.js";
import { GhostLink } from "../watching/ghost-link.js";
import { Playback } from "../watching/playback.js";
import { ProgressChart } from "../watching/progress-chart.js";
import { momentAt, momentsOf, stopsOf } from "../watching/recording.js";

/**
 * @typedef {object} Shown
 * @property {number} ms
 * @property {Wire.Line} [line] A solver's line, in place of the race.
 * @property {number} [from] The progress at which that line begins.
 * @property {string} [marked] The one player to show, with their next move pointed out.
 * @property {object} [cue] New each time that the moment is chosen from outside the playback.
 */

/** @param {{code: string}} props */
export function Screen({ code }) {
  const path = /** @type {const} */ (`replays/${encodeURIComponent(code)}`);
  // A moderator may see a run at a daily that is still sealed.
  const token = useObserved(connection).welcome?.moderator ? connection.token : undefined;
  const replay = useApi(path, undefined, token);
  // People share what is in the address bar, where a room's code would let others in.
  const shared = replay.data?.code;
  useEffect(() => {
    if (shared && shared !== code) address.correct(`/replay/${shared}${location.search}`);
  }, [shared, code]);
  const frames = useApi(shared === code ? `${path}/frames` : null, undefined, token);
  const family = useFamily(replay.data?.variant ?? "");
  if (replay.problem?.code === "not_finished") {
    return html`<${ProblemPage} problem=${replay.problem}>
      <a class="button primary" href="/watch/${code}" data-replace>${t("Watch it live")}</a>
    <//>`;
  }
  if (!replay.data || !frames.data || family === undefined) {
    return html`<${Absent} problem=${replay.problem ?? frames.problem} />`;
  }
  if (family?.kind !== frames.data.board.kind) {
    return html`<${Page} title=${t("Replay")}>
      <h1>${t("{game} replay", { game: gameTitle(replay.data.variant) })}</h1>
      <${Reload} />
      <div class="panel"><${Standings} standings=${replay.data.standings} goal=${frames.data.goal} /></div>
    <//>`;
  }
  return html`<${Replay} key=${code} replay=${replay.data} frames=${frames.data} family=${family} />`;
}

/** @param {{replay: Wire.Replay, frames: Wire.Frames, family: Family}} props */
function Replay({
  replay,
  family,
  frames: { goal, board, players: tracks, ghost_of, first, taken_at },
}) {
  const { code, variant, seed, standings } = replay;
  const [shown, show] = useState(/** @type {Shown} */ ({ ms: 0 }));
  const { ms, line, from, marked, cue } = shown;
  const race = useMemo(() => tracks.map(({ steps }) => momentsOf(family, board, steps)), [tracks]);
  const runs = useMemo(
    () => (line ? [momentsOf(family, line.board, line.steps, from)] : race),
    [line, race],
  );
  /** @param {string} id */
  const runOf = (id) => race[tracks.findIndex((track) => track.id === id)];
  const stops = useMemo(() => stopsOf(marked ? [runOf(marked)] : runs), [runs, marked]);
  const timelines = useMemo(() => race.map((run) => run.map((at) => [at.ms, at.progress])), [race]);

  const racers = tracks.map(({ id }) => replay.players.find((player) => player.id === id));
  const people = line ? [{ id: "line", name: t("The solver’s line") }] : racers;
  const moments = runs.map((run) => momentAt(run, ms));
  const players = moments.map(({ next, ...moment }, i) => {
    return { ...people[i], ...moment, hint: line || marked ? next : undefined };
  });
  const caption = line
    ? t("Move {number} of {total}", {
        number: runs[0].indexOf(moments[0]),
        total: line.steps.length,
      })
    : `${clockTime(ms)} / ${clockTime(stops.at(-1) ?? 0)}`;

  /** @param {Shown} what */
  function reveal(what) {
    show({ ...what, cue: {} });
    scrollTo(0, 0);
  }
  /** @param {string} id @param {number} n */
  const showMove = (id, n) => reveal({ ms: runOf(id)[n - 1].ms, marked: id });
  /** @param {string} id @param {Wire.Line} line */
  const showLine = (id, line) =>
    reveal({ ms: 0, line, from: line.origin === "stop" ? runOf(id).at(-1)?.progress : 0 });
  const me = standings.find(({ id }) => id === connection.player?.id);
  const opener = replay.players.find(({ id }) => id === first);
  const apart = line || (marked && tracks.length > 1);
  const title = t("{game} replay", { game: gameTitle(variant) });
  return html`<${Page} title=${title} wide>
    <div class="theatre">
      <div class="spread">
        <div>
          <h1>${title}</h1>
          <p class="note">${kindName(replay.kind)} · ${localDay(replay.start)}</p>
          ${
            opener &&
            taken_at &&
            html`<p class="note">
            ${parts("{name} went first, and the recording was raced on {day}.", {
              name: html`<bdi>${nameOf(opener)}</bdi>`,
              day: localDay(taken_at),
            })}
          </p>`
          }
        </div>
        <div class="row">
          ${apart && html`<button class="primary" onClick=${() => reveal({ ms: line ? 0 : ms })}>${t("Back to the race")}</button>`}
          <a class="button" href="/solo/${variant}/${seed}">${t("Play this deal")}</a>
          <${GhostLink} code=${code} standings=${standings} source=${ghost_of} />
        </div>
      </div>
      <${Gallery} players=${players} family=${family} goal=${goal} alone=${marked} />
      <${Playback} cue=${cue} stops=${stops} ms=${ms} caption=${caption}
        onSeek=${(/** @type {number} */ ms) => show((shown) => ({ ...shown, ms }))} />
    </div>
    <div class="columns">
      <div class="stack">
        <${Analysis} replay=${replay} family=${family} goal=${goal} onMove=${showMove} onLine=${showLine} />
        <div class="panel">
          <${ProgressChart} players=${racers} timelines=${timelines} goal=${goal} cursor=${line ? undefined : ms}
            until=${Math.max(...race.map((run) => run.at(-1)?.ms ?? 0))} />
        </div>
      </div>
      <section class="panel stack" aria-label=${t("Result")}>
        <h2>${t("Result")}</h2>
        <${Standings} standings=${standings} goal=${goal} />
        <div class="row">
          <${CopyButton} text=${linkTo(`/replay/${code}`)}>${t("Share")}<//>
          ${me && html`<${ChallengeButton} code=${code} id=${me.id} />`}
          <a class="button" href=${apiUrl(`replays/${code}`)} download="samedeal-${code}.json">${t("Download")}</a>
        </div>
        <${Commitment} variant=${variant} seed=${seed} commitment=${replay.commitment} />
      </section>
    </div>
  <//>`;
}
