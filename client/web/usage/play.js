/** The usage page's panels about play: players, quick matches and races. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { number, t } from "../app/language.js";
import { kindName } from "../app/words.js";
import { gameChoices, gameTitle } from "../net/games.js";
import { Select } from "../parts/controls.js";
import { Figures } from "../records/figures.js";
import { ByDay } from "./by-day.js";

/** @typedef {{days: Wire.UsageDay[]}} Days */
/** @typedef {{game: string, mode: string, races: number}} Count */

/** @template T @param {T[]} items @param {(item: T) => number} of */
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

/** @param {Days} props */
export function Players({ days }) {
  const mean = sum(days, (day) => day.players) / days.length;
  return html`<section class="panel stack" aria-label=${t("Players")}>
    <h2>${t("Players")}</h2>
    <${Figures} figures=${[
      [t("Today"), number(days[days.length - 1].players)],
      [t("Daily average"), number(mean, { maximumFractionDigits: 1 })],
      [t("New players"), number(sum(days, (day) => day.new))],
    ]} />
    <${ByDay} label=${t("Players")} days=${days} lines=${
      /** @type {import("./by-day.js").Line[]} */ ([
        [t("All players"), (day) => day.players],
        [t("Returning players"), (day) => day.returning],
        [t("New players"), (day) => day.new],
      ])
    } />
    <p class="note">${t("A player counts on each day, in UTC, on which they finish a race.")}</p>
  </section>`;
}

/** @param {Days} props */
export function QuickMatches({ days }) {
  const all = sum(days, (day) => day.quick_matches);
  /** @type {[string, "met_person" | "met_live"][]} */
  const outcomes = [
    [t("Met a person"), "met_person"],
    [t("Met one live"), "met_live"],
  ];
  const shares = outcomes.map(([name, key]) => [
    name,
    all ? number(sum(days, (day) => day[key]) / all, { style: "percent" }) : "–",
  ]);
  /** @type {import("./by-day.js").Line[]} */
  const lines = outcomes.map(([name, key]) => [
    `${name} (%)`,
    (day) => (day.quick_matches ? (100 * day[key]) / day.quick_matches : null),
  ]);
  return html`<section class="panel stack" aria-label=${t("Quick matches")}>
    <h2>${t("Quick matches")}</h2>
    <${Figures} figures=${[[t("In all"), number(all)], ...shares]} />
    <${ByDay} label=${t("Quick matches")} days=${days} lines=${lines} most=${100} />
    <p class="note">${t("A person is met live or through a recorded run. The rest took a bot, left the queue or left a run that nobody raced. Machines are not counted.")}</p>
  </section>`;
}

/** @param {Days} props */
export function Races({ days }) {
  const [game, setGame] = useState("");
  const isChosen = (/** @type {Count} */ count) => !game || count.game === game;
  /** @type {import("./by-day.js").Line} */
  const line = [t("Races a day"), (day) => sum(countsOf(day).filter(isChosen), (it) => it.races)];
  const counts = days.flatMap(countsOf);
  return html`<section class="panel stack whole" aria-label=${t("Races")}>
    <div class="spread">
      <h2>${t("Races")}</h2>
      <${Select} bare label=${t("Game")} value=${game} onChange=${setGame}
        choices=${[["", t("All games")], ...gameChoices()]} />
    </div>
    <${ByDay} label=${t("Races")} days=${days} lines=${[line]} />
    <div class="usage">
      <${Totals} heading=${t("Mode")} counts=${counts.filter(isChosen)} by="mode" name=${modeName} />
      <${Totals} heading=${t("Game")} counts=${counts} by="game" name=${gameTitle} />
    </div>
  </section>`;
}

/** @param {{heading: string, counts: Count[], by: "game" | "mode", name: (key: string) => string}} props */
function Totals({ heading, counts, by, name }) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const count of counts) totals.set(count[by], (totals.get(count[by]) ?? 0) + count.races);
  return html`<table class="list" aria-label=${heading}>
    <thead><tr><th>${heading}</th><th class="figure">${t("Races")}</th></tr></thead>
    <tbody>
      ${[...totals]
        .sort((a, b) => b[1] - a[1])
        .map(
          ([key, races]) =>
            html`<tr><td>${name(key)}</td><td class="figure">${number(races)}</td></tr>`,
        )}
    </tbody>
  </table>`;
}

/** @param {Wire.UsageDay} day @returns {Count[]} */
const countsOf = (day) =>
  Object.entries(day.races).flatMap(([game, modes]) =>
    Object.entries(modes).map(([mode, races]) => ({ game, mode, races })),
  );

/** @type {Record<string, string>} */
const MODES = { bot: t("Against bots"), quick: t("Quick matches"), room: t("Rooms") };

/** @param {string} mode */
const modeName = (mode) => MODES[mode] ?? kindName(mode);
