/** A player's finished games, newest first. */
import { html } from "../app/html.js";
import { number, parts, t } from "../app/language.js";
import { dateName, kindName, localDay, ordinal, runText } from "../app/words.js";
import { gameNamed, gameTitle } from "../net/games.js";
import { Names } from "../parts/name.js";
import { RatingChange } from "../parts/standings.js";

/** @param {{profile: Wire.Profile}} props */
export function History({ profile }) {
  const { history } = profile;
  const everyone = [profile, ...history.flatMap(({ rivals }) => rivals)];
  return html`<ul class="rows">
    ${history.map((result) => {
      const { variant, kind, rivals, place, rating, field, date } = result;
      // A daily belongs to its UTC date, wherever the reader lives.
      const day =
        kind === "daily" && date ? dateName(date, { dateStyle: "medium" }) : localDay(result.at);
      const path = kind === "daily" ? `/daily/${variant}/${date}` : `/replay/${result.replay}`;
      const names = html`<${Names} players=${rivals} among=${everyone} />`;
      return html`<li>
        <div class="grow">
          <a href=${path}>${gameTitle(variant)} · ${kindName(kind)}</a>
          <small>
            ${day} · ${runText(result, gameNamed(variant)?.goal ?? 0)}
            ${result.aided && ` · ${t("aided")}`}
            ${kind === "quick" && !rivals.length && ` · ${t("nobody raced it")}`}
          </small>
          ${rivals.length > 0 && html`<small>${parts("against {rivals}", { rivals: names })}</small>`}
        </div>
        <div class="figure">
          ${(field || rivals.length > 0) && html`<b class=${place === 1 ? "good" : ""}>${ordinal(place)}</b>`}
          ${field && html`<small>${t("of {total}", { total: number(field) })}</small>`}
          ${rating && html`<small><${RatingChange} change=${rating} /></small>`}
        </div>
      </li>`;
    })}
  </ul>`;
}
