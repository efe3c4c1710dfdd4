/** Changes the player's name, or says why it was not changed. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { SPACE } from "../app/words.js";
import { answerTo } from "./answer.js";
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
