/** The standings with each round's runs, a page at a time. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { number, t } from "../app/language.js";
import { ordinal, raceTime } from "../app/words.js";
import { useApi } from "../net/api.js";
import { Pager } from "../parts/controls.js";
import { Name } from "../parts/name.js";
import { TakeAway } from "../records/take-away.js";
import { Movers, Rise, TieNote } from "./ranking.js";
import { isKnockout, scoreOf, tieBreak } from "./words.js";

export const PAGE = 25;
/** A larger crowd is not sent for the standings at every break: the socket has told it the first ten. */
const CROWD = 100;

/** A page of all the entrants, fetched again whenever it may have changed.
 * @param {Wire.Tournament} tournament @param {boolean} wanted */
export function useEntrants({ code, round, phase, total, you }, wanted = true) {
  const [turned, turn] = useState(0);
  const offset = Math.min(turned, Math.max(0, Math.ceil(total / PAGE) - 1) * PAGE);
  const around = you ? `&around=${you.standing.id}` : "";
  const query = `offset=${offset}&limit=${PAGE}${around}&at=${round}-${phase}-${total}`;
  const { data, problem } = useApi(wanted ? `tournaments/${code}?${query}` : null);
  return {
    page: data,
    problem,
    pager: data && html`<${Pager} page=${data} size=${PAGE} onTurn=${turn} />`,
  };
}

/** @param {{round: number}} props */
const RoundHeading = ({ round }) => html`<th class="figure of-round">
    <abbr title=${t("Round {round}", { round })}>${t("R{round}##short for Round", { round })}</abbr>
  </th>`;

/** @param {{tournament: Wire.Tournament}} props */
export function Standings({ tournament }) {
  const { code, name, phase, total, you, entered } = tournament;
  const [asked, ask] = useState(false);
  const whole = asked || total <= CROWD || phase === "finished";
  const { page, pager } = useEntrants(tournament, whole);
  const rows = page?.standings ?? tournament.standings;
  const own = page ? page.me : you?.standing;
  const shown = own && !rows.some(({ id }) => id === own.id) ? [...rows, own] : rows;
  const among = [...shown, ...tournament.namesakes];
  const rounds = (rows[0]?.rounds ?? []).map((_, i) => i);
  const knockout = isKnockout(tournament);
  // An entrant who followed a link in this tab would miss the next deal.
  const carried = entered && phase !== "finished";

  /** @param {Wire.Entrant} entrant @param {number} round */
  function cell({ runs, rounds: points, name }, round) {
    const run = runs?.[round];
    const text = knockout ? (run?.place ? ordinal(run.place) : "–") : number(points[round] ?? 0);
    if (!run?.code) return runs ? "–" : knockout ? "" : text;
    return html`<a href="/replay/${run.code}" target=${carried ? "_blank" : undefined}
      title=${t("{progress} in {time}. See the replay.", { progress: run.progress, time: raceTime(run.ms) })}
      aria-label=${t("{score}: replay of {name}’s round {round}", { score: text, name, round: round + 1 })}>${text}</a>`;
  }
  return html`<section class="panel stack tournament-standings" data-phase=${phase}>
    <h2>${phase === "finished" ? t("Final standings") : t("Standings after round {round}", { round: rounds.length })}</h2>
    ${phase === "break" && html`<${Movers} tournament=${tournament} />`}
    <div class="sideways" tabindex="0" role="group" aria-label=${t("Standings by round")}>
      <table class="list" aria-label=${t("Standings")}>
        <thead>
          <tr>
            <th><span class="unseen">${t("Place")}</span></th><th>${t("Player")}</th>
            <th class="figure">${knockout ? (phase === "finished" ? t("Reached") : t("Status")) : t("Points")}</th>
            ${rounds.map((i) => html`<${RoundHeading} round=${i + 1} />`)}
          </tr>
        </thead>
        <tbody>
          ${shown.map(
            (entrant) =>
              html`<tr key=${entrant.id} class=${entrant.id === own?.id ? "mine" : ""}>
                <td class="place"><span data-place=${entrant.place}>${entrant.place}</span></td>
                <td class="grow">
                  <div>
                    <${Name} player=${entrant} among=${among} linked=${!carried} />
                    ${phase === "break" && !knockout && html`<${Rise} by=${entrant.rose} />`}
                  </div>
                </td>
                <td class="figure">
                  ${knockout ? scoreOf(entrant, tournament) : html`<b>${number(entrant.points)}</b>`}
                  ${entrant.tie_broken && html`<small>${tieBreak(entrant)}</small>`}
                </td>
                ${rounds.map((i) => html`<td class="figure note of-round">${cell(entrant, i)}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <${TieNote} entrants=${shown} class="note" />
    ${whole ? pager : html`<button onClick=${() => ask(true)}>${t("Show all {number}", { number: number(total) })}</button>`}
    ${page && html`<p class="note">${t("A figure under a round leads to that run’s replay.")}</p>`}
    <${TakeAway} csv="tournaments/${code}.csv" embed="tournament/${code}" title=${name} />
  </section>`;
}
