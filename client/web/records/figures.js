/** A player's headline numbers, and the badges for full months of dailies. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { monthName } from "../app/words.js";

/** @param {{record?: Wire.GameRecord}} props */
export const Badges = ({ record }) =>
  record?.full_months.length
    ? html`<ul class="chips badges" aria-label=${t("Full months")}>
        ${record.full_months.map((month) => html`<li>★ ${t("All of {month}", { month: monthName(month) })}</li>`)}
      </ul>`
    : null;

/** @param {{figures: [label: string, value: unknown][]}} props */
export const Figures = ({ figures }) =>
  html`<dl class="figures">
    ${figures.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
  </dl>`;
