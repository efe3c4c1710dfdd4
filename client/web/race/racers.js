/** Everyone's progress, live: a bar, the place, the connection, and the shape of a rival's board. */
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { ordinal, ratingText, signed } from "../app/words.js";
import { Icon } from "../parts/icon.js";
import { Name, nameOf } from "../parts/name.js";
import { bestOf, hasLeft, isThrough, leadOf, placeOf, runToBeat } from "./ranking.js";

/** @type {Record<string, string>} */
export const REACTIONS = {
  good_luck: t("Good luck"),
  well_played: t("Well played"),
  wow: t("Wow"),
  oops: t("Oops"),
  thanks: t("Thanks"),
};

/** @typedef {Wire.Someone & Wire.SeatProgress & Pick<Wire.SeatState, "rating" | "recorded">} Runner */
/** @typedef {{players: Runner[], goal: number, family?: Family | null, match?: Wire.Match | null}} Field */

/** @param {Field & {me?: string, reactions?: Map<string, {reaction: string}>}} props */
export function Racers({ me, reactions, ...field }) {
  const { players } = field;
  const order = [...players].sort((a, b) => Number(b.id === me) - Number(a.id === me));
  return html`<ul class="racers" data-crowd=${players.length > 4 || undefined} aria-label=${t("Progress")}>
    ${order.map(
      (player) =>
        html`<li key=${player.id}>
          <${Racer} ...${field} player=${player} mine=${player.id === me}
            reaction=${reactions?.get(player.id)?.reaction} />
        </li>`,
    )}
  </ul>`;
}

/** @param {Field & {player: Runner, mine?: boolean, reaction?: string}} props */
export function Racer({ player, players, goal, mine, reaction, family, match }) {
  const seat = players.findIndex(({ id }) => id === player.id);
  const best = bestOf(player);
  const lead = leadOf(players);
  const margin = lead?.leader.id === player.id ? lead.margin : 0;
  const place = players.some(bestOf) ? placeOf(player, players) : 0;
  const state = stateOf(player, players, goal);
  const width = (/** @type {number} */ progress) => ({ width: `${(100 * progress) / goal}%` });
  return html`<div class="racer seat-${seat}">
    <div class="who">
      ${
        players.length > 1 &&
        html`<span class="rank" data-place=${place} title=${place ? ordinal(place) : undefined}>${place || ""}</span>`
      }
      ${mine ? html`<b>${t("You")}</b>` : html`<${Name} player=${player} among=${players} />`}
      ${player.recorded && !mine && html`<small class="label">${t("recorded##a rival")}</small>`}
      ${match && html`<${Wins} count=${match.wins[player.id] ?? 0} />`}
    </div>
    <div class="about">
      ${player.rating && html`<small class="rating">${ratingText(player.rating)}</small>`}
      ${
        state &&
        html`<small class="state" title=${state.text}>
        ${state.icon ? html`<${Icon} name=${state.icon} />` : html`<i class="spinner" />`}<span>${state.text}</span>
      </small>`
      }
    </div>
    <span class="score">${margin > 0 && html`<b class="lead">${signed(margin)}</b>`}${best}</span>
    <div class="bar" role="progressbar" aria-label=${mine ? t("You") : nameOf(player)}
      aria-valuenow=${best} aria-valuemax=${goal}>
      <span class="best" style=${width(best)} /><span style=${width(player.progress)} />
    </div>
    ${!mine && player.shape && family && html`<${Shape} ...${family.shape(player.shape)} />`}
    ${reaction && REACTIONS[reaction] && html`<span class="bubble">${REACTIONS[reaction]}</span>`}
  </div>`;
}

/** @param {Runner} player @param {Runner[]} players @param {number} goal */
function stateOf(player, players, goal) {
  if (bestOf(player) === goal) return { icon: "check", text: t("cleared") };
  if (hasLeft(player) && !player.recorded) return { icon: "flag", text: t("left##has gone") };
  if (runToBeat(players)?.id === player.id) return { icon: "flag", text: t("done · to beat") };
  if (isThrough(player)) return { icon: "flag", text: t("done") };
  if (player.connected === false) return { text: t("reconnecting") };
  return player.progress < bestOf(player)
    ? { icon: "undo", text: t("now {progress}", { progress: player.progress }) }
    : null;
}

/** Races won in a match. @param {{count: number}} props */
const Wins = ({ count }) =>
  html`<b class="wins" role="img" aria-label=${plural(count, "{count} win", "{count} wins")}>★${count}</b>`;

/** A board without its cards. @param {ReturnType<Family["shape"]>} props */
function Shape({ bright, dim, dimOpacity }) {
  const path = (/** @type {Layout.Box[]} */ boxes) =>
    boxes.map(({ x, y, w, h }) => `M${x} ${y}h${w}v${h}h${-w}z`).join("");
  return html`<svg class="shape" viewBox="0 0 100 46" aria-hidden="true">
    <path opacity=${dimOpacity} d=${path(dim)} /><path d=${path(bright)} />
  </svg>`;
}
