/** The player's place in a daily, and their streak, in words. */
import { plural, t } from "../app/language.js";
import { isGoodPlace, placeAmong } from "../app/words.js";

/** The player's place in today's daily of that game or, until it is played, in yesterday's.
 * @param {Wire.OwnDay | null | undefined} you @param {string} variant */
export function placeText(you, variant) {
  const own = dailyOf(you?.dailies, variant);
  if (!own) return yesterdayText(you, variant);
  if (!own.place) return t("Not ranked");
  return `✓ ${isGoodPlace(own.place, own.field) ? placeAmong(own.place, own.field) : t("Played##a daily")}`;
}

/** @param {Wire.OwnDay | null | undefined} you @param {string} variant */
export function yesterdayText(you, variant) {
  const own = dailyOf(you?.yesterday, variant);
  return own?.place ? t("Yesterday: {place}", { place: placeAmong(own.place, own.field) }) : "";
}

/** @param {Wire.DailyPlace[] | undefined} dailies @param {string} variant */
export const dailyOf = (dailies, variant) => dailies?.find((each) => each.variant === variant);

/** @param {number} days */
export const streakText = (days) => plural(days, "{count}-day streak", "{count}-day streak");
