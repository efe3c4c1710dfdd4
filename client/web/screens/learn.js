/** How to play each game, and how a race is decided. */
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useFamily } from "../games/registry.js";
import { gameNamed, gameTitle } from "../net/games.js";
import { GameChooser } from "../parts/chooser.js";
import { Guide } from "../parts/guide.js";
import { Absent, Page } from "../parts/page.js";
import { Reload } from "../parts/reload.js";

const NO_GAME = { code: "unknown_variant", message: t("This server has no game of that name.") };

/** @param {{variant: string}} props */
export function Screen({ variant }) {
  const family = useFamily(variant);
  const game = gameNamed(variant);
  if (!game) return html`<${Absent} problem=${family === null ? NO_GAME : null} />`;
  const size = family?.lesson.sizes?.[game.name];
  return html`<${Page} title=${t("How to play")}>
    <div class="spread">
      <h1>${t("How to play")}</h1>
      <a class="button primary" href="/solo/${variant}">${t("Try it solo")}</a>
    </div>
    <${GameChooser} variant=${variant} onChange=${(/** @type {string} */ name) => address.go(`/learn/${name}`)} />
    <section class="panel stack">
      <h2>${gameTitle(variant)}</h2>
      ${size && html`<p>${size}</p>`}
      ${family && html`<${Guide} lesson=${family.lesson} />`}
      ${family === null && html`<${Reload} />`}
    </section>
    <section class="panel stack">
      <h2>${t("How a race is decided")}</h2>
      <p>
        ${t("Everyone gets the same cards at the same moment, and every deal that the server picks can be won. Whoever gets furthest wins; between equals, whoever got there first. Undo never takes back the best that you reached, so it costs only time.")}
      </p>
    </section>
  <//>`;
}
