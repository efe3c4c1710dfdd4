/** What a spectator sees when no public race is on. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";

/** How often to ask what is live. */
export const REFRESH_MS = 4000;

export const NobodyRacing = () =>
  html`<div class="panel centre">
    <h2>${t("Nobody is racing in public just now")}</h2>
    <p>${t("Quick matches and listed rooms show up here as they start.")}</p>
    <div class="row">
      <a class="button" href="/queue">${t("Quick match")}</a><a class="button" href="/new/bot">${t("Race a bot")}</a>
    </div>
  </div>`;
