/** A player's tournaments, for their profile. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { counted, localDay, ordinal } from "../app/words.js";
import { useApi } from "../net/api.js";
import { Pager } from "../parts/controls.js";
import { figure } from "./words.js";

const PAGE = 8;

/** @param {{id: string}} props */
export function PlayedTournaments({ id }) {
  const [offset, turn] = useState(0);
  /** @type {import("../net/api.js").Answer<Wire.TournamentRecords>} */
  const { data } = useApi(`players/${id}/tournaments?offset=${offset}&limit=${PAGE}`);
  if (!data?.total) return null;
  return html`<section class="panel stack" aria-label="Tournaments">
    <h2>Tournaments</h2>
    <ul class="rows">${data.tournaments.map((it) => html`<${Played} key=${it.code} ...${it} />`)}</ul>
    <${Pager} page=${data} size=${PAGE} onTurn=${turn} />
  </section>`;
}

/** @param {Wire.TournamentRecord} record */
function Played({ code, name, at, phase, format, total, hosted, place, points }) {
  const facts = [
    localDay(at),
    format === "knockout" ? "Knockout" : place && counted(points, "point"),
    hosted && "Host",
  ];
  const state =
    phase === "waiting" ? "To come" : phase === "finished" ? counted(total, "entrant") : "On now";
  return html`<li>
    <div class="grow">
      <a href="/t/${code}"><bdi>${name}</bdi></a>
      <small>${facts.filter(Boolean).join(" · ")}</small>
    </div>
    <span class="figure">${place ? html`<b>${ordinal(place)}</b> of ${figure(total)}` : state}</span>
  </li>`;
}
