/** For the front page: a line on the server's next tournament. */
import { html } from "../app/html.js";
import { number, parts, t } from "../app/language.js";
import { tournamentTitle } from "../games/titles.js";
import { Timer } from "./timer.js";

/** @param {{tournament: Wire.TournamentHeading}} props */
export function NextTournament({ tournament: { name, total, round, options } }) {
  const values = {
    name: html`<bdi>${tournamentTitle(name)}</bdi>`,
    time: html`<${Timer} until=${options.starts_at} label=${t("Time to the tournament")} />`,
  };
  const when = round ? parts("{name} is on now", values) : parts("{name} starts in {time}", values);
  return html`${when}${total > 0 && ` · ${t("{number} in", { number: number(total) })}`}`;
}
