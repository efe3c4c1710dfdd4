/** Who won a club's past days, weeks and months. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { raceTime } from "../app/words.js";
import { Tabs } from "../parts/controls.js";
import { Names } from "../parts/name.js";
import { periodName } from "../records/periods.js";

const PAST = [
  ["daily", t("Days")],
  ["weekly", t("Weeks")],
  ["monthly", t("Months")],
];

/** @param {{club: Wire.ClubPage}} props */
export function Winners({ club }) {
  const [period, setPeriod] = useState("daily");
  const past = club.winners.filter((each) => each.period === period);
  return html`<section class="panel stack" aria-label=${t("Past winners")}>
    <div class="spread">
      <h2>${t("Past winners")}</h2>
      <${Tabs} label=${t("Winners of each")} value=${period} onChange=${setPeriod}
        choices=${PAST} />
    </div>
    ${
      past.length
        ? html`<ul class="rows">
          ${past.map(
            ({ date, players, progress, ms }) =>
              html`<li>
                <div class="grow">
                  <${Names} players=${players} among=${club.members} />
                  <small>${periodName(period, date)}</small>
                </div>
                <div class="figure"><b>${progress}</b><small>${raceTime(ms)}</small></div>
              </li>`,
          )}
        </ul>`
        : html`<p class="note">${t("None yet.##winners")}</p>`
    }
  </section>`;
}
