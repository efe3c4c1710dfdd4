/** Choosing a game: a family by its picture, and then a size. The choice is remembered. */
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { portraitOf } from "../games/registry.js";
import { translatedTitle } from "../games/titles.js";
import { connection } from "../net/connection.js";
import { gameNamed } from "../net/games.js";
import { Picture } from "../table/picture.js";

/** Sizes that are one tap away whichever family is chosen. */
const SHORTCUTS = ["triple-yukon"];

/** @param {Wire.Game} game */
export function chooseGame({ name, family }) {
  preferences.set({
    variant: name,
    lastSizes: { ...preferences.values.lastSizes, [family]: name },
  });
}

/** @param {{variant: string, onChange?: (variant: string) => void, waiting?: Record<string, number>}} props */
export function GameChooser({ variant, onChange, waiting = {} }) {
  const { games } = useObserved(connection);
  const chosen = gameNamed(variant);
  const families = [...new Set(games.map((game) => game.family))].map((name) =>
    games.filter((game) => game.family === name),
  );
  const sizes = families.find((each) => chosen && each.includes(chosen)) ?? [];
  const shortcuts = games.filter((game) => SHORTCUTS.includes(game.name) && !sizes.includes(game));

  /** @param {Wire.Game} game */
  function choose(game) {
    chooseGame(game);
    if (game !== chosen) onChange?.(game.name);
  }
  /** A tap on a family leads to where people wait, unless the player has a size of their own.
   * @param {Wire.Game[]} family */
  const sizeIn = (family) =>
    family.find((game) => game === chosen) ??
    family.find((game) => game.name === preferences.values.lastSizes[game.family]) ??
    family.find((game) => waiting[game.name]) ??
    family[0];
  /** @param {Wire.Game} game */
  const size = (game) =>
    html`<button type="button" key=${game.name} aria-pressed=${game === chosen} onClick=${() => choose(game)}>
      ${translatedTitle(game.title)}<${Queued} count=${waiting[game.name]} />
    </button>`;

  return html`<div class="chooser">
    <div class="families" role="group" aria-label=${t("Game")}>
      ${families.map(
        (family) =>
          html`<button type="button" aria-pressed=${family === sizes} onClick=${() => choose(sizeIn(family))}>
            <div aria-hidden="true"><${Picture} piles=${portraitOf(family[0].family)} /></div>
            ${translatedTitle(familyTitle(family))}
            <${Queued} count=${family.reduce((sum, game) => sum + (waiting[game.name] ?? 0), 0)} />
          </button>`,
      )}
    </div>
    <div class="sizes">
      ${sizes.length > 1 && html`<div class="tabs" role="group" aria-label=${t("Size")}>${sizes.map(size)}</div>`}
      ${shortcuts.length > 0 && html`<div class="shortcuts"><span>${t("Or try")}</span>${shortcuts.map(size)}</div>`}
    </div>
  </div>`;
}

/** @param {{count?: number}} props */
export const Queued = ({ count }) =>
  count
    ? html`<small class="queued" title=${t("For a quick match")}>${plural(count, "{count} waiting", "{count} waiting")}</small>`
    : null;

/** The words that all its sizes have in their titles. @param {Wire.Game[]} family */
function familyTitle(family) {
  const [first, ...rest] = family.map(({ title }) => title.split(" "));
  return first.filter((word) => rest.every((title) => title.includes(word))).join(" ");
}
