/** What the standings alone do not explain: a limit that ran out, and who left or played on. */
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { clockTime } from "../app/words.js";
import { spokenName } from "../parts/name.js";
import { bestOf } from "./ranking.js";
import { recordedNote } from "./recorded.js";

/** @param {unknown} name */
export const idleNote = (name) => parts("{name} stopped moving, which counts as Done.", { name });

/** @param {{race: import("./visit.js").Race, result: Wire.Finished}} props */
export function Ending({ race, result: { ending, standings } }) {
  const { players, room } = race;
  const playedOn = players.filter((player) => player.played_on);
  const gone = players.filter((player) => player.through === "gone");
  const isMixed = new Set(standings.map(({ machine }) => Boolean(machine))).size > 1;
  const name = (/** @type {Wire.SeatState} */ player) => html`<bdi>${spokenName(player)}</bdi>`;
  const sentences = [
    ending === "time" && html`<b>${t("Time ran out.")}</b>`,
    recordedNote(race),
    room.first &&
      standings.length === 1 &&
      race.phase === "finished" &&
      t("Nobody raced your run in time."),
    playedOn.length > 1 && t("The bots played on after the last person had stopped."),
    ...(playedOn.length === 1 ? playedOn : []).map((player) =>
      parts(
        "{name} played on after the last person had stopped, and reached {progress} at {time}.",
        { name: name(player), progress: bestOf(player), time: clockTime(player.best_ms ?? 0) },
      ),
    ),
    ...gone.map((player) =>
      parts("{name} was away for a minute, which counts as Done.", { name: name(player) }),
    ),
    ...players.filter(({ through }) => through === "idle").map((player) => idleNote(name(player))),
    room.rated && isMixed && t("A race against a machine does not move a person’s rating."),
  ];
  return sentences.filter(Boolean).map((sentence) => html`<p class="note">${sentence}</p>`);
}
