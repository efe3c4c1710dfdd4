/** The two fields of a new tournament that are more than a menu: its games, and its start. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { GameChooser } from "../parts/chooser.js";
import { Select } from "../parts/controls.js";
import { Icon, IconButton } from "../parts/icon.js";

const MOST_GAMES = 8;
const HALF_HOUR_MS = 1_800_000;

/** The chooser changes one of the games: the last added, or the one that was tapped.
 * @param {{value: string[], onChange: (variants: string[]) => void}} props */
export function GamesField({ value: variants, onChange }) {
  const [tapped, setTapped] = useState(0);
  const current = Math.min(tapped, variants.length - 1);
  const { games } = connection;
  const another = games.find(({ name }) => !variants.includes(name)) ?? games[0];
  function add() {
    onChange([...variants, another.name]);
    setTapped(variants.length);
  }
  /** @param {string} variant @param {number} i */
  const turn = (variant, i) =>
    html`<li>
      <button type="button" aria-pressed=${i === current} onClick=${() => setTapped(i)}>
        ${i + 1}. ${gameTitle(variant)}
      </button>
      <${IconButton} type="button" icon="close" label=${t("Remove game {number}", { number: i + 1 })}
        onClick=${() => onChange(variants.toSpliced(i, 1))} />
    </li>`;
  return html`<div class="games-field">
    <${GameChooser} variant=${variants[current]}
      onChange=${(/** @type {string} */ chosen) => onChange(variants.with(current, chosen))} />
    ${variants.length > 1 && html`<ol aria-label=${t("Games, played in turn")}>${variants.map(turn)}</ol>`}
    ${
      variants.length < MOST_GAMES &&
      html`<button type="button" class="link" onClick=${add}><${Icon} name="plus" />${t("Add a game")}</button>
      <small>${t("Several are played in turn.")}</small>`
    }
  </div>`;
}

/** A moment as a date-and-time field holds it: on the reader's clock, with no zone. @param {number} ms */
const onLocalClock = (ms) =>
  new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** @param {{value: number | null, onChange: (at: number | null) => void}} props */
export function StartField({ value: at, onChange }) {
  const soon = Math.ceil(serverNow() / HALF_HOUR_MS + 0.5) * HALF_HOUR_MS;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  /** @param {{currentTarget: HTMLInputElement}} event */
  const type = ({ currentTarget: { value } }) => value && onChange(new Date(value).getTime());
  return html`<${Select} label=${t("Starts")} value=${at === null ? "host" : "time"}
      choices=${[
        ["host", t("When I say")],
        ["time", t("At a set time")],
      ]}
      onChange=${(/** @type {string} */ how) => onChange(how === "time" ? soon : null)} />
    ${
      at !== null &&
      html`<label class="field text-form">
        <span>${t("Date and time")}</span>
        <input type="datetime-local" required defaultValue=${onLocalClock(at)} min=${onLocalClock(serverNow())} onInput=${type} />
      </label>
      <p class="note">${t("In your zone, {zone}. Everyone sees it in their own.", { zone })}</p>`
    }`;
}
