/** What a player can do about another: report their name or a run, and block them. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { useAction } from "../parts/answer.js";
import { Select, TextForm } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { BlockButton } from "./blocks.js";
import { runName } from "./words.js";

export const MOST_NOTE = 300;

/** @param {{profile: Wire.Profile}} props */
export function ReportOrBlock({ profile }) {
  const [reporting, setReporting] = useState(false);
  return html`<div class="row">
    <button onClick=${() => setReporting(true)}>${t("Report##a player")}</button>
    <${BlockButton} player=${profile} />
    ${reporting && html`<${Report} profile=${profile} onClose=${() => setReporting(false)} />`}
  </div>`;
}

/** @param {{profile: Wire.Profile, onClose: () => void}} props */
function Report({ profile, onClose }) {
  const [code, setCode] = useState("");
  const { act, refusal } = useAction();
  const choices = [["", t("Their name")], ...profile.history.map((it) => [it.code, runName(it)])];
  /** @param {string} note */
  async function send(note) {
    const answer = await act(
      { type: "report", player: profile.id, code: code || null, note },
      "reported",
    );
    if (!answer) return;
    notices.show(
      answer.waiting
        ? t("Thank you. It is saved for whoever runs this server.")
        : t("You have already reported this, and a moderator has dealt with it."),
    );
    onClose();
  }
  return html`<${Dialog} title=${t("Report {name}", { name: profile.name })} onClose=${onClose}>
    <p class="note">${t("They are not told who reported them.")}</p>
    <${Select} bare label=${t("What to report")} choices=${choices} value=${code} onChange=${setCode} />
    <${TextForm} label=${t("What is wrong? (optional)")} action=${t("Send report")} optional dir="auto"
      maxlength=${MOST_NOTE} onSubmit=${send} />
    ${refusal}
  <//>`;
}
