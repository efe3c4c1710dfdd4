/** A match between its races and at its end: the score, the countdown and who is ready. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { clockTime } from "../app/words.js";
import { useNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { Icon } from "../parts/icon.js";
import { Name, nameOf } from "../parts/name.js";
import { LeaveMatch } from "./stopping.js";

/** @typedef {import("./visit.js").Race} Race */

/** @type {Record<string, string>} */
const ENDINGS = {
  deserted: t("The match is over with no winner: fewer than two players are left."),
  no_progress: t("The match is over with no winner: nobody made progress in two races in a row."),
};

/** @param {Wire.Match} match */
export const matchTitle = ({ first_to, number }) =>
  t("First to {count} · race {number}", { count: first_to, number });

/** Everyone's wins, the most first. Given the `next` race, it also says who is ready for it.
 * @param {{match: Wire.Match, players: Wire.SeatState[], next?: Race | null}} props */
export function MatchScore({ match: { first_to, wins, winner, ending }, players, next }) {
  const winsOf = (/** @type {Wire.SeatState} */ { id }) => wins[id] ?? 0;
  const champion = players.find(({ id }) => id === winner);
  return html`<section class="match" aria-label=${t("Match")}>
    <h3>${champion ? parts("{name} wins the match", { name: html`<bdi>${nameOf(champion)}</bdi>` }) : t("First to {count} wins", { count: first_to })}</h3>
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
  if (!seat) return html`<small>${t("left##has gone")}</small>`;
  if (seat.connected === false) return html`<small>${t("away")}</small>`;
  return seat.ready && html`<small class="good"><${Icon} name="check" />${t("ready")}</small>`;
}

/** The wait for the next race, which its players can cut short. @param {{race: Race}} props */
export function NextRace({ race: { match, role, players, postponed } }) {
  const now = useNow();
  const [leaving, setLeaving] = useState(false);
  const seat = role === "player" && players.find(({ id }) => id === connection.player?.id);
  const wait = clockTime((match?.next_at ?? now) - now + 999);
  const time = html`<b role="timer" aria-label=${t("Time to the next race")}>${wait}</b>`;
  return html`<div class="next-race">
    <p>${postponed ? t("The race starts after the maintenance.") : parts("Race {number} starts in {time}", { number: match?.number, time })}</p>
    ${
      seat &&
      html`<button class=${seat.ready ? "" : "primary"}
        onClick=${() => connection.ask({ type: "ready", ready: !seat.ready })}>
        ${seat.ready ? t("Not ready##a button") : t("I’m ready")}
      </button>
      <button class="link" onClick=${() => setLeaving(true)}>${t("Leave the match")}</button>`
    }
    ${leaving && html`<${LeaveMatch} onClose=${() => setLeaving(false)} />`}
  </div>`;
}
