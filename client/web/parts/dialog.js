/** Modal dialogs, on the browser's own element so that focus and Escape behave. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { IconButton } from "./icon.js";

/** @typedef {{title: string, onClose: () => void, children: unknown}} Props */

/** @param {Props} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const outside = (/** @type {Event} */ event) => event.target === dialog.current && close();
  return html`<dialog ref=${dialog} aria-label=${title} onClose=${onClose} onClick=${outside}>
    <div class="stack">
      <div class="spread">
        <h2>${title}</h2>
        <${IconButton} icon="close" label=${t("Close")} onClick=${close} />
      </div>
      ${children}
    </div>
  </dialog>`;
}

/** @param {Props & {action: string, onConfirm: () => void}} props */
export const Confirm = ({ action, onConfirm, children, ...dialog }) =>
  html`<${Dialog} ...${dialog}>
    <p>${children}</p>
    <form method="dialog" class="row">
      <button class="danger" onClick=${onConfirm}>${action}</button>
      <button>${t("Cancel")}</button>
    </form>
  <//>`;
