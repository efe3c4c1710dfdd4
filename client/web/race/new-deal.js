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

/** The address that begins a retried game again, or nothing for any other. @param {Wire.Room} room */
export const retryPath = ({ carries_on, retried_at }) =>
  retried_at == null ? "" : `/retry/${carries_on}/${retried_at}`;

/** The same cards are dealt as a new game, just as if their number had been typed.
 * A retried game goes back only to the position that it began with.
 * @param {{race: Wire.Snapshot, seed: string, onClose: () => void}} props */
export function Restart({ race: { variant, room }, seed, onClose }) {
  const retry = retryPath(room);
  function restart() {
    if (retry) address.correct(retry); // so that Back still leads to the analysis
    address.go(retry || `/solo/${variant}/${seed}`);
  }
  return html`<${Confirm} title=${t("Restart this deal?")} action=${t("Restart")} onClose=${onClose} onConfirm=${restart}>
    ${retry ? t("You start again from the same position.") : t("You start again with the same cards.")}
  <//>`;
}
