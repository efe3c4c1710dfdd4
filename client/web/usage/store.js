/** The usage page's panels about the store: its memory, and its backups. */
import { html } from "../app/html.js";
import { number, t } from "../app/language.js";
import { moment } from "../moderation/words.js";
import { Figures } from "../records/figures.js";
import { ByDay } from "./by-day.js";

const MB = 1e6;

/** @param {number} bytes @param {Intl.NumberFormatOptions} [options] */
const size = (bytes, options) =>
  t("{size} MB", { size: number(bytes / MB, { maximumSignificantDigits: 3, ...options }) });

/** @param {{usage: Wire.Usage}} props */
export function Memory({ usage: { days, memory, max_memory: most, growth } }) {
  const figures = [
    [t("In use"), size(memory)],
    [t("Growth a day"), growth === null ? "–" : size(growth, { signDisplay: "exceptZero" })],
    [t("In a year"), growth === null ? "–" : size(memory + 365 * Math.max(0, growth))],
    ...(most ? [[t("Memory limit"), size(most)]] : []),
  ];
  /** @type {import("./by-day.js").Line} */
  const line = [t("Megabytes in use"), (day) => day.memory && day.memory / MB];
  return html`<section class="panel stack" aria-label=${t("The store’s memory")}>
    <h2>${t("The store’s memory")}</h2>
    <${Figures} figures=${figures} />
    <${ByDay} label=${t("The store’s memory")} days=${days} lines=${[line]} />
    <p class="note">${t("Growth is worked out from a sample a day, over the last 30 days.")}</p>
  </section>`;
}

/** @param {{backups: Wire.BackupState}} props */
export function Backups({ backups: { saved_at: at, size: bytes, failed_at: failed } }) {
  const text = at
    ? t("Last good backup: {time}, {size}.", { time: moment(at), size: size(bytes ?? 0) })
    : failed
      ? t("No backup has succeeded yet.")
      : t("This site takes no scheduled backups. Its operator can turn them on.");
  return html`<section class="panel stack" aria-label=${t("Backups")}>
    <h2>${t("Backups")}</h2>
    <p>${text}</p>
  </section>`;
}

/** @param {{backups: Wire.BackupState}} props */
export function BackupAlarm({ backups: { failed_at: failed, cause, is_overdue: isOverdue } }) {
  if (!failed && !isOverdue) return null;
  return html`<div class="panel stack alarm" role="alert">
    <h2 class="bad">${failed ? t("The last backup failed") : t("A backup is overdue")}</h2>
    ${failed && html`<p>${moment(failed)} · <span lang="en">${cause}</span></p>`}
    <p>${t("Tell whoever runs this site.")}</p>
  </div>`;
}
