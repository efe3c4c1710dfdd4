/** A race on one screen: its live ranking, and as many of its boards as can be read there. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { Name } from "../parts/name.js";
import { Reload } from "../parts/reload.js";
import { Racer } from "../race/racers.js";
import { bestOf, ranked } from "../race/ranking.js";
import { howManyFit, tiling, WholeBoard } from "./boards.js";
import { distinctName } from "./names.js";
import { useSize } from "./use-size.js";

/** @typedef {import("../race/racers.js").Runner & {hint?: string, arrows?: import("./arrows.js").Arrow[]}} Runner */

/**
 * @typedef {object} Props
 * @property {Runner[]} players In the order of their seats.
 * @property {number} goal
 * @property {Wire.Match | null} [match]
 * @property {Map<string, {reaction: string}>} [reactions]
 * @property {string} [alone] The one player whose board is wanted.
 */

/** @param {Props & {family?: Family | null}} props */
export function Gallery({ family, ...race }) {
  const kind = race.players[0]?.board?.kind;
  if (family && family.kind === kind) return html`<${WithBoards} family=${family} ...${race} />`;
  return html`<div class="baize">
      <ol class="racers" aria-label=${t("Live ranking")}>
        ${ranked(race.players).map((player) => html`<li key=${player.id}>${barOf(player, race)}</li>`)}
      </ol>
    </div>
    ${kind && family !== undefined && html`<${Reload} />`}`;
}

/** @param {Runner} player @param {Props} race */
const barOf = (player, { players, goal, match, reactions }) =>
  html`<${Racer} player=${player} players=${players} goal=${goal} match=${match}
    reaction=${reactions?.get(player.id)?.reaction} />`;

/** @param {Props & {family: Family}} props */
function WithBoards({ family, ...race }) {
  const { players, alone } = race;
  const { ref, ...room } = useSize();
  const [picked, pick] = useState("");
  // Two players need no list beside them: each has a bar above their board.
  const listed = players.length > 2 && !alone;
  const count = alone ? 1 : listed ? howManyFit(players.length, family, room) : players.length;
  const leaders = ranked(players);
  const first = leaders.filter(({ id }) => id === (alone ?? picked));
  const wanted = [...new Set([...first, ...leaders])].slice(0, count);
  const shown = players.filter((player) => wanted.includes(player));
  const choice = !alone && count < players.length;

  /** @param {Runner} player */
  const row = (player) =>
    html`<li key=${player.id}>
      ${barOf(player, race)}
      ${
        choice &&
        html`<button aria-label=${t("Show {name}’s cards", { name: distinctName(player, players) })}
          aria-pressed=${shown.includes(player)}
          onClick=${() => pick(player.id === picked ? "" : player.id)} />`
      }
    </li>`;
  /** @param {Runner} player */
  const owner = (player) =>
    html`<p class="owner seat-${players.indexOf(player)}">
      <${Name} player=${player} among=${players} /><b>${bestOf(player)}</b>
    </p>`;
  return html`<div class="gallery">
    ${
      listed &&
      html`<aside class="baize" aria-label=${t("Live ranking")}><ol class="live-ranking">${leaders.map(row)}</ol></aside>`
    }
    <div class="boards" ref=${ref}>
      <div style=${{ "--across": tiling(count, family, room).across }}>
        ${shown.map(
          (player) =>
            html`<div class="baize" key=${player.id}>
              ${listed ? owner(player) : barOf(player, race)}
              ${
                player.board &&
                html`<${WholeBoard} label=${t("{name}’s cards", { name: distinctName(player, players) })} family=${family}
                  view=${player.board} hint=${player.hint} arrows=${player.arrows} />`
              }
            </div>`,
        )}
      </div>
    </div>
  </div>`;
}
