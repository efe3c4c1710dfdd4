/** A moderator's buttons. Each asks first, and takes a note for the log. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { labelled } from "../app/words.js";
import { useAction } from "../parts/answer.js";
import { Dialog } from "../parts/dialog.js";
import { MOST_NOTE } from "./report.js";

/**
 * @typedef {Wire.Moderate["action"]} Measure
 * @typedef {{player: Wire.Person, code?: string | null, variant?: string}} Subject
 */

/** @type {Record<Measure, [button: string, effect: string]>} */
const MEASURES = {
  rename: [t("Rename##someone else"), t("They will not be able to change the new name.")],
  free_name: [t("Free the name"), t("They will be able to choose a name again.")],
  strike: [t("Strike"), t("The run leaves their history, rating and leaderboards.")],
  mark: [t("Mark as a machine’s"), t("They will be listed and paired among the machines.")],
  clear: [t("Clear##a mark"), t("This will no longer count them among the machines.")],
  ban: [t("Ban"), t("They will be kept out of rankings, quick matches and public tournaments.")],
  lift_ban: [t("Lift the ban"), t("Their results go back on the leaderboards.")],
  dismiss: [t("Dismiss##a report"), t("The case leaves the queue, and nothing happens to them.")],
};

/** @param {Subject & {measures: (Measure | false | null | undefined)[]}} props */
export function Measures({ measures, ...subject }) {
  const [chosen, choose] = useState(/** @type {Measure | null} */ (null));
  return html`<div class="row">
    ${measures.map(
      (each) =>
        each &&
        html`<button class=${each === "ban" ? "bad" : ""} onClick=${() => choose(each)}>${MEASURES[each][0]}</button>`,
    )}
    ${chosen && html`<${Asking} action=${chosen} ...${subject} onClose=${() => choose(null)} />`}
  </div>`;
}

/** @param {Subject & {action: Measure, onClose: () => void}} props */
function Asking({ action, player, code, variant, onClose }) {
  const { act, refusal } = useAction();
  const [title, effect] = MEASURES[action];
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.currentTarget));
    const request = { ...typed, action, player: player.id, code, variant };
    if (!(await act({ type: "moderate", ...request }, "dossier"))) return;
    notices.show(t("Done. You can undo it in the log."));
    onClose();
  }
  /** @param {string} name @param {string} label @param {object} more */
  const field = (name, label, more) =>
    html`<div class="text-form">
      <input name=${name} aria-label=${label} placeholder=${label} autocomplete="off" dir="auto" ...${more} />
    </div>`;
  return html`<${Dialog} title=${labelled(title, player.name)} onClose=${onClose}>
    <p>${effect}</p>
    <form class="stack" onSubmit=${submit}>
      ${action === "rename" && field("name", t("New name"), { required: true, autofocus: true })}
      ${field("note", t("Note for the log (optional)"), { maxlength: MOST_NOTE })}
      ${refusal}
      <div class="row">
        <button class=${action === "ban" ? "danger" : "primary"}>${t("Confirm")}</button>
        <button type="button" onClick=${onClose}>${t("Cancel")}</button>
      </div>
    </form>
  <//>`;
}
