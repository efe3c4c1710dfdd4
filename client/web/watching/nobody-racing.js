/** What a spectator sees when no public race is on. */
import { html } from "../app/html.js";

/** How often to ask what is live. */
export const REFRESH_MS = 4000;

export const NobodyRacing = () =>
  html`<div class="panel centre">
    <h2>Nobody is racing in public just now</h2>
    <p>Quick matches and listed rooms show up here as they start.</p>
    <div class="row">
      <a class="button" href="/queue">Quick match</a><a class="button" href="/new/bot">Race a bot</a>
    </div>
  </div>`;
