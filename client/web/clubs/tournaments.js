/** A club's latest tournaments, and the way to hold another. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useApi } from "../net/api.js";
import { TournamentList } from "../tournaments/list.js";

const REFRESH_MS = 15_000;

/** @param {{id: string, isMember: boolean}} props */
export function ClubTournaments({ id, isMember }) {
  const { data, problem } = useApi(`tournaments?club=${id}`, REFRESH_MS);
  return html`<section class="panel stack" aria-label=${t("Tournaments")}>
    <h2>${t("Tournaments")}</h2>
    ${
      data?.tournaments.length
        ? html`<${TournamentList} tournaments=${data.tournaments} />`
        : html`<p class="note">${problem?.message ?? (data && t("None yet."))}</p>`
    }
    ${isMember && html`<a class="button" href="/new/tournament?club=${id}">${t("Hold a tournament")}</a>`}
  </section>`;
}
