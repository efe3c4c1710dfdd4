/** The positions from which a player threw a win away, to solve. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { localDay } from "../app/words.js";
import { gameTitle } from "../net/games.js";
import { Pager } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { useMistakes } from "./use-mistakes.js";

const PAGE = 5;

/** @param {{profile: Wire.Profile}} props */
export function Mistakes({ profile }) {
  const mistakes = useMistakes(profile);
  const [offset, setOffset] = useState(0);
  if (!mistakes.length) return null;
  return html`<section class="panel stack" aria-label=${t("Positions to solve")}>
    <div>
      <h2>${t("Positions to solve")}</h2>
      <p class="note">${t("Your recent mistakes. Each of these positions can be won. Only you see them.")}</p>
    </div>
    <ul class="rows">${mistakes.slice(offset, offset + PAGE).map(row)}</ul>
    <${Pager} page=${{ total: mistakes.length, offset }} size=${PAGE} onTurn=${setOffset} />
  </section>`;
}

/** @param {Wire.Mistake} mistake */
function row({ code, variant, n, at, solved }) {
  const game = gameTitle(variant);
  const name = n
    ? t("{game}, after move {number}", { game, number: n })
    : t("{game}, from the start", { game });
  return html`<li>
    <div class="grow">
      <a href="/retry/${code}/${n}">${name}</a>
      <small>${localDay(at)} · <a href="/replay/${code}">${t("Analysis")}</a></small>
    </div>
    ${solved && html`<b class="good"><${Icon} name="check" /> ${t("Solved")}</b>`}
  </li>`;
}
