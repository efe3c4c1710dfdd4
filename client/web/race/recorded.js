/** Says that a rival is a recording, and how old it is. */
import { t } from "../app/language.js";
import { ago } from "../app/words.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";

/** Nothing, unless the player's rival went first. @param {import("./visit.js").Race} race */
export const recordedAt = ({ players }) =>
  players.find(({ id, recorded }) => recorded && id !== connection.player?.id)?.recorded_at;

/** @param {number | null | undefined} at */
export const recordedLabel = (at) => at && t("Recorded {when}", { when: ago(serverNow() - at) });

/** @param {import("./visit.js").Race} race */
export function recordedNote(race) {
  const at = recordedAt(race);
  if (!at) return "";
  return t("Your rival went first. Their run was recorded {when}.", {
    when: ago(serverNow() - at),
  });
}
