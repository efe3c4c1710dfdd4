/** A quiet call to an urgent item, on any screen. In a race it keeps clear of the cards. */
import { useEffect } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { styles } from "../app/styles.js";
import { callBack } from "../app/title.js";
import { inbox } from "../net/inbox.js";
import { IconButton } from "../parts/icon.js";
import { wordingOf } from "./words.js";

await styles("inbox");

/** @param {{item: Wire.InboxItem}} props */
export function Prompt({ item }) {
  const { text, path, action } = wordingOf(item);
  const call =
    item.kind === "tournament" ? t("Your tournament is starting!") : t("Waiting for you");
  useEffect(() => callBack(call), [item.id, item.stage]);
  return html`<p class="prompt" data-kind=${item.kind}>
    <a href=${path}><span>${text}</span> <b>${action}</b></a>
    <${IconButton} icon="close" label=${t("Dismiss")} onClick=${() => inbox.markRead([item])} />
  </p>`;
}
