/** A button that challenges a player, after asking for the game. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { offeredGame } from "../net/games.js";
import { GameChooser } from "../parts/chooser.js";
import { Dialog } from "../parts/dialog.js";

/** @param {{player: Wire.Player, children: unknown}} props */
export function Challenge({ player, children, ...button }) {
  const [choosing, setChoosing] = useState(false);
  const variant = offeredGame(useObserved(preferences).values.variant);
  return html`<button onClick=${() => setChoosing(true)} ...${button}>${children}</button>
    ${
      choosing &&
      html`<${Dialog} title=${t("Challenge {name}", { name: player.name })} onClose=${() => setChoosing(false)}>
        <${GameChooser} variant=${variant} />
        <p class="note">${t("It waits in their inbox for a week, so they need not be online.")}</p>
        <a class="button primary large" href="/new/challenge/${player.id}/${variant}">${t("Send the challenge")}</a>
      <//>`
    }`;
}
