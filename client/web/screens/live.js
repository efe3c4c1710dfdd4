/** The public races that are going on now. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { clockTime, kindName } from "../app/words.js";
import { useApi } from "../net/api.js";
import { useNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { site } from "../net/site.js";
import { Icon } from "../parts/icon.js";
import { Names } from "../parts/name.js";
import { Absent, Page } from "../parts/page.js";
import { NobodyRacing, REFRESH_MS } from "../watching/nobody-racing.js";

export function Screen() {
  useObserved(connection);
  const now = useNow(1000);
  const { data, problem } = useApi("live", REFRESH_MS);
  if (!data) return html`<${Absent} problem=${problem} />`;
  return html`<${Page} title=${t("Live races")}>
    <div class="spread">
      <h1>${t("Live races")}</h1>
      <div class="row">
        <a class="button" href="/tournaments">${t("Tournaments")}</a>
        <a class="button primary" href="/tv"><${Icon} name="play" />${t("{site} TV", { site: site.name })}</a>
      </div>
    </div>
    ${!data.races.length && html`<${NobodyRacing} />`}
    <ul class="live">
      ${data.races.map(
        (race) =>
          html`<li key=${race.code}>
            <a class="panel" href="/watch/${race.code}">
              <${Names} players=${race.players} />
              <small>
                ${gameTitle(race.variant)} · ${kindName(race.kind)}${race.sealed && ` · ${t("sealed")}`}
                ${" · "}${clockTime(now - race.start)}
              </small>
            </a>
          </li>`,
      )}
    </ul>
  <//>`;
}
