/** How the race ended for the player, and what to do next. */
import { useEffect, useRef } from "preact/hooks";
import { html } from "../app/html.js";
import { ordinal, runText } from "../app/words.js";
import { connection } from "../net/connection.js";
import { ChallengeButton } from "../parts/copy.js";
import { Commitment, Standings } from "../parts/standings.js";
import { DailyPlace } from "../records/daily-place.js";

/** @typedef {import("./visit.js").Race} Race */

/** @param {Wire.Standing} mine @param {Wire.Standing[]} standings */
function headline(mine, standings) {
  if (standings.length === 1) return mine.won ? "Cleared!" : "Game over";
  if (mine.place > 1) return `You came ${ordinal(mine.place)}`;
  return standings.filter(({ place }) => place === 1).length > 1 ? "A dead heat" : "You win!";
}

/** @param {{race: Race, result: Wire.Finished, mine: Wire.Standing}} props */
export function Result({ race, result: { code, seed, standings }, mine }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const { variant, goal, room } = race;
  return html`<section class="result panel stack" aria-label="Result" data-won=${mine.won || undefined}>
    <div>
      <h2 tabindex="-1" ref=${heading}>${headline(mine, standings)}</h2>
      <p class="note">${mine.won ? "You" : "You reached"} ${runText(mine, goal)}.</p>
    </div>
    <${Standings} standings=${standings} goal=${goal} />
    ${room.kind === "daily" && html`<${DailyPlace} variant=${variant} date=${room.date} />`}
    <div class="next">
      <${Again} race=${race} seed=${seed} />
      ${
        seed !== null &&
        html`<a class="button" href="/replay/${code}">Replay and analysis</a>
        <${ChallengeButton} code=${code} id=${mine.id} />`
      }
    </div>
    ${
      seed === null
        ? html`<p class="note">The replay and analysis stay sealed until this daily closes for everyone.</p>`
        : html`<${Commitment} variant=${variant} seed=${seed} commitment=${race.commitment} />`
    }
  </section>`;
}

/** @param {{race: Race, seed: string | null}} props */
function Again({ race: { room, variant, rematch }, seed }) {
  /** @param {string} path @param {string} text */
  const link = (path, text, look = "") => html`<a class="button ${look}" href=${path}>${text}</a>`;
  const again = html`<button class="primary" onClick=${() => connection.ask({ type: "rematch" })}>
    ${rematch ? "Accept rematch" : "Rematch"}
  </button>`;
  const daily = `/daily/${variant}/${room.date}`;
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
    case "quick":
      return [again, link(`/queue/${variant}`, "New opponent")];
    default:
      return [again, link("/", "Front page")];
  }
}
