/** What can truly be said of a run, in one sentence. A move is blamed only where that is proven. */
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";

/** @param {Wire.Analysed} analysis @param {number} goal */
export function dealVerdict({ winnable, max_cleared: most }, goal) {
  if (winnable) return t("This deal can be won.");
  if (winnable !== false) return t("The solver could not decide whether this deal can be won.");
  return most == null
    ? t("This deal cannot be won.")
    : t("This deal cannot be won: at most {most} of {goal} cards clear.", { most, goal });
}

/**
 * @param {object} run
 * @param {Wire.Analysed} run.analysis
 * @param {import("./turning-point.js").TurningPoint} [run.point]
 * @param {number} run.goal
 * @param {boolean} run.won
 * @param {string} [run.other] Whose run it is, if not the reader's.
 */
export function runVerdict({ analysis, point, goal, won, other }) {
  const { lost_at, foreseeable } = analysis;
  const values = { name: html`<bdi>${other}</bdi>`, number: lost_at ?? point?.n ?? 0 };
  if (won) return other ? parts("{name} cleared this deal.", values) : t("You cleared this deal.");
  if (lost_at != null && foreseeable) {
    return other
      ? parts(
          "Move {number} was a mistake: the cards that {name} had seen showed a better one.",
          values,
        )
      : parts(
          "Move {number} was a mistake: the cards that you had seen showed a better one.",
          values,
        );
  }
  if (lost_at != null && foreseeable === false) {
    return other
      ? parts(
          "Bad luck: move {number} lost the game, but the cards that {name} had seen did not show it.",
          values,
        )
      : parts(
          "Bad luck: move {number} lost the game, but the cards that you had seen did not show it.",
          values,
        );
  }
  if (lost_at != null) return parts("Move {number} lost the game.", values);
  if (!point) return dealVerdict(analysis, goal);
  if (!point.played) {
    return other
      ? parts("{name} could still win when the game ended.", values)
      : t("You could still win when the game ended.");
  }
  if (!point.n) return dealVerdict(analysis, goal);
  return other
    ? parts("{name} could still win after move {number}.", values)
    : parts("You could still win after move {number}.", values);
}
