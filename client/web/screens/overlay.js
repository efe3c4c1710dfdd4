/** A tournament's ranking alone on a transparent page, to lay over a stream. */
import { html } from "../app/html.js";
import { number, t } from "../app/language.js";
import { styles } from "../app/styles.js";
import { useTitle } from "../app/title.js";
import { tournamentTitle } from "../games/titles.js";
import { useVisit } from "../race/use-visit.js";
import { OverallRanking, RoundRanking } from "../tournaments/ranking.js";
import { TournamentClock } from "../tournaments/timer.js";
import { roundName } from "../tournaments/words.js";

await styles("tournament", "stage");

/** @param {{code: string, visit: number}} props */
export function Screen({ code, visit: key }) {
  const { tournament, problem } = useVisit(key, { type: "watch", code }) ?? {};
  useTitle(tournamentTitle(tournament?.name ?? ""));
  return html`<main class="overlay">
    ${
      problem
        ? html`<p class="ranking-note" role="alert">${problem.message}</p>`
        : tournament && html`<${Overlay} tournament=${tournament} />`
    }
  </main>`;
}

/** @param {{tournament: Wire.Tournament}} props */
function Overlay({ tournament }) {
  const { phase, round, total } = tournament;
  /** @type {Record<string, string>} */
  const titles = {
    waiting: t("{number} in", { number: number(total) }),
    round: roundName(tournament),
    break: t("After round {round}", { round }),
  };
  return html`<header>
      <h1>${titles[phase] ?? t("Final standings")}</h1>
      <${TournamentClock} tournament=${tournament} />
    </header>
    ${round > 0 && html`<${phase === "round" ? RoundRanking : OverallRanking} tournament=${tournament} />`}`;
}
