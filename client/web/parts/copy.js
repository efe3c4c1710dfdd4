/** Puts a link or a result on the clipboard. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { Icon } from "./icon.js";

/** @param {string} path */
export const linkTo = (path) => location.origin + path;

/** The token follows a #, which browsers never send to a server. @param {string} token */
export const privateLink = (token) => linkTo(`/me#token=${encodeURIComponent(token)}`);

/** @param {string} text @param {string} done what to say when it worked */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A server on the local network is not a secure context, and has no clipboard API.
    if (!copyTheOldWay(text)) return void prompt(t("Copy this:"), text);
  }
  notices.show(done);
}

/** @param {string} text */
function copyTheOldWay(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

/** @param {{text: string, done?: string, children: unknown}} props */
export const CopyButton = ({ text, done = t("Link copied."), children, ...rest }) =>
  html`<button onClick=${() => copy(text, done)} ...${rest}><${Icon} name="link" />${children}</button>`;

/** @param {{code: string, id: string}} props */
export const ChallengeButton = ({ code, id }) =>
  html`<${CopyButton} text=${linkTo(`/ghost/${code}/${id}`)}
    done=${t("Link copied. Whoever opens it races this run.")}>${t("Challenge a friend")}<//>`;
