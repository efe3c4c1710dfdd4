/** A tile for each of today's dailies: the player's place in it, and who leads. */
import { html } from "../app/html.js";
import { number, ordinal, parts, plural, t } from "../app/language.js";
import { isGoodPlace, localTime } from "../app/words.js";
import { gameChoices } from "../net/games.js";

/** @param {Wire.DailyPlace} daily */
export const placeText = ({ place, field }) =>
  `✓ ${isGoodPlace(place, field) ? t("{place} of {total}", { place: ordinal(place), total: number(field) }) : t("Played##a daily")}`;

/** @param {number} days */
export const streakText = (days) => plural(days, "{count}-day streak", "{count}-day streak");

/** It is the same size before and after `today` arrives. @param {{today?: Wire.Today}} props */
export function Dailies({ today }) {
  const tiles = gameChoices().map(([variant, title]) => {
    const own = today?.you?.dailies.find((each) => each.variant === variant);
    const leader = today?.leaders.find((each) => each.variant === variant);
    const name = html`<bdi>${leader?.name}</bdi>`;
    const lead = leader ? parts("{name} leads", { name }) : today && t("Be the first");
    const showsLeader = leader && !(own && isGoodPlace(own.place, own.field));
    const note = own && !showsLeader ? placeText(own) : [own && "✓ ", lead];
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
