/** Tournaments as rows of links. */
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { tournamentTitle } from "../games/titles.js";
import { formatOf, gamesOf, stateOf } from "./words.js";

/** @param {{tournaments: Wire.TournamentHeading[]}} props */
export const TournamentList = ({ tournaments }) =>
  html`<ul class="rows" aria-label=${t("Tournaments")}>
    ${tournaments.map(
      (each) =>
        html`<li key=${each.code}>
          <div class="grow">
            <a href="/t/${each.code}"><bdi>${tournamentTitle(each.name)}</bdi></a>
            <small>${gamesOf(each)} · ${formatOf(each)}</small>
          </div>
          <div class="figure">${stateOf(each)}<small>${plural(each.total, "{count} entrant", "{count} entrants")}</small></div>
        </li>`,
    )}
  </ul>`;
