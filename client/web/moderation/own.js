/** Tells players what moderation has done to their own name, player and results. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { dateName, localDay } from "../app/words.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { useToday } from "../net/today.js";

export const NO_PLACE = t("You are banned from public play, so your results have no place.");

export const BanNote = () => connection.welcome?.banned && html`<p class="note">${NO_PLACE}</p>`;

/** Says why results are missing from the player's history. */
export function StruckResults() {
  return useToday({})?.you?.struck.map(({ variant, kind, date, at }) => {
    const day = kind === "daily" && date ? dateName(date, { dateStyle: "medium" }) : localDay(at);
    const values = { game: gameTitle(variant), day };
    return html`<p class="note">${t("A moderator struck your result in {game} of {day}.", values)}</p>`;
  });
}

export function OwnStatus() {
  const { shown_as: name, name_held, banned, moderator } = connection.welcome ?? {};
  const notes = [
    name && t("Others see you as {name}, because your name is not one that we show.", { name }),
    name_held && t("A moderator chose your name, and it cannot be changed."),
    banned && t("You are banned from public play. You can still play alone or with friends."),
  ];
  return html`${notes.map((note) => note && html`<p class="note">${note}</p>`)}
    ${moderator && html`<p><a href="/moderation">${t("Moderation")}</a></p>`}`;
}
