/** Form controls and tabs. */
import { useEffect } from "preact/hooks";
import { html } from "../app/html.js";
import { number, t } from "../app/language.js";
import { IconButton } from "./icon.js";

/** @typedef {[value: string | number, text: string][]} Choices */

/** @type {Choices} */
export const BOT_LEVELS = [
  ["beginner", t("Beginner")],
  ["regular", t("Regular##a bot’s level")],
  ["expert", t("Expert")],
];
/** @type {Choices} */
export const DIFFICULTIES = [
  ["any", t("Any##difficulty")],
  ["easy", t("Easy")],
  ["medium", t("Medium")],
  ["hard", t("Hard")],
];

/** @param {{label: string, bare?: boolean, value: unknown, choices: Choices, onChange: (value: string) => void}} props */
export function Select({ label, bare, value, choices, onChange }) {
  const change = (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
    onChange(event.currentTarget.value);
  const select = html`<select aria-label=${label} value=${value} onChange=${change}>
    ${choices.map(([each, text]) => html`<option value=${each}>${text}</option>`)}
  </select>`;
  return bare ? select : html`<label class="field"><span>${label}</span>${select}</label>`;
}

/** @param {{label: string, note?: string, value: boolean, onChange: (value: boolean) => void}} props */
export function Switch({ label, note, value, onChange }) {
  return html`<label class="field">
    <span>${label}${note && html`<small>${note}</small>`}</span>
    <input type="checkbox" role="switch" checked=${value} onChange=${() => onChange(!value)} />
  </label>`;
}

/** One text field and its button.
 * @param {{label: string, action: string, onSubmit: (text: string) => void, optional?: boolean}} props */
export function TextForm({ label, action, onSubmit, optional, ...input }) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    onSubmit(String(new FormData(event.currentTarget).get("text")));
  }
  return html`<form class="text-form" onSubmit=${submit}>
    <input name="text" aria-label=${label} placeholder=${label} required=${!optional}
      autocomplete="off" spellcheck=${false} ...${input} />
    <button>${action}</button>
  </form>`;
}

/** @param {{label: string, value: unknown, choices: Choices, onChange: (value: any) => void}} props */
export const Tabs = ({ label, value, choices, onChange }) =>
  html`<div class="tabs" role="group" aria-label=${label}>
    ${choices.map(
      ([each, text]) =>
        html`<button type="button" aria-pressed=${each === value} onClick=${() => onChange(each)}>${text}</button>`,
    )}
  </div>`;

/** @param {{page: {total: number, offset: number}, size: number, onTurn: (offset: number) => void}} props */
export function Pager({ page: { total, offset }, size, onTurn }) {
  // A list that shrinks may leave this page empty.
  const last = Math.max(0, Math.ceil(total / size) - 1) * size;
  useEffect(() => void (offset > last && onTurn(last)), [offset, last]);
  if (total <= size) return null;
  const to = Math.min(total, offset + size);
  return html`<div class="pager" data-repeats>
    <${IconButton} icon="previous" label=${t("Previous page")} disabled=${!offset}
      onClick=${() => onTurn(Math.max(0, offset - size))} />
    <span>${t("{from}–{to} of {total}", { from: offset + 1, to, total: number(total) })}</span>
    <${IconButton} icon="next" label=${t("Next page")} disabled=${offset + size >= total}
      onClick=${() => onTurn(offset + size)} />
  </div>`;
}
