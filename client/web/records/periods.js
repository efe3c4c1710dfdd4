/** The days, weeks and months that leaderboards cover, by name. */
import { locale, t } from "../app/language.js";
import { DAY_MS, dateName, monthName } from "../app/words.js";

export const PERIODS = [
  ["daily", t("Day")],
  ["weekly", t("Week")],
  ["monthly", t("Month")],
];

const RANGE = new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" });

/** @param {string} period @param {string} first its first day */
export function periodName(period, first) {
  if (period === "monthly") return monthName(first.slice(0, 7));
  const start = Date.parse(first);
  return period === "weekly" ? RANGE.formatRange(start, start + 6 * DAY_MS) : dateName(first);
}
