/** A tile for each of today's dailies: the player's place in it, and who leads. */
import { html } from "../app/html.js";
import { number, ordinal, parts, t } from "../app/language.js";
import { localTime } from "../app/words.js";
import { gameChoices } from "../net/games.js";

/** @param {Wire.DailyPlace} daily */
export const placeText = ({ place, field }) =>
  `✓ ${t("{place} of {total}", { place: ordinal(place), total: number(field) })}`;

/** It is the same size before and after `today` arrives. @param {{today?: Wire.Today}} props */
export function Dailies({ today }) {
  const tiles = gameChoices().map(([variant, title]) => {
    const own = today?.you?.dailies.find((each) => each.variant === variant);
    const leader = today?.leaders.find((each) => each.variant === variant);
    const name = html`<bdi>${leader?.name}</bdi>`;
    const lead = leader ? parts("{name} leads", { name }) : today && t("Be the first");
    return html`<li><a href="/daily/${variant}" class=${own && "played"}>
      <b>${title}</b><small>${own ? placeText(own) : lead}</small>
    </a></li>`;
  });
  return html`<section class="panel dailies">
    <h2>${t("Today’s dailies")}</h2>
    <p class="note">${today && t("New deals at {time}", { time: localTime(today.next_daily) })}</p>
    <ul class="tiles">${tiles}</ul>
  </section>`;
}
