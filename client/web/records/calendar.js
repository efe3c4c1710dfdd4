/** A month of dailies: which were played, which were cleared, and a way into each. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { DAY_MS, dateName, monthName, utcDate } from "../app/words.js";
import { IconButton } from "../parts/icon.js";

// The year 2024 began on a Monday.
const WEEKDAYS = [..."1234567"].map((day) => dateName(`2024-01-0${day}`, { weekday: "narrow" }));

/** @param {{game: Wire.Game, date: string, today: string, days: Record<string, number>}} props */
export function Calendar({ game, date, today, days }) {
  const [month, setMonth] = useState(date.slice(0, 7));
  const first = Date.parse(`${month}-01`);
  const turn = (/** @type {number} */ by) => setMonth(utcDate(first + by * DAY_MS).slice(0, 7));
  const dates = Array.from({ length: 31 }, (_, i) => utcDate(first + i * DAY_MS));
  const blanks = (new Date(first).getUTCDay() + 6) % 7;

  /** @param {string} day */
  function cell(day) {
    const number = Number(day.slice(8));
    if (day > today) return html`<span>${number}</span>`;
    const state = days[day] === game.goal ? "cleared" : day in days ? "played" : "";
    const name = dateName(day);
    const labels = {
      cleared: t("{day}, cleared", { day: name }),
      played: t("{day}, played", { day: name }),
      "": name,
    };
    return html`<a class=${state} href="/daily/${game.name}/${day}" aria-current=${day === date && "date"}
      aria-label=${labels[state]}>${number}</a>`;
  }
  return html`<div class="spread month">
      <${IconButton} icon="previous" label=${t("Previous month")} onClick=${() => turn(-1)} />
      <h2>${monthName(month)}</h2>
      <${IconButton} icon="next" label=${t("Next month")} disabled=${today.startsWith(month)} onClick=${() => turn(31)} />
    </div>
    <div class="calendar">
      ${WEEKDAYS.map((letter) => html`<small aria-hidden="true">${letter}</small>`)}
      ${Array.from({ length: blanks }, () => html`<span />`)}
      ${dates.filter((day) => day.startsWith(month)).map(cell)}
    </div>`;
}
