/** Stands in for a board that this page cannot draw, because it is old or a file did not load. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";

export const Reload = () =>
  html`<div class="panel">
    <p><b>${t("Reload the page to see these cards.")}</b></p>
    <button class="primary" onClick=${() => location.reload()}>${t("Reload")}</button>
  </div>`;
