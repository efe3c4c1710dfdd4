/** One day's challenge: play it, see the leaderboards, and look back through the calendar. */
import { useState } from "preact/hooks";
import { Suggestion } from "../account/suggestion.js";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { parts, plural, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { DAY_MS, clockTime, dateName, localTime, runText, utcDate } from "../app/words.js";
import { yesterdayText } from "../front/dailies.js";
import { NO_PLACE } from "../moderation/own.js";
import { useApi } from "../net/api.js";
import { useNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameNamed, gameTitle } from "../net/games.js";
import { useToday } from "../net/today.js";
import { NotificationOffer } from "../notifications/controls.js";
import { useUnfinished } from "../net/unfinished.js";
import { GameChooser } from "../parts/chooser.js";
import { Absent, Page } from "../parts/page.js";
import { UnfinishedGames } from "../parts/unfinished.js";
import { Calendar } from "../records/calendar.js";
import { Place } from "../records/daily-place.js";
import { Dailies } from "../records/dailies.js";
import { Badges, Figures } from "../records/figures.js";
import { firstPage, isFinal, Leaderboard, useLeaderboard } from "../records/leaderboard.js";

const AGAIN_MS = 5000;

/** @param {{variant: string, date?: string}} props */
export function Screen({ variant, date = "today" }) {
  const now = useNow(500);
  if (useObserved(connection).status === "connecting") return html`<${Absent} />`;
  // Keyed by the day too, so that a page left open turns over at midnight.
  return html`<${Daily} key="${variant} ${date} ${utcDate(now)}" variant=${variant} date=${date} now=${now} />`;
}

/** @param {{variant: string, date: string, now: number}} props */
function Daily({ variant, date, now }) {
  const [page, setPage] = useState(firstPage);
  const { leaderboard, day, problem } = useLeaderboard({ variant, date, ...page });
  const game = gameNamed(variant);
  const running = useUnfinished().games.filter(({ deadline }) => deadline);
  // Just after midnight, yesterday's attempt may still be running.
  const attempts = running.filter((each) => each.kind === "daily" && each.variant === game?.name);
  const begun = attempts.some((each) => each.date === day?.date);
  const { record, streak } = useRecord(
    game,
    attempts[0]?.date ?? undefined,
    day?.me ? day.date : undefined,
  );
  // Read again when the player drops off the table, as a struck result does.
  const today = useToday({ subject: Boolean(day?.me) });
  const you = today?.you;
  if (!leaderboard || !day || !game) return html`<${Absent} problem=${problem} />`;

  const switchGame = (/** @type {string} */ name) =>
    address.go(`/daily/${name}${date === "today" ? "" : `/${day.date}`}`);
  return html`<${Page} title=${t("{game} daily", { game: gameTitle(game.name) })}>
    <${GameChooser} variant=${variant} onChange=${switchGame} />
    <${UnfinishedGames} games=${running} />
    <${Challenge} day=${day} game=${game} now=${now} running=${begun} you=${you}
      played=${record?.days[day.date] !== undefined} />
    <${Suggestion} />
    ${(streak ?? 0) > 1 && html`<${NotificationOffer} about="streak" />`}
    <div class="columns">
      <${Leaderboard} leaderboard=${leaderboard} date=${date === "today" ? date : day.date}
        page=${page} onTurn=${setPage} />
      <section class="panel stack" aria-label=${t("Your dailies")}>
        <${Figures} figures=${[
          [t("Day streak"), record?.streak ?? 0],
          [t("Best streak"), record?.best_streak ?? 0],
          [t("Streak in all games"), streak ?? 0],
        ]} />
        <${Calendar} game=${game} date=${day.date} today=${utcDate(now)} days=${record?.days ?? {}} />
        <${Badges} record=${record} />
      </section>
    </div>
    ${date === "today" && html`<${Dailies} today=${today} />`}
  <//>`;
}

/** The player's record, read again until it has an attempt that ended while the page was open.
 * @param {Wire.Game | undefined} game @param {string | undefined} running the date of an attempt
 * @param {string | undefined} ranked a date on whose leaderboard the player is */
function useRecord(game, running, ranked) {
  const [lastRunning, setLastRunning] = useState(running);
  if (running && running !== lastRunning) setLastRunning(running);
  const [behind, setBehind] = useState(false);
  const { data } = useApi(`players/${connection.player?.id}?limit=1`, behind ? AGAIN_MS : 0);
  const record = data?.games.find((each) => each.variant === game?.name);
  const ended = [ranked, running ? undefined : lastRunning];
  const lacks = Boolean(data) && ended.some((date) => date && record?.days[date] === undefined);
  if (lacks !== behind) setBehind(lacks);
  return { record, streak: data?.streak };
}

/** @typedef {{day: Wire.Leaderboard, game: Wire.Game, now: number, running: boolean, played: boolean, you?: Wire.OwnDay | null}} Props */

/** What to say of the day, and the button's text if there is one. @param {Props} props */
function offer({ day, game, now, running, played, you }) {
  if (day.me)
    return [t("Your result: {run}.", { run: runText(day.me.entry, game.goal) }), t("Practise")];
  const isStruck = you?.struck.some(
    (each) => each.kind === "daily" && each.variant === game.name && each.date === day.date,
  );
  if (isStruck) return [t("A moderator struck your result, so it has no place."), t("Practise")];
  const isBanned = connection.welcome?.banned;
  if (played && isBanned) return [NO_PLACE, t("Practise")];
  if (played)
    return [t("You have played this daily, and are not in the table on show."), t("Practise")];
  if (running) return [t("Your attempt has begun, and its clock is running."), t("Resume")];
  if (day.playable === false) return [t("This server had no daily on that date.")];
  if (day.date !== utcDate(now))
    return [t("This daily is over. You can still play it, unranked."), t("Practise")];
  if (isBanned) return [NO_PLACE, t("Play")];
  const limit = plural(game.time_limit_ms / 60_000, "{count} minute", "{count} minutes");
  const rules = t(
    "One deal for everyone. Your first attempt counts, with no hints. You have {limit} from when you press Play.",
    { limit },
  );
  return [rules, t("Play")];
}

/** @param {Props} props */
function Challenge(props) {
  const { day, game, now, you } = props;
  const { date, me } = day;
  const winner = me?.entry.place === 1 ? undefined : day.entries[0];
  const yesterday = date === utcDate(now) && yesterdayText(you, game.name);
  const time = html`<b role="timer">${clockTime(DAY_MS - (now % DAY_MS) + 999)}</b>`;
  const [pitch, action] = offer(props);
  const analysis =
    me?.entry.progress === game.goal ? t("Replay and analysis") : t("What went wrong?");
  return html`<section class="hero">
    <div class="stack">
      <div>
        <p>${dateName(date, { dateStyle: "full" })}</p>
        <h1>${t("{game} daily", { game: gameTitle(game.name) })}</h1>
      </div>
      <p>${pitch}</p>
      <div class="row">
        ${me && html`<${Place} leaderboard=${day} me=${me} isFinal=${isFinal(day)} />`}
        ${action && html`<a class="button ${me ? "" : "gold large"}" href="/daily/${game.name}/${date}/play">${action}</a>`}
        ${me?.entry.code && html`<a class="button" href="/replay/${me.entry.code}">${analysis}</a>`}
        ${winner?.code && html`<a class="button" href="/ghost/${winner.code}/${winner.id}">${t("Race the winner")}</a>`}
        ${yesterday && html`<a class="button" href="/daily/${game.name}/${utcDate(now - DAY_MS)}">${yesterday}</a>`}
      </div>
    </div>
    <p class="next-daily">
      ${parts("Next daily in {time}", { time })}
      <span>${t("New deals at {time}", { time: localTime(now - (now % DAY_MS) + DAY_MS) })}</span>
    </p>
  </section>`;
}
