/** How to play each game, and how a race is decided. */
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { useObserved } from "../app/observable.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { GameTabs } from "../parts/controls.js";
import { Guide } from "../parts/guide.js";
import { Page } from "../parts/page.js";

/** @type {Record<string, string>} */
const SIZES = {
  yukon: "One deck in 7 piles, with 4 foundations.",
  "double-yukon": "Two decks in 10 piles, with 8 foundations.",
  "triple-yukon": "Three decks in 13 piles, with 12 foundations.",
  "quadruple-yukon": "Four decks in 16 piles, with 16 foundations.",
};

/** @param {{variant: string}} props */
export function Screen({ variant }) {
  useObserved(connection);
  return html`<${Page} title="How to play">
    <div class="spread">
      <h1>How to play</h1>
      <a class="button primary" href="/solo/${variant}">Try it solo</a>
    </div>
    <${GameTabs} variant=${variant} onChange=${(/** @type {string} */ name) => address.go(`/learn/${name}`)} />
    <section class="panel stack">
      <h2>${gameTitle(variant) || "The game"}</h2>
      ${SIZES[variant] && html`<p>${SIZES[variant]}</p>`}
      <${Guide} variant=${variant} />
    </section>
    <section class="panel stack">
      <h2>How a race is decided</h2>
      <p>
        Everyone gets the same cards at the same moment, and every deal that the server picks can be won.
        Whoever gets furthest wins; between equals, whoever got there first. Undo never takes back the best
        that you reached, so it costs only time.
      </p>
    </section>
  <//>`;
}
