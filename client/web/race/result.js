/** How the race ended for the player, and what to do next. */
import { useEffect, useRef } from "preact/hooks";
import { Suggestion } from "../account/suggestion.js";
import { html } from "../app/html.js";
import { ordinal, runText } from "../app/words.js";
import { connection } from "../net/connection.js";
import { ChallengeButton } from "../parts/copy.js";
import { Commitment, Standings } from "../parts/standings.js";
import { DailyPlace } from "../records/daily-place.js";
import { Marks } from "../records/marks.js";
import { Ending } from "./ending.js";
import { MatchScore, NextRace } from "./match.js";
import { RematchButton, RematchNote } from "./rematch.js";

/** @typedef {import("./visit.js").Race} Race */
/** @typedef {{visit: import("./visit.js").Visit, race: Race}} Props */

/** @param {Wire.Standing} mine @param {Wire.Finished} result */
function headline(mine, { standings, match, ending }) {
  if (match?.winner) return match.winner === mine.id ? "You win the match!" : "The match is over";
  if (standings.length === 1) {
    return mine.won ? "Cleared!" : ending === "time" ? "Time is up" : "Game over";
  }
  if (mine.place > 1) return `You came ${ordinal(mine.place)}`;
  return standings.filter(({ place }) => place === 1).length > 1 ? "A dead heat" : "You win!";
}

/** @param {Props & {result: Wire.Finished, mine: Wire.Standing}} props */
export function Result({ visit, race, result, mine }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const { variant, goal, room, players } = race;
  const { seed, standings, match } = result;
  return html`<section class="result panel stack" aria-label="Result" data-won=${mine.won || undefined}>
    <div>
      <h2 tabindex="-1" ref=${heading}>${headline(mine, result)}</h2>
      <p class="note">${mine.won ? "You" : "You reached"} ${runText(mine, goal)}.</p>
      <${Ending} race=${race} result=${result} />
      <${Voided} count=${visit.voided} />
    </div>
    ${match && html`<${MatchScore} match=${match} players=${players} next=${visit.next} />`}
    ${visit.next && html`<${NextRace} race=${visit.next} />`}
    <${Standings} standings=${standings} goal=${goal} />
    ${mine.marked && html`<${Marks} code=${race.code} />`}
    ${room.kind === "daily" && html`<${DailyPlace} variant=${variant} date=${room.date} />`}
    ${(!match || match.ending) && html`<${Choices} visit=${visit} race=${race} seed=${seed} mine=${mine} />`}
    ${
      seed === null
        ? html`<p class="note">The replay and analysis stay sealed until this daily closes for everyone.</p>`
        : html`<${Commitment} variant=${variant} seed=${seed} commitment=${race.commitment} />`
    }
    ${!match && html`<${Suggestion} />`}
  </section>`;
}

/** A match's break, for a page that did not see the last race end. @param {{next: Race}} props */
export const Break = ({ next }) =>
  html`<section class="result panel stack" aria-label="Break">
    <${MatchScore} match=${next.match} players=${next.players} next=${next} />
    <${NextRace} race=${next} />
  </section>`;

/** @param {{count: number}} props */
export function Voided({ count }) {
  const many = `Your last ${count} moves reached the server too late to count.`;
  const text = count > 1 ? many : "Your last move reached the server too late to count.";
  return count > 0 && html`<p class="note bad">${text}</p>`;
}

/** @param {Props & {seed: string | null, mine: Wire.Standing}} props */
function Choices({ visit, race, seed, mine }) {
  const cutShort = ["beaten", "time", "gone"].includes(visit.seat?.through ?? "");
  return html`${["room", "quick"].includes(race.room.kind) && html`<${RematchNote} visit=${visit} race=${race} />`}
    <div class="next">
      <${Again} race=${race} seed=${seed} />
      ${
        seed !== null &&
        html`<a class="button" href="/replay/${race.code}">Replay and analysis</a>
        <${ChallengeButton} code=${race.code} id=${mine.id} />`
      }
      ${
        cutShort &&
        html`<button class="carry-on" title="Play on from here, as practice"
        onClick=${() => connection.ask({ type: "carry_on" })}>Finish anyway</button>`
      }
    </div>`;
}

/** @param {{race: Race, seed: string | null}} props */
function Again({ race, seed }) {
  const { room, variant } = race;
  /** @param {string} path @param {string} text */
  const link = (path, text, look = "") => html`<a class="button ${look}" href=${path}>${text}</a>`;
  const again = html`<${RematchButton} race=${race} />`;
  const daily = `/daily/${variant}/${room.date}`;
  if (room.carries_on && !room.date) {
    return [
      link(`/r/${room.carries_on}?result`, "Back to the result", "primary"),
      link("/", "Front page"),
    ];
  }
  switch (room.kind) {
    case "solo":
      return [
        link(`/solo/${variant}`, "New deal", "primary"),
        link(`/solo/${variant}/${seed}`, "Try again"),
      ];
    case "daily":
    case "practice":
      return [link(daily, "Leaderboard", "primary"), link(`${daily}/play`, "Practise")];
    case "ghost":
      return [
        link(
          history.state?.again ?? "/",
          history.state?.again ? "Try again" : "Front page",
          "primary",
        ),
        link(`/solo/${variant}`, "New deal"),
      ];
    case "tournament":
      return [link(`/t/${room.tournament}`, "The tournament", "primary"), link("/", "Front page")];
    case "quick":
      return [again, link(`/queue/${variant}`, "New opponent")];
    default:
      return [again, link("/", "Front page")];
  }
}
