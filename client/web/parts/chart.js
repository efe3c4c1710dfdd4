/** Lines against time: progress in a race, or a rating. */
import { html } from "../app/html.js";

/**
 * @param {object} props
 * @param {string} props.label
 * @param {Wire.Point[][]} props.lines One for each seat, in its colour.
 * @param {[number, number]} props.across
 * @param {[number, number]} props.up
 * @param {(x: number) => string} props.caption Names a point in time.
 * @param {boolean} [props.stepped] Whether a value holds until the next.
 * @param {number} [props.cursor]
 */
export function Chart({ label, lines, across, up, caption, stepped, cursor }) {
  /** @param {number} value @param {[number, number]} range */
  const percent = (value, [low, high]) => +((100 * (value - low)) / (high - low || 1)).toFixed(2);
  /** @param {Wire.Point[]} points */
  const path = (points) =>
    points
      .map(([time, value], i) => {
        const [x, y] = [percent(time, across), 100 - percent(value, up)];
        return !i ? `M${x} ${y}` : stepped ? `H${x}V${y}` : `L${x} ${y}`;
      })
      .join("") + (stepped ? "H100" : "");
  return html`<div class="chart" role="img" aria-label=${label}>
    <div class="chart-up"><span>${up[1]}</span><span>${up[0]}</span></div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
      ${lines.map((points, seat) => html`<path class="seat-${seat}" d=${path(points)} />`)}
      ${cursor !== undefined && html`<path class="cursor" d="M${percent(cursor, across)} 0v100" />`}
    </svg>
    <div class="chart-across">${across.map((x) => html`<span>${caption(x)}</span>`)}</div>
  </div>`;
}
