/** The two fields of a new tournament that are more than a menu: its games, and its start. */
import { html } from "../app/html.js";
import { serverNow } from "../net/clock.js";
import { gameChoices } from "../net/games.js";
import { Select } from "../parts/controls.js";
import { Icon, IconButton } from "../parts/icon.js";

const MOST_GAMES = 8;
const HALF_HOUR_MS = 1_800_000;

/** @param {{value: string[], onChange: (variants: string[]) => void}} props */
export function GamesField({ value: variants, onChange }) {
  const choices = gameChoices();
  const [another] = choices.find(([name]) => !variants.includes(name)) ?? choices[0];
  const several = variants.length > 1;
  return html`<div class="field games-field">
    <span>${several ? html`Games<small>Played in turn</small>` : "Game"}</span>
    <div>
      ${variants.map(
        (variant, i) =>
          html`<div class="row">
            <${Select} bare label=${several ? `Game ${i + 1}` : "Game"} value=${variant} choices=${choices}
              onChange=${(/** @type {string} */ chosen) => onChange(variants.with(i, chosen))} />
            ${
              several &&
              html`<${IconButton} type="button" icon="close" label="Remove game ${i + 1}"
                onClick=${() => onChange(variants.toSpliced(i, 1))} />`
            }
          </div>`,
      )}
      ${
        variants.length < MOST_GAMES &&
        html`<button type="button" class="link" onClick=${() => onChange([...variants, another])}>
          <${Icon} name="plus" />Add a game
        </button>`
      }
    </div>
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
  return html`<${Select} label="Starts" value=${at === null ? "host" : "time"}
      choices=${[
        ["host", "When I say"],
        ["time", "At a set time"],
      ]}
      onChange=${(/** @type {string} */ how) => onChange(how === "time" ? soon : null)} />
    ${
      at !== null &&
      html`<label class="field text-form">
        <span>Date and time</span>
        <input type="datetime-local" required defaultValue=${onLocalClock(at)} min=${onLocalClock(serverNow())} onInput=${type} />
      </label>
      <p class="note">In your zone, ${zone}. Everyone sees it in their own.</p>`
    }`;
}
