/** The player's private link: showing it, and replacing one that has leaked. */
import { useEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { answerTo } from "../parts/answer.js";
import { CopyButton, privateLink } from "../parts/copy.js";
import { Confirm, Dialog } from "../parts/dialog.js";
import { QrCode } from "../parts/qr.js";

/** @param {{onClose: () => void}} props */
export function LinkDialog({ onClose }) {
  const [shown, show] = useState(/** @type {{token?: string, refusal?: string}} */ ({}));
  const [replacing, setReplacing] = useState(false);
  useEffect(() => {
    answerTo({ type: "show_link" }, "private_link").then(({ data, problem }) => {
      show({ token: data?.token, refusal: problem?.message });
    });
  }, []);
  async function replace() {
    const { data, problem } = await answerTo({ type: "replace_link" }, "private_link");
    // If only the answer was lost, the link on show no longer works.
    show({ token: data?.token, refusal: problem?.message });
    if (data) notices.show(t("The old link no longer works. Save this one."));
  }
  const link = shown.token && privateLink(shown.token);
  return html`<${Dialog} title=${t("Your private link")} onClose=${onClose}>
      <p>${t("Whoever has this link can play as you. Save it somewhere safe, and keep it to yourself.")}</p>
      ${
        link
          ? html`<${QrCode} link=${link} label=${t("QR code of your private link")} />
            <${CopyButton} class="primary" text=${link}>${t("Copy private link")}<//>`
          : shown.refusal && html`<p class="bad" role="alert">${shown.refusal}</p>`
      }
      <button onClick=${() => setReplacing(true)}>${t("Replace a leaked link")}</button>
    <//>
    ${
      replacing &&
      html`<${Confirm} title=${t("Replace your private link?")} action=${t("Replace it")} onConfirm=${replace}
      onClose=${() => setReplacing(false)}>
      ${t("Every link that you have saved will stop working, and other devices that came in by one will be signed out. Afterwards, remove any passkey or device that you do not know.")}
    <//>`
    }`;
}
