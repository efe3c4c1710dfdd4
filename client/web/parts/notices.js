/** Shows the state of the connection, toasts and announcements, above every screen. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { useObserved } from "../app/observable.js";
import { usePrompt } from "../inbox/use-prompt.js";
import { connection } from "../net/connection.js";

export function Notices() {
  const { toast, announcement } = useObserved(notices);
  const { status, refusal } = useObserved(connection);
  const prompt = usePrompt();
  const trouble = navigator.onLine
    ? t("Reconnecting…")
    : t("You are offline. Waiting for the network…");
  const text = { online: "", connecting: t("Connecting…"), reconnecting: refusal || trouble }[
    status
  ];
  return html`<div class="notices" role="status">
      ${text && html`<p class="connection" key=${status} data-status=${status}><span class="spinner" />${text}</p>`}
      ${!text && prompt}
      ${toast && html`<p key="toast">${toast}</p>`}
    </div>
    <div class="unseen" role="log" aria-live="polite" aria-atomic="true">${announcement}</div>`;
}
