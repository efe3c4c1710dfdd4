/** The way back to a game that the player walked away from. */
import { html } from "../app/html.js";
import { recall } from "../app/storage.js";
import { serverNow } from "../net/clock.js";
import { gameTitle } from "../net/games.js";

export function Unfinished() {
  const { code, variant, deadline } = recall("unfinished", { code: "", variant: "", deadline: 0 });
  if (!code || (deadline && deadline < serverNow())) return null;
  return html`<a class="unfinished" href="/r/${code}">
    <span>${deadline ? "The clock is running in" : "You left"} a game of ${gameTitle(variant)}.</span>
    <b>Go back to it</b>
  </a>`;
}
