/** Times, dates, places and counts, as people read them. */
import { locale, number, ordinal, t } from "./language.js";

export { ordinal };

export const DAY_MS = 86_400_000;

// What stands between two sentences and between two phrases. Japanese has its own.
export const SPACE = t("{first} {second}##two sentences", { first: "", second: "" });
export const COMMA = t("{first}, {second}##two phrases", { first: "", second: "" });
const POINT = number(0.5)[1];

/** @param {string} label @param {string} value */
export const labelled = (label, value) => t("{label}: {value}", { label, value });

/** @type {Record<string, string>} */
const KINDS = {
  room: t("Race##noun"),
  solo: t("Solo"),
  quick: t("Rated"),
  daily: t("Daily##one game"),
  practice: t("Practice"),
  ghost: t("Ghost race"),
  tournament: t("Tournament"),
};

/** A kind that a later server adds is still a race. @param {string} kind */
export const kindName = (kind) => KINDS[kind] ?? KINDS.room;

/** "4:07", or "1:04:07". @param {number} ms */
export function clockTime(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const [h, m, s] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return h ? `${h}:${padded(m)}:${padded(s)}` : `${m}:${padded(s)}`;
}

/** "4:07.3": races are won by tenths. @param {number} ms */
export const raceTime = (ms) => `${clockTime(ms)}${POINT}${Math.floor(ms / 100) % 10}`;

/** @param {number} ms */
export const utcDate = (ms) => new Date(ms).toISOString().slice(0, 10);

/** A daily's date reads the same in every time zone.
 * @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export function dateName(date, parts = { day: "numeric", month: "long", year: "numeric" }) {
  return new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** @param {string} month as YYYY-MM */
export const monthName = (month) => dateName(`${month}-01`, { month: "long", year: "numeric" });

/** A moment, as a day where the reader lives. @param {number} ms */
export const localDay = (ms) => new Date(ms).toLocaleDateString(locale, { dateStyle: "medium" });

/** A moment, as a time of day where the reader lives. @param {number} ms */
export const localTime = (ms) => new Date(ms).toLocaleTimeString(locale, { timeStyle: "short" });

/** "3 hours ago", and never less than a minute. @param {number} ms how long */
export function ago(ms) {
  const [words, minutes] = [new Intl.RelativeTimeFormat(locale), Math.floor(ms / 60_000)];
  if (ms >= DAY_MS) return words.format(-Math.floor(ms / DAY_MS), "day");
  if (minutes >= 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.max(1, minutes), "minute");
}

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** @param {Wire.Rating} rating */
export const ratingText = (rating) => `${rating.value}${rating.provisional ? "?" : ""}`;

/** The time of a cleared board, or how far a run got.
 * @param {{progress: number, ms: number}} run @param {number} goal */
export const runText = ({ progress, ms }, goal) =>
  progress === goal
    ? t("cleared in {time}", { time: raceTime(ms) })
    : t("{progress} of {goal} in {time}", { progress, goal, time: raceTime(ms) });

/** "2nd of 6". @param {number} place @param {number} total */
export const placeAmong = (place, total) =>
  t("{place} of {total}", { place: ordinal(place), total: number(total) });

/** A place in the top half is news. Any other is left to the leaderboard.
 * @param {number} place @param {number} total */
export const isGoodPlace = (place, total) => place <= Math.ceil(total / 2);
