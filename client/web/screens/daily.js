/** One day's challenge: play it, see the leaderboards, and look back through the calendar. */
import { useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { useObserved } from "../app/observable.js";
import { DAY_MS, clockTime, dateName, runText, utcDate } from "../app/words.js";
import { useApi } from "../net/api.js";
import { useNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameNamed } from "../net/games.js";
import { GameTabs, Pager, Tabs } from "../parts/controls.js";
import { Absent, Page } from "../parts/page.js";
import { Unfinished } from "../parts/unfinished.js";
import { Calendar } from "../records/calendar.js";
import { Place } from "../records/daily-place.js";
import { Badges, Figures } from "../records/figures.js";
import { Entries, PAGE, useLeaderboard } from "../records/leaderboard.js";

/** @typedef {Wire.Follow["period"]} Period */

const PERIODS = [
  ["daily", "Day"],
  ["weekly", "Week"],
  ["monthly", "Month"],
];

/** @param {{variant: string, date?: string}} props */
export function Screen({ variant, date = "today" }) {
  const now = useNow(500);
  if (useObserved(connection).status === "connecting") return html`<${Absent} />`;
  // Keyed by the day too, so that a page left open turns over at midnight.
  return html`<${Daily} key="${variant} ${date} ${utcDate(now)}" variant=${variant} date=${date} now=${now} />`;
}

/** @param {{variant: string, date: string, now: number}} props */
function Daily({ variant, date, now }) {
  const [page, setPage] = useState({ period: /** @type {Period} */ ("daily"), offset: 0 });
  const { leaderboard, problem } = useLeaderboard({ variant, date, ...page });
  const [day, setDay] = useState(leaderboard);
  if (leaderboard?.period === "daily" && !leaderboard.offset && leaderboard !== day)
    setDay(leaderboard);
  /** @type {import("../net/api.js").Answer<Wire.Profile>} */
  const profile = useApi(`players/${connection.player?.id}?limit=1`);
  const game = gameNamed(variant);
  if (!leaderboard || !day || !game) return html`<${Absent} problem=${problem} />`;

  const record = profile.data?.games.find((each) => each.variant === game.name);
  const { me } = leaderboard;
  const onPage = leaderboard.entries.some(({ id }) => id === me?.entry.id);
  const switchGame = (/** @type {string} */ name) =>
    address.go(`/daily/${name}${date === "today" ? "" : `/${day.date}`}`);
  return html`<${Page} title="${game.title} daily">
    <${GameTabs} variant=${variant} onChange=${switchGame} />
    <${Unfinished} />
    <${Challenge} day=${day} game=${game} now=${now} />
    <div class="columns">
      <section class="panel stack" aria-label="Leaderboard">
        <div class="spread">
          <h2>Leaderboard</h2>
          <${Tabs} label="Period" value=${page.period} choices=${PERIODS}
            onChange=${(/** @type {Period} */ period) => setPage({ period, offset: 0 })} />
        </div>
        ${
          leaderboard.total
            ? html`<${Entries} leaderboard=${leaderboard} entries=${leaderboard.entries} label="Leaders" />`
            : html`<p class="note">No results yet.</p>`
        }
        <${Pager} page=${leaderboard} size=${PAGE}
          onTurn=${(/** @type {number} */ offset) => setPage({ ...page, offset })} />
        ${
          me &&
          !onPage &&
          html`<h3>Around you</h3><${Entries} leaderboard=${leaderboard} entries=${me.entries} label="Around you" />`
        }
        ${me && html`<p class="note">You are level with or ahead of ${me.percentile}% of players.</p>`}
      </section>
      <section class="panel stack" aria-label="Your dailies">
        <${Figures} figures=${[
          ["Day streak", record?.streak ?? 0],
          ["Best streak", record?.best_streak ?? 0],
        ]} />
        <${Calendar} game=${game} date=${day.date} today=${utcDate(now)} days=${record?.days ?? {}} />
        <${Badges} record=${record} />
      </section>
    </div>
  <//>`;
}

/** @param {{day: Wire.Leaderboard, game: Wire.Game, now: number}} props */
function Challenge({ day, game, now }) {
  const { date, me } = day;
  const ranked = date === utcDate(now) && !me;
  const [winner] = day.entries;
  const pitch = ranked
    ? "One deal for everyone. Your first attempt counts, with no hints, and the clock starts when you press Play."
    : "This daily is over. You can still play it, unranked.";
  return html`<section class="hero">
    <div class="stack">
      <div>
        <p>${dateName(date, { dateStyle: "full" })}</p>
        <h1>${game.title} daily</h1>
      </div>
      <p>${me ? `Your result: ${runText(me.entry, game.goal)}.` : pitch}</p>
      <div class="row">
        ${me && html`<${Place} leaderboard=${day} me=${me} />`}
        <a class="button ${me ? "" : "gold large"}" href="/daily/${game.name}/${date}/play">
          ${ranked ? "Play" : "Practise"}
        </a>
        ${winner?.code && html`<a class="button" href="/ghost/${winner.code}/${winner.id}">Race the winner</a>`}
      </div>
    </div>
    <p class="next-daily">
      Next daily in <b role="timer">${clockTime(DAY_MS - (now % DAY_MS) + 999)}</b>
    </p>
  </section>`;
}
