/** Banners for the front page: the reader's own tournaments, and the server's next. */
import { html } from "../app/html.js";
import { number, parts, t } from "../app/language.js";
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
  const values = {
    name: html`<bdi>${name}</bdi>`,
    time: html`<${Timer} until=${options.starts_at} label=${t("Time to the tournament")} />`,
  };
  const when = round ? parts("{name} is on now", values) : parts("{name} starts in {time}", values);
  return html`<a class="unfinished next-tournament" href="/t/${code}">
    <span>${when}${total > 0 && ` · ${t("{number} in", { number: number(total) })}`}</span>
    <b>${t("Enter##a tournament")}</b>
  </a>`;
}
