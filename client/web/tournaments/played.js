/** A player's tournaments, for their profile. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { localDay } from "../app/words.js";
import { tournamentTitle } from "../games/titles.js";
import { useApi } from "../net/api.js";
import { Pager } from "../parts/controls.js";
import { placeAmong, pointsText } from "./words.js";

const PAGE = 8;

/** @param {{id: string}} props */
export function PlayedTournaments({ id }) {
  const [offset, turn] = useState(0);
  const { data } = useApi(`players/${id}/tournaments?offset=${offset}&limit=${PAGE}`);
  if (!data?.total) return null;
  return html`<section class="panel stack" aria-label=${t("Tournaments")}>
    <h2>${t("Tournaments")}</h2>
    <ul class="rows">${data.tournaments.map((it) => html`<${Played} key=${it.code} ...${it} />`)}</ul>
    <${Pager} page=${data} size=${PAGE} onTurn=${turn} />
  </section>`;
}

/** @param {Wire.TournamentRecord} record */
function Played({ code, name, at, phase, format, total, hosted, place, points }) {
  const facts = [
    localDay(at),
    format === "knockout" ? t("Knockout") : place && pointsText(points),
    hosted && t("Host##noun"),
  ];
  const state =
    phase === "waiting"
      ? t("To come")
      : phase === "finished"
        ? plural(total, "{count} entrant", "{count} entrants")
        : t("On now");
  return html`<li>
    <div class="grow">
      <a href="/t/${code}"><bdi>${tournamentTitle(name)}</bdi></a>
      <small>${facts.filter(Boolean).join(" · ")}</small>
    </div>
    <span class="figure">${place ? placeAmong(place, total) : state}</span>
  </li>`;
}
