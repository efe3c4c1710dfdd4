/** Watch one race by its link, and follow its rematches. */
import { useLayoutEffect } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { gameTitle } from "../net/games.js";
import { Absent, Page, ProblemPage } from "../parts/page.js";
import { useVisit } from "../race/use-visit.js";
import { useHandOver } from "../tournaments/hand-over.js";
import { Spectator } from "../watching/spectator.js";

/** @param {{code: string, visit: number}} props */
export function Screen({ code, visit: key }) {
  const visit = useVisit(key, { type: "watch", code, latest: true });
  const { inRace, problem } = visit ?? {};
  const race = inRace?.race;
  useLayoutEffect(() => void (race && address.correct(`/watch/${race.code}`)), [race?.code]);
  useHandOver(visit);
  if (problem?.code === "not_allowed") {
    return html`<${ProblemPage} problem=${problem}>
      <a class="button primary" href="/r/${code}" data-replace>${t("Go to the race")}</a>
    <//>`;
  }
  if (!race) return html`<${Absent} problem=${problem} />`;
  return html`<${Page} title=${t("Watching {game}", { game: gameTitle(race.variant) })} wide>
    <${Spectator} visit=${inRace} race=${race} />
  <//>`;
}
