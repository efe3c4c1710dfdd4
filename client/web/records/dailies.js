/** A tile for each of today's dailies: the player's place in it, and who leads. */
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { isGoodPlace, localTime } from "../app/words.js";
import { dailyOf, placeText } from "../front/dailies.js";
import { gameChoices } from "../net/games.js";

/** It is the same size before and after `today` arrives. @param {{today?: Wire.Today}} props */
export function Dailies({ today }) {
  const tiles = gameChoices().map(([variant, title]) => {
    const own = dailyOf(today?.you?.dailies, variant);
    const leader = today?.leaders.find((each) => each.variant === variant);
    const name = html`<bdi>${leader?.name}</bdi>`;
    const lead = leader && parts("{name} leads", { name });
    const showsLeader = leader && own?.place && !isGoodPlace(own.place, own.field);
    const note = showsLeader ? ["✓ ", lead] : placeText(today?.you, variant) || lead;
    return html`<li><a href="/daily/${variant}" class=${own && "played"}>
      <b>${title}</b><small>${note}</small>
    </a></li>`;
  });
  return html`<section class="panel dailies">
    <h2>${t("Today’s dailies")}</h2>
    <p class="note">${today && t("New deals at {time}", { time: localTime(today.next_daily) })}</p>
    <ul class="tiles">${tiles}</ul>
  </section>`;
}
