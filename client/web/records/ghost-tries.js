/** The people who raced a ghost, and how they did. */
import { html } from "../app/html.js";
import { localDay, runText } from "../app/words.js";
import { gameNamed, gameTitle } from "../net/games.js";
import { Name } from "../parts/name.js";

/** @param {{tries: Wire.GhostTry[]}} props */
export const GhostTries = ({ tries }) =>
  html`<ul class="rows">
    ${tries.map(
      (it) =>
        html`<li>
          <div class="grow">
            <${Name} player=${it.player} among=${tries.map(({ player }) => player)} linked />
            <small>
              ${gameTitle(it.variant)} · ${runText(it, gameNamed(it.variant)?.goal ?? 0)} · ${localDay(it.at)}
            </small>
          </div>
          <a class=${it.beat ? "good" : ""} href="/replay/${it.code}">${it.beat ? "Beat it" : "Fell short"}</a>
        </li>`,
    )}
  </ul>`;
