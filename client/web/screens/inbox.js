/** All that waits for the player: their inbox, and the games that they have yet to finish. */
import { useEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { Items } from "../inbox/items.js";
import { inbox } from "../net/inbox.js";
import { useUnfinished } from "../net/unfinished.js";
import { Icon } from "../parts/icon.js";
import { Absent, Page } from "../parts/page.js";
import { OwnTournaments, UnfinishedGames, WaitingRuns } from "../parts/unfinished.js";

export function Screen() {
  const { items } = useObserved(inbox);
  const { games, waiting, tournaments } = useUnfinished();
  const isNew = useReading(items ?? []);
  if (!items) return html`<${Absent} />`;
  return html`<${Page} title=${t("Inbox")}>
    <div class="spread">
      <h1>${t("Inbox")}</h1>
      <a class="button" href="/friends"><${Icon} name="friend" />${t("Friends")}</a>
    </div>
    <${UnfinishedGames} games=${games} />
    <${OwnTournaments} tournaments=${tournaments} />
    <section class="panel" aria-label=${t("Inbox")}>
      ${
        items.length
          ? html`<${Items} items=${items} isNew=${isNew} />`
          : html`<p class="note">${t("Challenges, results and other news for you will show up here.")}</p>`
      }
    </section>
    <${WaitingRuns} runs=${waiting} />
  <//>`;
}

/** Marks items as read once they are seen, and tells which of them were new on this visit.
 * @param {Wire.InboxItem[]} items */
function useReading(items) {
  const [fresh] = useState(() => new Set());
  for (const item of items) if (!item.read) fresh.add(item.id);
  useEffect(() => {
    const read = () => void (document.hidden || inbox.markRead(items));
    read();
    document.addEventListener("visibilitychange", read);
    return () => document.removeEventListener("visibilitychange", read);
  }, [items]);
  return (/** @type {Wire.InboxItem} */ item) => fresh.has(item.id);
}
