/** What the standings alone do not explain: a limit that ran out, and who left or played on. */
import { html } from "../app/html.js";
import { clockTime } from "../app/words.js";
import { spokenName } from "../parts/name.js";
import { bestOf } from "./ranking.js";

/** @param {{race: import("./visit.js").Race, result: Wire.Finished}} props */
export function Ending({ race: { players }, result: { ending } }) {
  const playedOn = players.filter((player) => player.played_on);
  const gone = players.filter((player) => player.through === "gone");
  const name = (/** @type {Wire.SeatState} */ player) => html`<bdi>${spokenName(player)}</bdi>`;
  const sentences = [
    ending === "time" && html`<b>Time ran out.</b>`,
    playedOn.length > 1 && "The bots played on after the last person had stopped.",
    ...(playedOn.length === 1 ? playedOn : []).map(
      (player) =>
        html`${name(player)} played on after the last person had stopped, and reached ${bestOf(player)} at ${clockTime(player.best_ms ?? 0)}.`,
    ),
    ...gone.map((player) => html`${name(player)} was away for a minute, which counts as Done.`),
  ];
  return sentences.filter(Boolean).map((sentence) => html`<p class="note">${sentence}</p>`);
}
