/** Tells players what moderation has done to their own name and player. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection } from "../net/connection.js";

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
