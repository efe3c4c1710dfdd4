/** Each player's progress against time. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { clockTime } from "../app/words.js";
import { Chart } from "../parts/chart.js";
import { Name } from "../parts/name.js";

/** @param {{players: Wire.Someone[], timelines: Wire.Point[][], goal: number, until: number, cursor?: number}} props */
export function ProgressChart({ players, timelines, goal, until, cursor }) {
  // The scale grows with the race, or a long game's first minutes would be a flat line.
  const best = timelines.flat().reduce((most, [, progress]) => Math.max(most, progress), 1);
  const top = Math.min(goal, Math.ceil(best / 10) * 10);
  return html`<${Chart} label=${t("Each player’s progress against time")} stepped caption=${clockTime}
      lines=${timelines.map((points) => [[0, 0], ...points])} across=${[0, until]} up=${[0, top]}
      cursor=${cursor} />
    <ul class="legend" aria-label=${t("Legend")}>
      ${players.map(
        (player, seat) =>
          html`<li class="seat-${seat}"><${Name} player=${player} among=${players} /></li>`,
      )}
    </ul>`;
}
