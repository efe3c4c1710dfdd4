/** Banners for the front page: the reader's own tournaments, and the server's next. */
import { html } from "../app/html.js";
import { number, parts, t } from "../app/language.js";
import { Recent } from "./recent.js";
import { Timer } from "./timer.js";

/** @param {{tournament?: Wire.TournamentHeading | null}} props */
export const NextTournament = ({ tournament }) =>
  html`<${Recent} except=${tournament?.code} />
    ${tournament && html`<${Banner} tournament=${tournament} />`}`;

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
