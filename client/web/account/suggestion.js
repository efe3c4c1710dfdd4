/** Suggests a passkey, or else the private link, to a player who has something to lose. */
import { useEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { recall, remember } from "../app/storage.js";
import { DAY_MS } from "../app/words.js";
import { get } from "../net/api.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { answerTo } from "../parts/answer.js";
import { canUsePasskeys } from "./passkeys.js";

const GAMES_WORTH_KEEPING = 3;
const QUIET_MS = 30 * DAY_MS;

/** @param {{stake?: string}} props a sentence on what there is to lose, if the screen knows of something */
export function Suggestion({ stake }) {
  const id = connection.status === "online" ? connection.player?.id : undefined;
  const [shown, show] = useState({ id, stake: "" });
  useEffect(() => {
    if (id) atRisk(id, stake).then((stake) => show({ id, stake }));
  }, [id]);
  if (!shown.stake || shown.id !== connection.player?.id) return null;
  function dismiss() {
    keepQuiet(shown.id);
    show({ id, stake: "" });
  }
  return html`<aside class="suggestion" aria-label=${t("Suggestion")}>
    <p>${shown.stake}</p>
    <div class="row">
      <a class="button link" href="/settings">${canUsePasskeys ? t("Add a passkey") : t("Save your private link")}</a>
      <button class="link" onClick=${dismiss}>${t("Not now")}</button>
    </div>
  </aside>`;
}

/** @param {string | undefined} id */
const keepQuiet = (id) => remember("suggested", { id, until: serverNow() + QUIET_MS });

/** What the player could lose, in words, or "" to say nothing. @param {string} id @param {string} [stake] */
async function atRisk(id, stake) {
  const quiet = recall("suggested", { id: "", until: 0 });
  if (quiet.id === id && serverNow() < quiet.until) return "";
  const { data: list } = await answerTo({ type: "list_credentials" }, "credentials");
  if (!list || list.passkeys.length || list.link_shown) return "";
  if (stake) return stake;
  const { data: profile } = await get(`players/${id}?limit=1`);
  if (profile?.games.some((game) => game.streak > 1))
    return t("If this browser forgets you, you lose your streak.");
  if (profile?.games.some((game) => game.rating))
    return t("If this browser forgets you, you lose your rating.");
  return profile && profile.total >= GAMES_WORTH_KEEPING
    ? plural(
        profile.total,
        "If this browser forgets you, you lose your game.",
        "If this browser forgets you, you lose your {count} games.",
      )
    : "";
}
