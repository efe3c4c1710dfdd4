/** How the race ended for the player, and what to do next. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Suggestion } from "../account/suggestion.js";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { DAY_MS, localTime } from "../app/words.js";
import { FriendButtons } from "../friends/relation.js";
import { BanNote } from "../moderation/own.js";
import { useApi } from "../net/api.js";
import { serverNow } from "../net/clock.js";
import { useToday } from "../net/today.js";
import { BriefStandings, Commitment } from "../parts/standings.js";
import { useLeaderboard } from "../records/leaderboard.js";
import { Marks } from "../records/marks.js";
import { Ending } from "./ending.js";
import { MatchScore, NextRace } from "./match.js";
import { NextStep } from "./next-step.js";
import { headline, honours, summary } from "./praise.js";
import { Splits } from "./splits.js";

/** @typedef {import("./visit.js").Race} Race */
/** @typedef {{visit: import("./in-race.js").InRace, race: Race}} Props */

/** A result reaches the player's records a moment after it is announced. */
const RECORDED_MS = 700;

/** The player's quickest win at this game. A tournament's crowd does not ask for it all at once.
 * @param {Race} race @param {Wire.Standing} mine @param {boolean} recorded */
function useBest({ room, variant }, mine, recorded) {
  const wanted = recorded && mine.progress && !room.tournament;
  const { data } = useApi(wanted ? `players/${mine.id}?limit=1` : null);
  return data?.games.find((each) => each.variant === variant)?.best;
}

/** @param {Props & {result: Wire.Finished, mine: Wire.Standing}} props */
export function Result({ visit, race, result, mine }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const { variant, goal, room, players } = race;
  const { seed, standings, match } = result;
  const [recorded, setRecorded] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setRecorded, RECORDED_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const today = useToday({ wanted: recorded && Boolean(room.date) });
  const tomorrow = Math.ceil(serverNow() / DAY_MS) * DAY_MS;
  const best = useBest(race, mine, recorded);
  const isDaily = room.kind === "daily";
  const { leaderboard } = useLeaderboard(
    isDaily && room.date ? { variant, date: room.date } : null,
  );
  const news = { isBest: best?.code === race.code, day: isDaily ? today?.you : null, leaderboard };
  const rival =
    standings.length === 2 && standings.find((row) => row !== mine && !row.bot && !row.ghost);
  const told = summary(mine, result, goal);
  return html`<section class="result panel stack" aria-label=${t("Result")} data-won=${mine.won || undefined}>
    <div>
      <h2 tabindex="-1" ref=${heading}>${headline(mine, result, goal)}</h2>
      ${told && html`<p class="note">${told}</p>`}
      ${(isDaily || mine.won) && html`<p class="praise good">${honours(news)}</p>`}
      <${Ending} race=${race} result=${result} />
      <${Voided} count=${visit.voided} />
      ${isDaily && html`<${BanNote} />`}
    </div>
    ${match && html`<${MatchScore} match=${match} players=${players} next=${visit.next} />`}
    ${visit.next && html`<${NextRace} race=${visit.next} />`}
    <${BriefStandings} standings=${standings} goal=${goal} mine=${mine} />
    ${mine.marked && html`<${Marks} code=${race.code} />`}
    ${(!match || match.ending) && html`<${NextStep} visit=${visit} race=${race} seed=${seed} code=${result.replay ?? race.code} mine=${mine} today=${today} leaderboard=${leaderboard} />`}
    ${rival && (!match || match.ending) && html`<div class="row befriend"><${FriendButtons} id=${rival.id} quiet /></div>`}
    ${seed !== null && !room.carries_on && splits(race, mine, standings[0], best)}
    ${room.date && html`<p class="note tomorrow">${t("New deals at {time}", { time: localTime(tomorrow) })}</p>`}
    ${
      seed === null
        ? html`<p class="note sealed">${t("The replay and analysis stay sealed until this daily closes for everyone.")}</p>`
        : html`<${Commitment} variant=${variant} seed=${seed} commitment=${race.commitment} />`
    }
    ${!match && html`<${Suggestion} />`}
  </section>`;
}

/** @param {Race} race @param {Wire.Standing} mine @param {Wire.Standing} winner @param {Wire.Result | null} [best] */
function splits({ code, goal }, { id, progress }, winner, best) {
  if (!progress) return null;
  const [other, title] =
    winner.id !== id
      ? [{ code, id: winner.id }, t("Splits against the winner")]
      : best && best.code !== code
        ? [{ code: best.code, id }, t("Splits against your best")]
        : [undefined, t("Splits")];
  return html`<${Splits} goal=${goal} own=${{ code, id }} other=${other} title=${title} />`;
}

/** A match's break, for a page that did not see the last race end. @param {{next: Race}} props */
export const Break = ({ next }) =>
  html`<section class="result panel stack" aria-label=${t("Break")}>
    <${MatchScore} match=${next.match} players=${next.players} next=${next} />
    <${NextRace} race=${next} />
  </section>`;

/** @param {{count: number}} props */
export function Voided({ count }) {
  const text = plural(
    count,
    "Your last move reached the server too late to count.",
    "Your last {count} moves reached the server too late to count.",
  );
  return count > 0 && html`<p class="note bad">${text}</p>`;
}
