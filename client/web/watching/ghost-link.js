/** The way from a replay to a race against its best run. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection } from "../net/connection.js";

/** A bot's run cannot be raced, and a ghost's is raced where it was recorded, in `source`.
 * @param {{code: string, standings: Wire.Standing[], source?: string | null}} props */
export function GhostLink({ code, standings, source }) {
  const best = standings.find(({ bot, ghost }) => !bot && (!ghost || source));
  if (!best) return null;
  const run = best.ghost ? `${source}/${best.id.replace(/^ghost-/, "")}` : `${code}/${best.id}`;
  const theirs =
    best.place === 1 ? t("Race the winner’s ghost") : t("Race {name}’s ghost", { name: best.name });
  const isOwn = run.endsWith(`/${connection.player?.id}`);
  return html`<a class="button" href="/ghost/${run}">${isOwn ? t("Race your own ghost") : theirs}</a>`;
}
