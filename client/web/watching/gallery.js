/** All the players side by side, with their boards where those may be shown, and the chart. */
import { html } from "../app/html.js";
import { clockTime } from "../app/words.js";
import { Chart } from "../parts/chart.js";
import { Reload } from "../parts/reload.js";
import { Racer, Racers } from "../race/racers.js";
import { Board } from "../table/board.js";

/** @param {{players: import("../race/racers.js").Runner[], family?: Family | null, goal: number, reactions?: Map<string, {reaction: string}>, hints?: (string | undefined)[]}} props */
export function Gallery({ players, family, goal, reactions, hints }) {
  const kind = players[0]?.board?.kind;
  if (!family || family.kind !== kind) {
    return html`<div class="baize"><${Racers} players=${players} goal=${goal} reactions=${reactions} /></div>
      ${kind && family !== undefined && html`<${Reload} />`}`;
  }
  return html`<div class="gallery" style=${family.style} data-seats=${players.length}>
    ${players.map(
      (player, i) =>
        html`<div class="baize" key=${player.id}>
          <${Racer} player=${player} players=${players} goal=${goal}
            reaction=${reactions?.get(player.id)?.reaction} />
          ${player.board && html`<${Board} label="${player.name}’s cards" family=${family} view=${player.board} hint=${hints?.[i]} />`}
        </div>`,
    )}
  </div>`;
}

/** @param {{timelines: Wire.Point[][], goal: number, until: number, cursor?: number}} props */
export function ProgressChart({ timelines, goal, until, cursor }) {
  // The scale grows with the race, or a long game's first minutes would be a flat line.
  const best = timelines.flat().reduce((most, [, progress]) => Math.max(most, progress), 1);
  const top = Math.min(goal, Math.ceil(best / 10) * 10);
  return html`<${Chart} label="Each player’s progress against time" stepped caption=${clockTime}
    lines=${timelines.map((points) => [[0, 0], ...points])} across=${[0, until]} up=${[0, top]}
    cursor=${cursor} />`;
}
