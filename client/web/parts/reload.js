/** Stands in for a board that this page cannot draw, because it is old or a file did not load. */
import { html } from "../app/html.js";

export const Reload = () =>
  html`<div class="panel">
    <p><b>Reload the page to see these cards.</b></p>
    <button class="primary" onClick=${() => location.reload()}>Reload</button>
  </div>`;
