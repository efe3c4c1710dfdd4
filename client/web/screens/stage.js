/** A tournament for a projector or a stream: one 16:9 picture that needs no hand on it. */
import { html } from "../app/html.js";
import { number, parts, t } from "../app/language.js";
import { styles } from "../app/styles.js";
import { useTitle } from "../app/title.js";
import { tournamentTitle } from "../games/titles.js";
import { gameTitle } from "../net/games.js";
import { linkTo } from "../parts/copy.js";
import { Absent } from "../parts/page.js";
import { QrCode } from "../parts/qr.js";
import { useVisit } from "../race/use-visit.js";
import { BestRuns, OpenBoards } from "../tournaments/boards.js";
import { Entrants } from "../tournaments/gathering.js";
import { Podium, STEPS } from "../tournaments/podium.js";
import { Movers, OverallRanking, RoundNote, RoundRanking } from "../tournaments/ranking.js";
import { TournamentClock } from "../tournaments/timer.js";
import { useWakeLock } from "../tournaments/wake-lock.js";
import * as words from "../tournaments/words.js";

await styles("tournament", "stage");

/** @typedef {{tournament: Wire.Tournament}} Props */

/** @param {{code: string, visit: number}} props */
export function Screen({ code, visit: key }) {
  const visit = useVisit(key, { type: "watch", code });
  const { tournament, problem, inRace } = visit ?? {};
  useWakeLock(Boolean(tournament));
  if (inRace)
    return html`<${Absent} problem=${{ code: "not_found", message: t("Only a tournament has a stage.") }} />`;
  if (problem) return html`<${Absent} problem=${problem} />`;
  return html`<main class="projection" onDblClick=${fillScreen}>
    ${tournament && html`<${Stage} tournament=${tournament} />`}
  </main>`;
}

function fillScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}

/** @param {Wire.Tournament} tournament */
function subtitle(tournament) {
  const { phase, round, current, next_variant } = tournament;
  if (phase === "waiting") return `${words.gamesOf(tournament)} · ${words.formatOf(tournament)}`;
  if (phase === "round")
    return `${words.roundName(tournament)} · ${gameTitle(current?.variant ?? "")}`;
  return phase === "break"
    ? `${t("After round {round}", { round })} · ${t("Next: {game}", { game: gameTitle(next_variant ?? "") })}`
    : t("Final standings");
}

/** @param {Props} props */
function Stage({ tournament }) {
  const { name, phase, code } = tournament;
  useTitle(tournamentTitle(name));
  /** @type {Record<string, (props: Props) => unknown>} */
  const scenes = { waiting: Gathering, round: Playing, break: Break };
  const lateEntry = phase !== "waiting" && tournament.takes_entries;
  return html`<div class="picture-frame" data-phase=${phase}>
    <header>
      <div><h1><bdi>${tournamentTitle(name)}</bdi></h1><p>${subtitle(tournament)}</p></div>
      ${lateEntry && html`<p class="tournament-clock"><small>${t("Join at {site}", { site: location.host })}</small><b class="code">${code}</b></p>`}
      <${TournamentClock} tournament=${tournament} />
    </header>
    <div class="scene"><${scenes[phase] ?? Finish} tournament=${tournament} /></div>
  </div>`;
}

/** @param {Props} props */
const Gathering = ({ tournament }) =>
  html`<section class="way-in" aria-label=${t("Invitation")}>
      <${QrCode} link=${linkTo(`/t/${tournament.code}`)} label=${t("QR code of the link to this tournament")} />
      <p>${parts("Scan, or type this code at {site}", { site: html`<b>${location.host}</b>` })}</p>
      <b class="code">${tournament.code}</b>
    </section>
    <section class="arrivals"><${Entrants} tournament=${tournament} /></section>`;

/** @param {Props} props */
function Playing({ tournament }) {
  const { round, options } = tournament;
  const standings = round > 1 && !words.isKnockout(tournament);
  return html`<section class=${options.open_boards ? "side" : "main"}>
      <h2>${t("Live ranking")}</h2>
      <${RoundRanking} tournament=${tournament} />
      <${RoundNote} tournament=${tournament} />
    </section>
    ${
      options.open_boards
        ? html`<${OpenBoards} tournament=${tournament} />`
        : standings &&
          html`<section class="side">
            <h2>${t("After round {round}", { round: round - 1 })}</h2>
            <${OverallRanking} tournament=${tournament} />
          </section>`
    }`;
}

/** @param {Props} props */
function Break({ tournament }) {
  const { current, round, options } = tournament;
  return html`<section class="side">
      ${
        words.isKnockout(tournament)
          ? html`<h2>${t("Round {round}", { round })}</h2>
            <${RoundRanking} tournament=${tournament} /><${RoundNote} tournament=${tournament} />`
          : html`<h2>${t("Standings")}</h2><${OverallRanking} tournament=${tournament} />`
      }
    </section>
    <div class="main">
      ${
        current?.leaders.length
          ? html`<${BestRuns} key=${round} current=${current} breakMs=${options.break_ms} namesakes=${tournament.namesakes} />`
          : html`<p class="ranking-note">${t("Nobody scored in round {round}.", { round })}</p>`
      }
      <${Movers} tournament=${tournament} each=${2} />
    </div>`;
}

/** @param {Props} props */
const Finish = ({ tournament }) =>
  html`<section class="main"><${Podium} tournament=${tournament} /></section>
    <section class="side">
      <${OverallRanking} tournament=${tournament} from=${STEPS} />
      <div class="way-out">
        <${QrCode} link=${linkTo(`/t/${tournament.code}`)} label=${t("QR code of the link to the results")} />
        <p>${parts("All {number} places, with replays: {link}", {
          number: number(tournament.total),
          link: html`<b>${location.host}<wbr />/t/${tournament.code}</b>`,
        })}</p>
      </div>
    </section>`;
