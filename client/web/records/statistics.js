/** How a player does at one game, and whether that is getting better. */
import { html } from "../app/html.js";
import { number, plural, t } from "../app/language.js";
import { raceTime } from "../app/words.js";

/** @type {[label: string, key: "share_cleared" | "average_ms" | "moves_a_minute", text: (value: number) => string, better: number][]} */
const MEASURES = [
  [t("Share cleared"), "share_cleared", (share) => number(share, { style: "percent" }), 1],
  [t("Average time"), "average_ms", raceTime, -1],
  [t("Moves a minute"), "moves_a_minute", (pace) => number(Math.round(pace)), 1],
];

/** @param {Wire.GameRecord} record @returns {[string, string][]} */
export const statistics = ({ overall }) =>
  MEASURES.map(([label, key, text]) => [label, overall?.[key] == null ? "–" : text(overall[key])]);

/** @param {{record: Wire.GameRecord}} props */
export function Trend({ record: { recent, earlier } }) {
  if (!recent || !earlier) return null;
  const changes = MEASURES.map(([label, key, text, better]) => {
    const [was, is] = [earlier[key], recent[key]];
    if (was == null || is == null) return null;
    return html`<li>${label} ${text(was)} → <b class=${(is - was) * better > 0 ? "good" : ""}>${text(is)}</b></li>`;
  });
  return html`<p class="note">
      ${plural(recent.played, "The last game, against the one before", "The last {count} games, against the {count} before")}
    </p>
    <ul class="chips">${changes}</ul>`;
}
