/** Entries of the moderators' log, each with its undo. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { answerTo } from "../parts/answer.js";
import { actionText, moment } from "./words.js";

/** @param {number} id */
async function undo(id) {
  const { problem } = await answerTo({ type: "undo_action", id }, "dossier");
  notices.show(problem?.message ?? t("Undone."));
}

/** @param {{actions: Wire.Action[], names: Record<string, string>}} props */
export function Log({ actions, names }) {
  if (!actions.length) return html`<p class="note">${t("Nothing has been done yet.")}</p>`;
  /** @param {string} id */
  const who = (id) => (id ? names[id] : t("the operator"));
  return html`<ul class="rows">
    ${actions.map((action) => {
      const { id, kind, player, by, at, note, undone_by: undoneBy } = action;
      const isUndone = typeof undoneBy === "string";
      const isOperators = kind === "appoint" || kind === "retire";
      return html`<li key=${id}>
        <div class="grow">
          <p><a href="/moderation/${player}"><bdi>${names[player]}</bdi></a> · ${actionText(action)}</p>
          ${note && html`<p class="note typed" dir="auto">${note}</p>`}
          <small>
            ${t("No. {id}, by {name}", { id, name: who(by) })} · ${moment(at)}
            ${isUndone && ` · ${t("undone by {name}", { name: who(undoneBy) })}`}
          </small>
        </div>
        ${!isUndone && !isOperators && html`<button onClick=${() => undo(id)}>${t("Undo##a moderator’s action")}</button>`}
      </li>`;
    })}
  </ul>`;
}
