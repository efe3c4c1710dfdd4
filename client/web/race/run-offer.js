/** Asks a friend who has opened a run's link, before their clock starts. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { gameTitle } from "../net/games.js";
import { Dialog } from "../parts/dialog.js";
import { Guide } from "../parts/guide.js";
import { Icon } from "../parts/icon.js";
import { nameOf } from "../parts/name.js";
import { Page } from "../parts/page.js";
import { recordedLabel } from "./recorded.js";
import { limitText } from "./room-options.js";

/** @param {{offer: Wire.RunOffered, onAccept: () => void}} props */
export function RunOffer({ offer, onAccept }) {
  const [helping, setHelping] = useState(false);
  const game = gameTitle(offer.variant);
  const facts = [
    game,
    recordedLabel(offer.recorded_at),
    limitText(offer.time_limit_ms),
    offer.undo ? t("Undo allowed") : t("No undo"),
    offer.seed_chosen ? t("Host’s own deal") : t("Fresh deal"),
  ];
  return html`<${Page} title=${t("{game} race", { game })}>
    <div class="centre">
      <h1>${parts("{name} went first", { name: html`<bdi>${nameOf(offer.player)}</bdi>` })}</h1>
      <ul class="chips">${facts.map((fact) => html`<li>${fact}</li>`)}</ul>
      <p>${t("You get the same deal, and see their bar move as it did. You have one try, and your clock starts after a countdown.")}</p>
      <button class="primary large" onClick=${onAccept}>${t("Start the race")}</button>
      <div class="row">
        <button onClick=${() => setHelping(true)}><${Icon} name="help" />${t("How to play")}</button>
        <a class="button" href="/">${t("Not now")}</a>
      </div>
    </div>
    ${
      helping &&
      html`<${Dialog} title=${t("How to play")} onClose=${() => setHelping(false)}><${Guide} variant=${offer.variant} /><//>`
    }
  <//>`;
}
