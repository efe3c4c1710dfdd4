/** The wait for a stranger, who may come later if the player goes first. */
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { preferences } from "../app/preferences.js";
import { clockTime } from "../app/words.js";
import { useNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameNamed, gameTitle } from "../net/games.js";
import { useUnfinished } from "../net/unfinished.js";
import { Icon } from "../parts/icon.js";
import { Page } from "../parts/page.js";
import { Card } from "../table/card.js";
import { rivalsIn, useQueueCounts } from "./use-queues.js";

/** @param {{queue: import("./visit.js").Queued}} props */
export function Queue({ queue }) {
  const waited = useNow() - queue.since;
  const [queues, own] = [useQueueCounts(), useUnfinished().waiting];
  const elsewhere = Object.entries(queues ? rivalsIn(queues, own) : {}).filter(
    ([variant]) => variant !== queue.variant && gameNamed(variant),
  );
  const ownHere = own.filter(({ variant }) => variant === queue.variant).length;
  const accept = () => connection.ask({ type: "accept_bot", level: preferences.values.botLevel });
  return html`<${Page} title=${t("Quick match")}>
    <div class="centre">
      <div class="shuffling" aria-hidden="true">${[0, 1, 2].map(() => html`<${Card} card="?" />`)}</div>
      <h1>${t("Looking for an opponent")}</h1>
      <p>${gameTitle(queue.variant)} · ${t("rated")} · <span role="timer">${clockTime(waited)}</span></p>
      <div class="stack offers" aria-live="polite">
        ${
          queue.firstOffered &&
          html`<p>${t("Nobody is here just now. Play now, and a rival races your run later. It is rated, and the result comes to your inbox.")}</p>
          <button class="primary large" onClick=${() => connection.ask({ type: "go_first" })}>${t("Go first")}</button>`
        }
        ${
          queue.botOffered &&
          !queue.firstOffered &&
          ownHere > 0 &&
          html`<p>${t("You can go first again when one of your waiting runs has been raced.")}</p>`
        }
        ${
          queue.botOffered &&
          html`<button class=${queue.firstOffered ? "" : "primary large"} onClick=${accept}><${Icon} name="bot" />${t("Race a bot instead")}</button>
          <p class="note">${t("A race against a bot is unrated.")}</p>`
        }
        ${elsewhere.map(
          ([variant, count]) =>
            html`<a class="button" key=${variant} href="/queue/${variant}" data-replace>
              ${t("Switch to {game}", { game: gameTitle(variant) })}${" "}
              <small class="queued">${plural(count, "{count} waiting", "{count} waiting")}</small>
            </a>`,
        )}
      </div>
      <a class="button" href="/">${t("Cancel")}</a>
    </div>
  <//>`;
}
