/** Changes the player's name, or says why it was not changed. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { SPACE } from "../app/words.js";
import { answerTo, useAction } from "./answer.js";
import { connection } from "../net/connection.js";
import { TextForm } from "./controls.js";

/** @param {{onDone?: () => void}} props */
export function Rename({ onDone }) {
  const saved = connection.player?.name;
  // If the name changes after all, as when only the answer was lost, the refusal goes.
  const [refusal, setRefusal] = useState({ of: saved, message: "" });
  /** @param {string} name */
  async function rename(name) {
    const { problem } = await answerTo({ type: "rename", name }, "welcome");
    const unsent = problem?.code === "unreachable" ? t("Your name was not saved.") + SPACE : "";
    setRefusal({ of: saved, message: problem ? unsent + problem.message : "" });
    if (problem) return;
    notices.show(t("Name saved."));
    onDone?.();
  }
  return html`<${TextForm} label=${t("Your name")} action=${t("Save")} key=${saved} dir="auto"
      defaultValue=${saved} autofocus=${Boolean(onDone)} onSubmit=${rename} />
    ${refusal.of === saved && refusal.message && html`<p class="bad" role="alert">${refusal.message}</p>`}`;
}

/** A way in that asks for a name. Its one button saves the name, and then goes on.
 * @param {{label: string, action: string, class: string, onNamed: () => void}} props */
export function NameForm({ label, action, class: look, onNamed }) {
  const { act, refusal } = useAction();
  const saved = connection.player?.name;
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name")).trim();
    if (!name || name === saved || (await act({ type: "rename", name }, "welcome"))) onNamed();
  }
  return html`<form onSubmit=${submit}>
      <label for="own-name">${label}</label>
      <div class="text-form">
        <input id="own-name" name="name" defaultValue=${saved} dir="auto" autocomplete="nickname" spellcheck=${false}
          enterkeyhint="go" onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ it) => it.currentTarget.select()} />
        <button class=${look}>${action}</button>
      </div>
    </form>
    ${refusal}`;
}
