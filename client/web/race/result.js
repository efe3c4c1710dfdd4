/** How the race ended for the player, and what to do next. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Suggestion } from "../account/suggestion.js";
import { html } from "../app/html.js";
import { ordinal, plural, t } from "../app/language.js";
import { DAY_MS, SPACE, localTime, raceTime } from "../app/words.js";
import { useApi } from "../net/api.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { useToday } from "../net/today.js";
import { ChallengeButton } from "../parts/copy.js";
import { Commitment, Standings } from "../parts/standings.js";
import { DailyPlace } from "../records/daily-place.js";
import { Marks } from "../records/marks.js";
import { Ending } from "./ending.js";
import { MatchScore, NextRace } from "./match.js";
import { RematchButton, RematchNote } from "./rematch.js";
import { Splits } from "./splits.js";

/** @typedef {import("./visit.js").Race} Race */
/** @typedef {{visit: import("./visit.js").Visit, race: Race}} Props */

/** The share of the goal from which a run was close. */
const CLOSE = 0.75;
/** A result reaches the player's records a moment after it is announced. */
const RECORDED_MS = 700;

/** The best that can truly be said of a run.
 * @param {Wire.Standing} mine @param {Wire.Finished} result @param {number} goal */
function headline({ id, place, won, progress }, { standings, match }, goal) {
  if (match?.winner === id) return t("You win the match!");
  if (standings.length > 1 && place === 1 && !match?.winner) {
    return standings.filter((each) => each.place === 1).length > 1
      ? t("A dead heat")
      : t("You win!");
  }
  if (won) return t("Cleared!");
  if (!progress) return t("On to the next deal");
  return progress >= goal * CLOSE
    ? t("So close: {progress} of {goal}", { progress, goal })
    : t("You got to {progress} of {goal}", { progress, goal });
}

/** @param {Wire.Standing} mine @param {Wire.Finished} result @param {number} goal */
function summary({ id, place, won, progress, ms }, { standings, match }, goal) {
  const time = raceTime(ms);
  const sentences = [
    won
      ? t("You cleared in {time}.", { time })
      : t("You reached {progress} of {goal} in {time}.", { progress, goal, time }),
    place > 1 && place < standings.length && t("You came {place}.", { place: ordinal(place) }),
    match?.winner && match.winner !== id && t("The match is over."),
  ];
  return sentences.filter(Boolean).join(SPACE);
}

/** The player's quickest win at this game. A tournament's crowd does not ask for it all at once.
 * @param {Race} race @param {Wire.Standing} mine @param {boolean} recorded */
function useBest({ room, variant }, mine, recorded) {
  const wanted = recorded && mine.progress && !room.tournament;
  /** @type {import("../net/api.js").Answer<Wire.Profile>} */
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
  return html`<section class="result panel stack" aria-label=${t("Result")} data-won=${mine.won || undefined}>
    <div>
      <h2 tabindex="-1" ref=${heading}>${headline(mine, result, goal)}</h2>
      ${
        (room.kind === "daily" || mine.won) &&
        html`<p class="praise good">${best?.code === race.code && t("Your best time yet!")} ${room.kind === "daily" && streakText(today)}</p>`
      }
      <p class="note">${summary(mine, result, goal)}</p>
      <${Ending} race=${race} result=${result} />
      <${Voided} count=${visit.voided} />
    </div>
    ${match && html`<${MatchScore} match=${match} players=${players} next=${visit.next} />`}
    ${visit.next && html`<${NextRace} race=${visit.next} />`}
    <${Standings} standings=${standings} goal=${goal} />
    ${mine.marked && html`<${Marks} code=${race.code} />`}
    ${room.kind === "daily" && html`<${DailyPlace} variant=${variant} date=${room.date} />`}
    ${(!match || match.ending) && html`<${Choices} visit=${visit} race=${race} seed=${seed} mine=${mine} today=${today} />`}
    ${seed !== null && !room.carries_on && splits(race, mine, standings[0], best)}
    ${room.date && html`<p class="note tomorrow">${t("New deals at {time}", { time: localTime(tomorrow) })}</p>`}
    ${
      seed === null
        ? html`<p class="note">${t("The replay and analysis stay sealed until this daily closes for everyone.")}</p>`
        : html`<${Commitment} variant=${variant} seed=${seed} commitment=${race.commitment} />`
    }
    ${!match && html`<${Suggestion} />`}
  </section>`;
}

/** @param {Wire.Today} [today] */
const streakText = (today) =>
  today?.you?.dailies.length
    ? plural(today.you.streak, "{count}-day streak", "{count}-day streak")
    : null;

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

/** One step stands out, and the rest follow it.
 * @param {Props & {seed: string | null, mine: Wire.Standing, today?: Wire.Today}} props */
function Choices({ visit, race, seed, mine, today }) {
  const cutShort = ["beaten", "time", "gone"].includes(visit.seat?.through ?? "");
  const challenge = seed !== null && html`<${ChallengeButton} code=${race.code} id=${mine.id} />`;
  const alone = race.room.kind === "solo" && !race.room.carries_on;
  const line = link(`/replay/${race.code}?line`, t("See the best line"));
  return html`${["room", "quick"].includes(race.room.kind) && html`<${RematchNote} visit=${visit} race=${race} />`}
    <div class="next">
      ${alone && (mine.won ? challenge : line)}
      ${onward(race, seed, today)}
      ${seed !== null && link(`/replay/${race.code}`, t("Replay and analysis"))}
      ${!(alone && mine.won) && challenge}
      ${
        cutShort &&
        html`<button class="carry-on" title=${t("Play on from here, as practice")}
        onClick=${() => connection.ask({ type: "carry_on" })}>${t("Finish anyway")}</button>`
      }
    </div>`;
}

/** @param {string} path @param {string} text */
const link = (path, text) => html`<a class="button" href=${path}>${text}</a>`;

/** The next game along whose daily is still to play, or else the front page.
 * @param {string} variant @param {Wire.Today} [today] */
function anotherDaily(variant, today) {
  const names = connection.games.map(({ name }) => name);
  const at = names.indexOf(variant);
  const next = [...names.slice(at + 1), ...names.slice(0, at)].find(
    (name) => !today?.you?.dailies.some((each) => each.variant === name),
  );
  return next ? `/daily/${next}` : "/";
}

/** @param {Race} race @param {string | null} seed @param {Wire.Today} [today] */
function onward(race, seed, today) {
  const { room, variant } = race;
  const again = html`<${RematchButton} race=${race} />`;
  const front = link("/", t("Front page"));
  const fresh = link(`/solo/${variant}`, t("New deal"));
  const daily = `/daily/${variant}/${room.date}`;
  if (room.carries_on && !room.date) {
    return [link(`/r/${room.carries_on}?result`, t("Back to the result")), front];
  }
  switch (room.kind) {
    case "solo":
      return [fresh, link(`/solo/${variant}/${seed}`, t("Try again##the same deal"))];
    case "daily":
    case "practice":
      return [
        link(anotherDaily(variant, today), t("Another daily")),
        link(daily, t("Leaderboard")),
        link(`${daily}/play`, t("Practise")),
      ];
    case "ghost":
      return [
        history.state?.again ? link(history.state.again, t("Try again##the same deal")) : front,
        fresh,
      ];
    case "tournament":
      return [link(`/t/${room.tournament}`, t("The tournament")), front];
    case "quick":
      return [again, link(`/queue/${variant}`, t("New opponent"))];
    default:
      return [again, front];
  }
}
