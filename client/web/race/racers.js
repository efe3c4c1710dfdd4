/** Everyone's progress, live: a bar, the lead, the connection, and the shape of a rival's board. */
import { html } from "../app/html.js";
import { ratingText, signed } from "../app/words.js";
import { Name } from "../parts/name.js";

/** @type {Record<string, string>} */
export const REACTIONS = {
  good_luck: "Good luck",
  well_played: "Well played",
  wow: "Wow",
  oops: "Oops",
  thanks: "Thanks",
};

/** @typedef {Wire.Someone & Wire.SeatProgress & {rating?: Wire.Rating}} Runner */

/** @param {{players: Runner[], goal: number, me?: Runner, reactions?: Map<string, {reaction: string}>, family?: Family | null}} props */
export function Racers({ players, goal, me, reactions, family }) {
  const order = me ? [me, ...players.filter((player) => player !== me)] : players;
  return html`<ul class="racers" data-crowd=${players.length > 4 || undefined} aria-label="Progress">
    ${order.map(
      (player) =>
        html`<li key=${player.id}>
          <${Racer} player=${player} players=${players} goal=${goal} mine=${player === me}
            reaction=${reactions?.get(player.id)?.reaction} family=${family} />
        </li>`,
    )}
  </ul>`;
}

/** @param {{player: Runner, players: Runner[], goal: number, mine?: boolean, reaction?: string, family?: Family | null}} props */
export function Racer({ player, players, goal, mine, reaction, family }) {
  const rivals = players.filter((other) => other.id !== player.id).map(({ progress }) => progress);
  const seat = players.findIndex(({ id }) => id === player.id);
  const lead = rivals.length ? player.progress - Math.max(...rivals) : 0;
  const stopped = (player.status ?? "playing") !== "playing";
  const through = player.progress === goal ? "cleared" : stopped && "done";
  const state = through || (player.connected === false ? "reconnecting" : "");
  return html`<div class="racer seat-${seat}" data-state=${state}>
    <div class="who">
      ${mine ? html`<b>You</b>` : html`<${Name} player=${player} among=${players} />`}
      ${player.rating && html`<small class="rating">${ratingText(player.rating)}</small>`}
    </div>
    <span class="score">
      ${lead > 0 && html`<b class="lead">${signed(lead)}</b>`}${player.progress}
    </span>
    <div class="bar" role="progressbar" aria-label=${mine ? "You" : player.name}
      aria-valuenow=${player.progress} aria-valuemax=${goal}>
      <span style=${{ width: `${(100 * player.progress) / goal}%` }} />
    </div>
    ${state && html`<small class="state">${state}</small>`}
    ${!mine && player.shape && family && html`<${Shape} ...${family.shape(player.shape)} />`}
    ${reaction && REACTIONS[reaction] && html`<span class="bubble">${REACTIONS[reaction]}</span>`}
  </div>`;
}

/** A board without its cards. @param {ReturnType<Family["shape"]>} props */
function Shape({ bright, dim, dimOpacity }) {
  const path = (/** @type {Layout.Box[]} */ boxes) =>
    boxes.map(({ x, y, w, h }) => `M${x} ${y}h${w}v${h}h${-w}z`).join("");
  return html`<svg class="shape" viewBox="0 0 100 46" aria-hidden="true">
    <path opacity=${dimOpacity} d=${path(dim)} /><path d=${path(bright)} />
  </svg>`;
}
