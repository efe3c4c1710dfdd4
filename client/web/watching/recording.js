/** Recorded runs on one timeline. */
import { bestAfter } from "../race/ranking.js";

// A solver's line has no times of its own.
const LINE_STEP_MS = 900;

/** @typedef {{ms: number, board: Wire.View, progress: number, best: number, best_ms: number, next?: string}} Moment */

/** A run as the board after each of its steps, the opening board first.
 * @param {Family} family @param {Wire.View} board @param {Wire.Step[]} steps @returns {Moment[]} */
export function momentsOf(family, board, steps, progress = 0) {
  const moments = [{ ms: 0, board, progress, best: progress, best_ms: 0, next: steps[0]?.move }];
  steps.forEach((step, i) => {
    const last = moments[i];
    // Moves that were stored in one millisecond can still be stepped through one by one.
    const ms = Math.max(step.ms ?? last.ms + LINE_STEP_MS, last.ms + 1);
    const next = steps[i + 1]?.move;
    moments.push({
      ms,
      board: family.changed(last.board, step.change),
      progress: step.progress,
      ...bestAfter(last, { progress: step.progress, ms: step.ms ?? ms }),
      next,
    });
  });
  return moments;
}

/** @param {Moment[]} moments @param {number} ms */
export const momentAt = (moments, ms) => moments.findLast((it) => it.ms <= ms) ?? moments[0];

/** Every time at which something happens, in order. @param {Moment[][]} runs */
export const stopsOf = (runs) =>
  [...new Set(runs.flat().map(({ ms }) => ms))].sort((a, b) => a - b);
