/** The days, weeks and months that leaderboards cover, by name. */
import { DAY_MS, dateName, monthName } from "../app/words.js";

export const PERIODS = [
  ["daily", "Day"],
  ["weekly", "Week"],
  ["monthly", "Month"],
];

const RANGE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** @param {string} period @param {string} first its first day */
export function periodName(period, first) {
  if (period === "monthly") return monthName(first.slice(0, 7));
  const start = Date.parse(first);
  return period === "weekly" ? RANGE.formatRange(start, start + 6 * DAY_MS) : dateName(first);
}
