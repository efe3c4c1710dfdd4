/** Banners for the front page: the reader's own tournaments, and the server's next. */
import { html } from "../app/html.js";
import { useApi } from "../net/api.js";
import { Recent } from "./recent.js";
import { Timer } from "./timer.js";

const REFRESH_MS = 30_000;

/** One that has begun is shown for as long as it has a round to come. */
export function NextTournament() {
  /** @type {import("../net/api.js").Answer<Wire.Tournaments>} */
  const { data } = useApi("tournaments", REFRESH_MS);
  const running = data?.tournaments.find(
    ({ host, phase, round, options }) =>
      !host && phase !== "finished" && round > 0 && round < options.rounds,
  );
  const shown = running ?? data?.next;
  return html`<${Recent} except=${shown?.code} />
    ${shown && html`<${Banner} tournament=${shown} />`}`;
}

/** @param {{tournament: Wire.TournamentHeading}} props */
function Banner({ tournament: { code, name, total, round, options } }) {
  const when = round
    ? "is on now"
    : html`starts in <${Timer} until=${options.starts_at} label="Time to the tournament" />`;
  return html`<a class="unfinished next-tournament" href="/t/${code}">
    <span><bdi>${name}</bdi> ${when}${total > 0 && ` · ${total.toLocaleString("en")} in`}</span>
    <b>Enter</b>
  </a>`;
}
