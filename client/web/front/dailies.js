/** A tile for each of today's dailies: the player's place in it, and who leads. */
import { html } from "../app/html.js";
import { parts, plural, t } from "../app/language.js";
import { isGoodPlace, localTime, placeAmong } from "../app/words.js";
import { gameChoices } from "../net/games.js";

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

/** It is the same size before and after `today` arrives. @param {{today?: Wire.Today}} props */
export function Dailies({ today }) {
  const tiles = gameChoices().map(([variant, title]) => {
    const own = dailyOf(today?.you?.dailies, variant);
    const leader = today?.leaders.find((each) => each.variant === variant);
    const name = html`<bdi>${leader?.name}</bdi>`;
    const lead = leader ? parts("{name} leads", { name }) : today && t("Be the first");
    const showsLeader = leader && own?.place && !isGoodPlace(own.place, own.field);
    const note = showsLeader ? ["✓ ", lead] : placeText(today?.you, variant) || lead;
    return html`<li><a href="/daily/${variant}" class=${own && "played"}>
      <b>${title}</b><small>${note}</small>
    </a></li>`;
  });
  return html`<section class="panel dailies">
    <h2>${t("Today’s dailies")}</h2>
    <p class="note">
      ${today && t("New deals at {time}", { time: localTime(today.next_daily) })}
      ${today?.you?.streak ? html`${" · "}<b class="good">${streakText(today.you.streak)}</b>` : null}
    </p>
    <ul class="tiles">${tiles}</ul>
  </section>`;
}
