/** What a result opens with: who won, and the best that can truly be said of the run. */
import { html } from "../app/html.js";
import { number, ordinal, parts, plural, t } from "../app/language.js";
import { SPACE, isGoodPlace, raceTime } from "../app/words.js";
import { spokenName } from "../parts/name.js";

/** The share of the goal from which a run was close. */
const CLOSE = 0.75;

/** @param {Wire.Standing} mine @param {Wire.Finished} result @param {number} goal */
export function headline(mine, { standings, match }, goal) {
  const { id, won, progress } = mine;
  if (match?.winner === id) return t("You win the match!");
  if (standings.length > 1) {
    const [first, second] = standings;
    if (second.place === 1) return t("A dead heat");
    if (first.id === id) return t("You win!");
    return parts("{name} wins", { name: html`<bdi>${spokenName(first)}</bdi>` });
  }
  if (won) return t("Cleared!");
  if (!progress) return t("On to the next deal");
  return progress >= goal * CLOSE
    ? t("So close: {progress} of {goal}", { progress, goal })
    : t("You got to {progress} of {goal}", { progress, goal });
}

/** What the headline leaves out. @param {Wire.Standing} mine @param {Wire.Finished} result @param {number} goal */
export function summary(mine, { standings, match }, goal) {
  const { id, place, won, progress } = mine;
  const time = raceTime(mine.ms);
  const sentences = [
    won
      ? t("You cleared in {time}.", { time })
      : standings.length > 1 &&
        progress > 0 &&
        t("You reached {progress} of {goal} in {time}.", { progress, goal, time }),
    place > 1 && place < standings.length && t("You came {place}.", { place: ordinal(place) }),
    match?.winner && match.winner !== id && t("The match is over."),
  ];
  return sentences.filter(Boolean).join(SPACE);
}

/** A record, the streak and a good place: the news that follows a result by a moment.
 * @param {{isBest: boolean, day?: Wire.OwnDay | null, leaderboard?: Wire.Leaderboard}} news */
export function honours({ isBest, day, leaderboard }) {
  const { me, total = 0 } = leaderboard ?? {};
  const found = [
    isBest && t("Your best time yet!"),
    day?.dailies.length && plural(day.streak, "{count}-day streak", "{count}-day streak"),
    me &&
      isGoodPlace(me.entry.place, total) &&
      t("{place} of {total}", { place: ordinal(me.entry.place), total: number(total) }),
  ];
  // They have one line between them, so that no button moves when they arrive.
  return found.filter(Boolean).slice(0, 2).join(" · ");
}
