/** Everyone's progress, live: a bar, the lead, the connection, and the shape of a rival's board. */
import { html } from "../app/html.js";
import { ratingText, signed } from "../app/words.js";
import { Name } from "../parts/name.js";
import { SLOTS } from "../table/peaks-layout.js";

/** @type {Record<string, string>} */
export const REACTIONS = {
  good_luck: "Good luck",
  well_played: "Well played",
  wow: "Wow",
  oops: "Oops",
  thanks: "Thanks",
};

/** @typedef {Wire.Player & Wire.SeatProgress & {rating?: Wire.Rating}} Runner */

/** @param {{players: Runner[], goal: number, me?: Runner, reactions?: Map<string, {reaction: string}>}} props */
export function Racers({ players, goal, me, reactions }) {
  const order = me ? [me, ...players.filter((player) => player !== me)] : players;
  return html`<ul class="racers" data-crowd=${players.length > 4 || undefined} aria-label="Progress">
    ${order.map(
      (player) =>
        html`<li key=${player.id}>
          <${Racer} player=${player} players=${players} goal=${goal} mine=${player === me}
            reaction=${reactions?.get(player.id)?.reaction} />
        </li>`,
    )}
  </ul>`;
}

/** @param {{player: Runner, players: Runner[], goal: number, mine?: boolean, reaction?: string}} props */
export function Racer({ player, players, goal, mine, reaction }) {
  const rivals = players.filter((other) => other.id !== player.id).map(({ progress }) => progress);
  const seat = players.findIndex(({ id }) => id === player.id);
  const lead = rivals.length ? player.progress - Math.max(...rivals) : 0;
  const through = player.progress === goal ? "cleared" : player.status === "done" && "done";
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
    ${!mine && player.shape && html`<${Shape} shape=${player.shape} />`}
    ${reaction && REACTIONS[reaction] && html`<span class="bubble">${REACTIONS[reaction]}</span>`}
  </div>`;
}

/** A board without its cards. @param {{shape: number[]}} props */
function Shape({ shape }) {
  /** @param {number[]} box */
  const block = (...[x, y, w, h]) => `M${x} ${y}h${w}v${h}h${-w}z`;
  const [bright, dim] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  if (shape.length === 2) {
    const [cleared, stock] = shape;
    SLOTS.forEach(({ row, column }, slot) => {
      ((cleared >> slot) & 1 ? dim : bright).push(block(column * 10 + 1, row * 10, 8, 8.5));
    });
    bright.push(block(1, 43, stock * 4.26, 3));
  } else {
    const piles = shape.flatMap((down, i) => (i % 2 ? [] : [[down, shape[i + 1]]]));
    const unit = 46 / Math.max(18, ...piles.map(([down, up]) => down + up));
    const pitch = 100 / piles.length;
    piles.forEach(([down, up], i) => {
      dim.push(block(i * pitch, 0, pitch * 0.75, down * unit));
      bright.push(block(i * pitch, down * unit, pitch * 0.75, up * unit));
    });
  }
  return html`<svg class="shape" viewBox="0 0 100 46" aria-hidden="true">
    <path opacity=${shape.length === 2 ? 0.16 : 0.4} d=${dim.join("")} /><path d=${bright.join("")} />
  </svg>`;
}
