/** A club's latest tournaments, and the way to hold another. */
import { html } from "../app/html.js";
import { counted } from "../app/words.js";
import { useApi } from "../net/api.js";

const REFRESH_MS = 15_000;

/** @param {{id: string, isMember: boolean}} props */
export function ClubTournaments({ id, isMember }) {
  /** @type {import("../net/api.js").Answer<Wire.Tournaments>} */
  const { data, problem } = useApi(`tournaments?club=${id}`, REFRESH_MS);
  return html`<section class="panel stack" aria-label="Tournaments">
    <h2>Tournaments</h2>
    ${
      data?.tournaments.length
        ? html`<ul class="rows">
          ${data.tournaments.map(
            (each) =>
              html`<li key=${each.code}><div class="grow">
                <a href="/t/${each.code}"><bdi>${each.name}</bdi></a>
                <small>${stateOf(each)} · ${counted(each.total, "entrant")}</small>
              </div></li>`,
          )}
        </ul>`
        : html`<p class="note">${problem?.message ?? (data && "None yet.")}</p>`
    }
    ${isMember && html`<a class="button" href="/new/tournament?club=${id}">Hold a tournament</a>`}
  </section>`;
}

/** @param {Wire.TournamentHeading} tournament */
function stateOf({ phase, round, options: { starts_at: at } }) {
  if (phase === "finished") return "Finished";
  if (phase !== "waiting") return `Round ${round}`;
  if (!at) return "Open for entries";
  return new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
