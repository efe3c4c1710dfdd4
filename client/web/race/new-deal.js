/** What a solo player is asked before leaving their game for another, or for its own start. */
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { TextForm } from "../parts/controls.js";
import { Confirm, Dialog } from "../parts/dialog.js";

/** @param {{variant: string, inPlay: boolean, onClose: () => void}} props */
export function NewDeal({ variant, inPlay, onClose }) {
  const open = (/** @type {string} */ number) =>
    address.go(`/solo/${variant}/${encodeURIComponent(number.trim())}`);
  return html`<${Dialog} title=${t("New deal")} onClose=${onClose}>
    ${inPlay && html`<p>${t("You leave the game that you are playing.")}</p>`}
    <form method="dialog" class="row">
      <a class="button primary" href="/solo/${variant}" autofocus>${t("Deal new cards")}</a>
      <button>${t("Cancel")}</button>
    </form>
    <${TextForm} label=${t("Deal number")} action=${t("Deal##verb: deal these cards")}
      inputmode="numeric" pattern=${String.raw`\s*#?\p{Nd}[\p{Nd},\s]*`} onSubmit=${open} />
  <//>`;
}

/** The same cards are dealt as a new game, just as if their number had been typed.
 * @param {{variant: string, seed: string, onClose: () => void}} props */
export const Restart = ({ variant, seed, onClose }) =>
  html`<${Confirm} title=${t("Restart this deal?")} action=${t("Restart")} onClose=${onClose}
    onConfirm=${() => address.go(`/solo/${variant}/${seed}`)}>
    ${t("You start again with the same cards.")}
  <//>`;
