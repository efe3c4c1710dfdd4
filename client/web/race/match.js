/** A match between its races and at its end: the score, the countdown and who is ready. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { clockTime } from "../app/words.js";
import { useNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { Icon } from "../parts/icon.js";
import { Name } from "../parts/name.js";
import { LeaveMatch } from "./stopping.js";

/** @typedef {import("./visit.js").Race} Race */

/** @type {Record<string, string>} */
const ENDINGS = {
  deserted: "The match is over with no winner: fewer than two players are left.",
  no_progress: "The match is over with no winner: nobody made progress in two races in a row.",
};

/** @param {Wire.Match} match */
export const matchTitle = ({ first_to, number }) => `First to ${first_to} · race ${number}`;

/** Everyone's wins, the most first. Given the `next` race, it also says who is ready for it.
 * @param {{match: Wire.Match, players: Wire.SeatState[], next?: Race | null}} props */
export function MatchScore({ match: { first_to, wins, winner, ending }, players, next }) {
  const winsOf = (/** @type {Wire.SeatState} */ { id }) => wins[id] ?? 0;
  const champion = players.find(({ id }) => id === winner);
  return html`<section class="match" aria-label="Match">
    <h3>${champion ? html`<bdi>${champion.name}</bdi> wins the match` : `First to ${first_to} wins`}</h3>
    <ul class="match-score">
      ${[...players]
        .sort((a, b) => winsOf(b) - winsOf(a))
        .map(
          (player) => html`<li key=${player.id}>
            <${Name} player=${player} among=${players} />
            ${next && html`<${Readiness} seat=${next.players.find(({ id }) => id === player.id)} />`}
            <span class="stars" aria-hidden="true">
              ${"★".repeat(winsOf(player))}<span>${"★".repeat(first_to - winsOf(player))}</span>
            </span>
            <b>${winsOf(player)}</b>
          </li>`,
        )}
    </ul>
    ${ending && ENDINGS[ending] && html`<p class="note">${ENDINGS[ending]}</p>`}
  </section>`;
}

/** @param {{seat?: Wire.SeatState}} props */
function Readiness({ seat }) {
  if (!seat) return html`<small>left</small>`;
  if (seat.connected === false) return html`<small>away</small>`;
  return seat.ready && html`<small class="good"><${Icon} name="check" />ready</small>`;
}

/** The wait for the next race, which its players can cut short. @param {{race: Race}} props */
export function NextRace({ race: { match, role, players } }) {
  const now = useNow();
  const [leaving, setLeaving] = useState(false);
  const seat = role === "player" && players.find(({ id }) => id === connection.player?.id);
  const wait = clockTime((match?.next_at ?? now) - now + 999);
  return html`<div class="next-race">
    <p>Race ${match?.number} starts in <b role="timer" aria-label="Time to the next race">${wait}</b></p>
    ${
      seat &&
      html`<button class=${seat.ready ? "" : "primary"}
        onClick=${() => connection.ask({ type: "ready", ready: !seat.ready })}>
        ${seat.ready ? "Not ready" : "I’m ready"}
      </button>
      <button class="link" onClick=${() => setLeaving(true)}>Leave the match</button>`
    }
    ${leaving && html`<${LeaveMatch} onClose=${() => setLeaving(false)} />`}
  </div>`;
}
