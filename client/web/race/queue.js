/** The wait for a stranger, with a bot on offer when nobody comes. */
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { preferences } from "../app/preferences.js";
import { clockTime } from "../app/words.js";
import { useNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameNamed, gameTitle } from "../net/games.js";
import { Icon } from "../parts/icon.js";
import { Page } from "../parts/page.js";
import { Card } from "../table/card.js";
import { useQueues } from "./use-queues.js";

/** @param {{queue: import("./visit.js").Queued}} props */
export function Queue({ queue }) {
  const waited = useNow() - queue.since;
  const elsewhere = Object.entries(useQueues()).filter(
    ([variant]) => variant !== queue.variant && gameNamed(variant),
  );
  const accept = () => connection.ask({ type: "accept_bot", level: preferences.values.botLevel });
  return html`<${Page} title=${t("Quick match")}>
    <div class="centre">
      <div class="shuffling" aria-hidden="true">${[0, 1, 2].map(() => html`<${Card} card="?" />`)}</div>
      <h1>${t("Looking for an opponent")}</h1>
      <p>${gameTitle(queue.variant)} · ${t("rated")} · <span role="timer">${clockTime(waited)}</span></p>
      <div class="stack" aria-live="polite">
        ${
          queue.botOffered &&
          html`<p>${t("Nobody yet. Keep waiting, or take an unrated race now.")}</p>
          <button class="primary large" onClick=${accept}><${Icon} name="bot" />${t("Race a bot instead")}</button>`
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
