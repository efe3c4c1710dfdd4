/** The player's friends, and the requests that wait either way. */
import { useEffect } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { FriendList } from "../friends/list.js";
import { changeFriendship } from "../friends/relation.js";
import { Items } from "../inbox/items.js";
import { useFriends } from "../net/friends.js";
import { inbox } from "../net/inbox.js";
import { Icon } from "../parts/icon.js";
import { Name } from "../parts/name.js";
import { Absent, Page } from "../parts/page.js";

export function Screen() {
  const list = useFriends();
  const { items } = useObserved(inbox);
  const news = items?.filter(({ kind }) => kind === "friend") ?? [];
  useEffect(() => void (document.hidden || inbox.markRead(news)), [items]);
  if (!list) return html`<${Absent} />`;
  const { friends, asked } = list;
  const asking = news.filter(({ stage }) => stage === "offered");
  return html`<${Page} title=${t("Friends")}>
    <div class="spread">
      <h1>${t("Friends")}</h1>
      <a class="button" href="/new/friend"><${Icon} name="link" />${t("Race a friend")}</a>
    </div>
    ${asking.length > 0 && html`<div class="panel"><${Items} items=${asking} isNew=${() => false} /></div>`}
    <section class="panel stack" aria-label=${t("Friends")}>
      ${friends.length > 0 && html`<${FriendList} friends=${friends} />`}
      <p class="note">${t("Add someone whom you have raced, from the result or their profile. Only friends see when you are online.")}</p>
    </section>
    ${
      asked.length > 0 &&
      html`<section class="panel stack">
        <h2>${t("You have asked")}</h2>
        <ul class="rows items">
          ${asked.map(
            (player) =>
              html`<li key=${player.id}>
                <div class="grow"><${Name} player=${player} among=${asked} linked /></div>
                <button class="link" onClick=${() => changeFriendship("remove_friend", player)}>${t("Cancel friend request")}</button>
              </li>`,
          )}
        </ul>
      </section>`
    }
  <//>`;
}
