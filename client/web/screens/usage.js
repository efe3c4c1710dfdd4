/** How much the site is used, what its store holds, and how its backups go. For moderators. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { useObserved } from "../app/observable.js";
import { styles } from "../app/styles.js";
import { getFile, useApi } from "../net/api.js";
import { connection } from "../net/connection.js";
import { Tabs } from "../parts/controls.js";
import { Absent, Page } from "../parts/page.js";
import { save } from "../parts/save.js";
import { Players, QuickMatches, Races } from "../usage/play.js";
import { BackupAlarm, Backups, Memory } from "../usage/store.js";

await styles("usage");

const REFRESH_MS = 60_000;
const PERIODS = [30, 90, 365].map((days) => [days, plural(days, "{count} day", "{count} days")]);

export function Screen() {
  const { token } = useObserved(connection);
  const [period, setPeriod] = useState(30);
  const { data, problem } = useApi(token ? `usage?days=${period}` : null, REFRESH_MS, token);
  if (!data) return html`<${Absent} problem=${problem} />`;
  const { days, backups } = data;
  return html`<${Page} title=${t("Usage")}>
    <div class="spread">
      <h1>${t("Usage")}</h1>
      <div class="row">
        <${Tabs} label=${t("Period")} value=${period} choices=${PERIODS} onChange=${setPeriod} />
        <button onClick=${download}>${t("Download CSV")}</button>
      </div>
    </div>
    <${BackupAlarm} backups=${backups} />
    <div class="usage">
      ${
        days.some((day) => day.players || day.quick_matches)
          ? html`<${Players} days=${days} /><${QuickMatches} days=${days} /><${Races} days=${days} />`
          : html`<p class="panel whole">${t("No race has finished in this period.")}</p>`
      }
      <${Memory} usage=${data} />
      <${Backups} backups=${backups} />
    </div>
  <//>`;
}

async function download() {
  const { data, problem } = await getFile("usage.csv", connection.token);
  if (data) save(data, "samedeal-usage.csv");
  else if (problem) notices.show(problem.message);
}
