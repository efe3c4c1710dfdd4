/** The public tournaments, and the way to hold one. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useApi } from "../net/api.js";
import { useUnfinished } from "../net/unfinished.js";
import { Icon } from "../parts/icon.js";
import { Absent, Page } from "../parts/page.js";
import { OwnTournaments } from "../parts/unfinished.js";
import { TournamentList } from "../tournaments/list.js";

const REFRESH_MS = 15_000;

export function Screen() {
  const own = useUnfinished().tournaments;
  const { data, problem } = useApi("tournaments", REFRESH_MS);
  if (!data) return html`<${Absent} problem=${problem} />`;
  const listed = [...(data.next ? [data.next] : []), ...data.tournaments];
  /** @param {string} title @param {string[]} phases */
  const section = (title, ...phases) => {
    const tournaments = listed.filter(({ phase }) => phases.includes(phase));
    return (
      tournaments.length > 0 &&
      html`<section class="panel stack" aria-label=${title}>
        <h2>${title}</h2><${TournamentList} tournaments=${tournaments} />
      </section>`
    );
  };
  return html`<${Page} title=${t("Tournaments")}>
    <div class="spread">
      <div>
        <h1>${t("Tournaments")}</h1>
        <p class="note">${t("Everyone plays the same deals at the same time, whether you are five or five thousand.")}</p>
      </div>
      <a class="button primary" href="/new/tournament"><${Icon} name="plus" />${t("Hold a tournament")}</a>
    </div>
    <${OwnTournaments} tournaments=${own} />
    ${section(t("On now"), "round", "break")} ${section(t("Coming up"), "waiting")}
    ${section(t("Finished##a tournament"), "finished")}
    ${!listed.length && html`<p class="panel note">${t("No public tournament is planned.")}</p>`}
  <//>`;
}
