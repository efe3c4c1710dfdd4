/** A finished race: the analysis of one run, all the boards on one timeline, and the result. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { styles } from "../app/styles.js";
import { kindName, localDay } from "../app/words.js";
import { useFamily } from "../games/registry.js";
import { apiUrl, useApi } from "../net/api.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { Select } from "../parts/controls.js";
import { ChallengeButton, CopyButton, linkTo } from "../parts/copy.js";
import { nameOf } from "../parts/name.js";
import { Absent, Page, ProblemPage } from "../parts/page.js";
import { Reload } from "../parts/reload.js";
import { Commitment, Standings } from "../parts/standings.js";
import { GhostLink } from "../watching/ghost-link.js";
import { distinctName } from "../watching/names.js";
import { ProgressChart } from "../watching/progress-chart.js";
import { momentsOf } from "../watching/recording.js";
import { Deal, Pauses } from "../watching/run-details.js";
import { Theatre } from "../watching/theatre.js";
import { useAnalysis } from "../watching/use-analysis.js";

await styles("analysis");

/** @typedef {import("../watching/theatre.js").Shown} Shown */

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
function Replay({ replay, family, frames }) {
  const { code, variant, seed, standings } = replay;
  const { goal, board, players: tracks } = frames;
  const race = useMemo(() => tracks.map(({ steps }) => momentsOf(family, board, steps)), [tracks]);
  const timelines = useMemo(() => race.map((run) => run.map((at) => [at.ms, at.progress])), [race]);
  const racers = tracks.map(({ id }) => replay.players.find((player) => player.id === id));

  const me = standings.find(({ id }) => id === connection.player?.id);
  const [picked, pick] = useState("");
  const standing = standings.find(({ id }) => id === picked) ?? me ?? standings[0];
  const seat = tracks.findIndex(({ id }) => id === standing.id);
  const [{ steps }, moments] = [tracks[seat], race[seat]];
  const answer = useAnalysis(code, standing.id);
  const chosen = { standing, steps, moments, isOwn: standing === me, answer };

  const [shown, show] = useState(
    /** @returns {Shown} */ () => {
      const asked = moments[Number(new URLSearchParams(location.search).get("after") ?? NaN)];
      if (asked) return { ms: asked.ms, alone: true };
      // Someone who was not in a race has come to see all of it.
      return { ms: 0, untouched: Boolean(me) || tracks.length === 1 };
    },
  );
  /** @param {string} id */
  function choose(id) {
    pick(id);
    show({ ms: 0, untouched: true });
  }
  /** @param {Shown} what */
  function reveal(what) {
    show({ ...what, cue: {} });
    scrollTo(0, 0);
  }
  const showMove = (/** @type {number} */ n) => reveal({ ms: moments[n - 1].ms, alone: true });

  const title = t("{game} replay", { game: gameTitle(variant) });
  const choices = standings.map((each) => [each.id, distinctName(each, standings)]);
  return html`<${Page} title=${title} wide>
    <div class="theatre">
      <div class="spread billing">
        <div>
          <h1>${title}</h1>
          <p class="note">${kindName(replay.kind)} · ${localDay(replay.start)}</p>
        </div>
        ${
          standings.length > 1 &&
          html`<${Select} bare label=${t("Whose run")} value=${standing.id} choices=${choices} onChange=${choose} />`
        }
      </div>
      <${Theatre} key=${standing.id} replay=${replay} family=${family} goal=${goal} racers=${racers} race=${race}
        chosen=${chosen} shown=${shown} show=${show} />
    </div>
    <div class="columns">
      <div class="stack">
        <${Pauses} steps=${steps} onMove=${showMove} />
        ${
          answer.analysis &&
          html`<${Deal} family=${family} analysis=${answer.analysis} goal=${goal} onMove=${showMove}
            onLine=${(/** @type {Wire.Line} */ line) => reveal({ ms: 0, line })} />`
        }
        <div class="panel">
          <${ProgressChart} players=${racers} timelines=${timelines} goal=${goal} cursor=${shown.line ? undefined : shown.ms}
            until=${Math.max(...race.map((run) => run.at(-1)?.ms ?? 0))} />
        </div>
      </div>
      <section class="panel stack" aria-label=${t("Result")}>
        <h2>${t("Result")}</h2>
        <${WentFirst} replay=${replay} frames=${frames} />
        <${Standings} standings=${standings} goal=${goal} />
        <div class="row">
          <a class="button" href="/solo/${variant}/${seed}">${t("Play this deal")}</a>
          <${GhostLink} code=${code} standings=${standings} source=${frames.ghost_of} />
          <${CopyButton} text=${linkTo(`/replay/${code}`)}>${t("Share")}<//>
          ${me && html`<${ChallengeButton} code=${code} id=${me.id} />`}
          <a class="button" href=${apiUrl(`replays/${code}`)} download="samedeal-${code}.json">${t("Download")}</a>
        </div>
        <${Commitment} variant=${variant} seed=${seed} commitment=${replay.commitment} />
      </section>
    </div>
  <//>`;
}

/** @param {{replay: Wire.Replay, frames: Wire.Frames}} props */
function WentFirst({ replay, frames: { first, taken_at } }) {
  const opener = replay.players.find(({ id }) => id === first);
  if (!opener || !taken_at) return null;
  return html`<p class="note">
    ${parts("{name} went first, and the recording was raced on {day}.", {
      name: html`<bdi>${nameOf(opener)}</bdi>`,
      day: localDay(taken_at),
    })}
  </p>`;
}
