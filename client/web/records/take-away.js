/** A table's ways out of the site: a CSV file, and a frame for another page. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { apiUrl } from "../net/api.js";
import { CopyButton, linkTo } from "../parts/copy.js";
import { Dialog } from "../parts/dialog.js";

/** `csv` is a path under /api, and `embed` one under /embed.
 * @param {{csv: string, embed: string, title: string}} props */
export function TakeAway({ csv, embed, title }) {
  const [open, setOpen] = useState(false);
  const path = `/embed/${embed}`;
  const code = `<iframe src="${quoted(linkTo(path))}" title="${quoted(title)}" width="400" height="480" style="border:0"></iframe>`;
  return html`<div class="take-away">
    <a class="button link" href=${apiUrl(csv)} download>${t("Download CSV")}</a>
    <button class="link" onClick=${() => setOpen(true)}>${t("Embed")}</button>
    ${
      open &&
      html`<${Dialog} title=${t("Embed this table")} onClose=${() => setOpen(false)}>
      <p>${t("Paste this into your own page. Everyone who sees that page can read the table, which keeps itself up to date.")}</p>
      <code>${code}</code>
      <div class="row">
        <${CopyButton} class="primary" text=${code} done=${t("Code copied.")}>${t("Copy code")}<//>
        <a class="button" href=${path} target="_blank">${t("Preview")}</a>
      </div>
    <//>`
    }
  </div>`;
}

/** @param {string} text */
const quoted = (text) => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);
