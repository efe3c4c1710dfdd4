/** Says that a rival is a recording, and how old it is. */
import { t } from "../app/language.js";
import { ago } from "../app/words.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";

/** @param {number} at */
export const recordedText = (at) => t("Recorded {when}", { when: ago(serverNow() - at) });

/** Nothing, unless the player's rival went first. @param {import("./visit.js").Race} race */
export function recordedNote({ players }) {
  const at = players.find(
    ({ id, recorded }) => recorded && id !== connection.player?.id,
  )?.recorded_at;
  return at ? recordedText(at) : "";
}
