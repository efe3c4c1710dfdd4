/** The way back to a player's unfinished games and tournaments, and to their runs that wait. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { clockTime, kindName } from "../app/words.js";
import { tournamentTitle } from "../games/titles.js";
import { useNow } from "../net/clock.js";
import { gameNamed, gameTitle } from "../net/games.js";

const SHOWN_AT_FIRST = 2;

/** @param {{games: Wire.UnfinishedGame[]}} props */
export function UnfinishedGames({ games }) {
  const [all, setAll] = useState(false);
  if (!games.length) return null;
  const shown = games.filter((game, i) => all || game.deadline || i < SHOWN_AT_FIRST);
  const more = games.length - shown.length;
  return html`<section class="unfinished-games" aria-label=${t("Unfinished games")}>
    ${shown.map(
      (game) =>
        html`<a class="unfinished" key=${game.code} href="/r/${game.code}">
          <span>${gameTitle(game.variant)} · ${kindName(game.kind)} · <${State} game=${game} /></span>
          <b>${t("Go back to it")}</b>
        </a>`,
    )}
    ${more > 0 && html`<button class="link" onClick=${() => setAll(true)}>${t("Show {count} more", { count: more })}</button>`}
  </section>`;
}

/** @param {{tournaments: Wire.TournamentHeading[]}} props */
export const OwnTournaments = ({ tournaments }) =>
  tournaments.map(
    ({ code, name }) =>
      html`<a class="unfinished" key=${code} href="/t/${code}">
        <span>${t("Your tournament")} · <bdi>${tournamentTitle(name)}</bdi></span><b>${t("Go back to it")}</b>
      </a>`,
  );

/** @param {{runs: Wire.WaitingRun[]}} props */
export const WaitingRuns = ({ runs }) =>
  runs.map(
    ({ code, variant }) =>
      html`<a class="unfinished" key=${code} href="/r/${code}">
        <span>${gameTitle(variant)} · ${t("Your run waits for a rival")}</span><b>${t("View##open an item")}</b>
      </a>`,
  );

/** @param {{game: Wire.UnfinishedGame}} props */
export function State({ game: { phase, deadline, progress, variant } }) {
  const now = useNow(1000);
  if (phase === "lobby") return t("not begun");
  if (deadline)
    return html`<b role="timer">${t("{time} left", { time: clockTime(deadline - now) })}</b>`;
  return t("{progress} of {goal}", { progress, goal: gameNamed(variant)?.goal ?? "" });
}
