/** The leaders of a round or of the whole tournament, as rows that slide to their new places. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../app/html.js";
import { number, plural, t } from "../app/language.js";
import { preferences } from "../app/preferences.js";
import { raceTime } from "../app/words.js";
import { connection } from "../net/connection.js";
import { Icon } from "../parts/icon.js";
import { Name } from "../parts/name.js";
import { isKnockout, scoreOf, tieBreak } from "./words.js";

/**
 * @typedef {object} Row
 * @property {Wire.Player & {place: number | null}} player
 * @property {unknown} score
 * @property {unknown} [about]
 * @property {number} [fill] How much of the row is coloured, from 0 to 1.
 * @property {boolean} [out]
 */

/** The running round, or the last one's result. `own` adds the reader's row, however far down.
 * @param {{tournament: Wire.Tournament, own?: boolean}} props */
export function RoundRanking({ tournament: { current, phase, you, namesakes }, own }) {
  if (!current) return null;
  const { leaders, goal, cut } = current;
  const live = phase === "round";
  if (!leaders.length) {
    return html`<p class="ranking-note">${live ? t("Nobody has scored yet.") : t("Nobody scored in this round.")}</p>`;
  }
  const mine = own && you?.run?.place && !leaders.some(({ id }) => id === you.run?.id) && you.run;
  const rows = [...leaders, ...(mine ? [mine] : [])].map((run) => ({
    player: run,
    score: run.progress,
    about:
      run.through &&
      html`${live && html`<${Icon} name=${run.progress === goal ? "check" : "flag"} />`}${raceTime(run.ms)}`,
    fill: run.progress / goal,
    out: Boolean(cut && (run.place ?? Infinity) > cut.place),
  }));
  return html`<${Ranking} label=${live ? t("Live ranking") : t("Round’s result")} rows=${rows} namesakes=${namesakes} own=${own} cut=${Boolean(cut)} />`;
}

/** The first ten by the rounds that have closed. @param {{tournament: Wire.Tournament, from?: number}} props */
export function OverallRanking({ tournament, from = 0 }) {
  const most = tournament.standings[0]?.points;
  const entrants = tournament.standings.slice(from);
  const rows = entrants.map((entrant) => ({
    player: entrant,
    score: isKnockout(tournament) ? "" : number(entrant.points),
    about: isKnockout(tournament)
      ? scoreOf(entrant, tournament)
      : html`${tieBreak(entrant)}<${Rise} by=${entrant.rose} />`,
    fill: most ? entrant.points / most : 0,
    out: tournament.phase !== "finished" && Boolean(entrant.out),
  }));
  return html`<${Ranking} label=${t("Standings")} rows=${rows} namesakes=${tournament.namesakes} />
    <${TieNote} entrants=${entrants} class="ranking-note" />`;
}

/** @param {{entrants: Wire.Entrant[], class: string}} props */
export const TieNote = ({ entrants, class: look }) =>
  entrants.some(({ tie_broken }) => tie_broken) &&
  html`<p class=${look}>${t("Tie-break: total progress, then time.")}</p>`;

/** @param {{label: string, rows: Row[], namesakes: Wire.Player[], own?: boolean, cut?: boolean}} props */
function Ranking({ label, rows, namesakes, own, cut }) {
  const list = useSliding(rows.map(({ player }) => player.id).join());
  const among = [...namesakes, ...rows.map(({ player }) => player)];
  const firstOut = cut && rows.find(({ out }) => out);
  return html`<ol class="ranking" aria-label=${label} ref=${list}>
    ${rows.map((row) => {
      const { player, score, about, fill = 0, out } = row;
      return html`<li key=${player.id} class=${own && player.id === connection.player?.id ? "mine" : ""}
        data-out=${out || undefined} data-cut=${row === firstOut || undefined} style=${{ "--fill": `${100 * fill}%` }}>
        <span class="medal" data-place=${player.place}>${player.place}</span>
        <${Name} player=${player} among=${among} />
        ${cut && out && html`<span class="unseen">${t("below the cut")}</span>`}
        <small>${about}</small>
        <b>${score}</b>
      </li>`;
    })}
  </ol>`;
}

/** Give a list the ref, and its items slide whenever `order` changes. @param {string} order */
function useSliding(order) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const tops = useRef(/** @type {WeakMap<Element, number>} */ (new WeakMap())).current;
  useLayoutEffect(() => {
    for (const item of list.current?.querySelectorAll("li") ?? []) {
      const by = (tops.get(item) ?? item.offsetTop) - item.offsetTop;
      tops.set(item, item.offsetTop);
      if (by && !preferences.calm) {
        item.animate({ translate: [`0 ${by}px`, "0 0"] }, { duration: 500, easing: "ease" });
      }
    }
  }, [order]);
  return list;
}

/** Places gained or lost in the last round. @param {{by: number}} props */
export const Rise = ({ by }) =>
  by !== 0 &&
  html`<span class="rise ${by > 0 ? "good" : "bad"}" role="img"
    aria-label=${by > 0 ? plural(by, "Up {count} place", "Up {count} places") : plural(-by, "Down {count} place", "Down {count} places")}
    >${by > 0 ? "▲" : "▼"}${number(Math.abs(by))}</span>`;

/** Who rose most and who fell most. @param {{tournament: Wire.Tournament, each?: number}} props */
export function Movers({ tournament, each }) {
  const movers = [...tournament.risers.slice(0, each), ...tournament.fallers.slice(0, each)];
  if (!movers.length || isKnockout(tournament)) return null;
  return html`<ul class="movers" aria-label=${t("Who rose and fell most")}>
    ${movers.map((it) => html`<li><${Rise} by=${it.rose} /><${Name} player=${it} among=${tournament.namesakes} /></li>`)}
  </ul>`;
}

/** How many are playing and, in a knockout, what it takes to go on.
 * @param {{tournament: Wire.Tournament}} props */
export function RoundNote({ tournament: { current, phase } }) {
  if (!current) return null;
  const { playing, players, cut } = current;
  const facts = [
    phase === "round" &&
      t("{playing} of {total} still playing", { playing: number(playing), total: number(players) }),
    cut && plural(cut.survivors, "{count} goes on", "{count} go on"),
    cut && t("cut at {progress}", { progress: cut.progress }),
  ].filter(Boolean);
  return facts.length > 0 && html`<p class="ranking-note">${facts.join(" · ")}</p>`;
}
