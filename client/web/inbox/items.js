/** Items of the inbox as rows, each with its answers. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { styles } from "../app/styles.js";
import { localDay, localTime } from "../app/words.js";
import { serverNow } from "../net/clock.js";
import { answerTo } from "../parts/answer.js";
import { changeFriendship } from "../friends/relation.js";
import { gameOf, wordingOf } from "./words.js";

await styles("inbox");

/** @param {{items: Wire.InboxItem[], isNew: (item: Wire.InboxItem) => boolean}} props */
export const Items = ({ items, isNew }) =>
  html`<ul class="rows items">
    ${items.map((item) => html`<${Item} key=${item.id} item=${item} isNew=${isNew(item)} />`)}
  </ul>`;

/** @param {{item: Wire.InboxItem, isNew: boolean}} props */
function Item({ item, isNew }) {
  const { text, path } = wordingOf(item);
  const when = localDay(item.at) === localDay(serverNow()) ? localTime(item.at) : localDay(item.at);
  const isOffer = item.stage === "offered";
  const link = isOffer && item.player ? `/player/${item.player.id}` : path;
  return html`<li data-new=${isNew || undefined}>
    <div class="grow">
      <a href=${link}>${text}</a>
      <small>${[isNew && t("New##an item"), gameOf(item), when].filter(Boolean).join(" · ")}</small>
    </div>
    ${isOffer && html`<div class="row">${answers(item, path)}</div>`}
  </li>`;
}

/** @param {Wire.InboxItem} item @param {string} path */
function answers({ kind, code, player }, path) {
  if (kind === "friend" && player) {
    return html`<button class="primary" onClick=${() => changeFriendship("add_friend", player)}>${t("Accept")}</button>
      <button onClick=${() => changeFriendship("remove_friend", player)}>${t("Decline")}</button>`;
  }
  return html`<a class="button primary" href=${path}>${t("Accept")}</a>
    <button onClick=${() => decline(code ?? "")}>${t("Decline")}</button>`;
}

/** @param {string} code */
async function decline(code) {
  const { problem } = await answerTo({ type: "decline", code }, "inbox");
  if (problem) notices.show(problem.message);
}
