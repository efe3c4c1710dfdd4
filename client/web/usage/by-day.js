/** A chart of figures against the days of the usage page. */
import { html } from "../app/html.js";
import { dateName } from "../app/words.js";
import { Chart } from "../parts/chart.js";

/** @typedef {[name: string, of: (day: Wire.UsageDay) => number | null]} Line null skips a day */

/** @param {{label: string, days: Wire.UsageDay[], lines: Line[], most?: number}} props */
export function ByDay({ label, days, lines, most }) {
  const points = lines.map(([, of]) =>
    days.flatMap((day, i) => (of(day) === null ? [] : [[i, of(day) ?? 0]])),
  );
  if (points[0].length < 2) return null;
  const top = most ?? Math.ceil(Math.max(1, ...points.flat().map(([, value]) => value)));
  const caption = (/** @type {number} */ i) => dateName(days[i].date, { dateStyle: "medium" });
  return html`<${Chart} label=${label} lines=${points} across=${[0, days.length - 1]} up=${[0, top]} caption=${caption} />
    <ul class="legend">${lines.map(([name], i) => html`<li class="seat-${i}">${name}</li>`)}</ul>`;
}
