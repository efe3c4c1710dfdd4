/** Reads a run for its moments that matter: where the win was last in reach, and the long pauses. */

const PAUSES = 3;
/** Anything shorter is the hand moving, and not thought. */
const LEAST_PAUSE_MS = 1000;

/**
 * @typedef {object} TurningPoint
 * @property {number} n The last move after which a win was found.
 * @property {number} before How many steps precede `played`. Those after `n` were all taken back.
 * @property {string} [played] The move that came next, unless the run ended there.
 * @property {Wire.Line} line A win from there.
 */

/** The moves that were not taken back. A redo has its own `n`, and the move that it repeats.
 * @param {Wire.Step[]} steps */
function standingMoves(steps) {
  /** @type {{n: number, move: string}[][]} */
  const [past, future] = [[], []];
  steps.forEach(({ move }, i) => {
    if (move === "undo") future.push(...past.splice(-1));
    else past.push({ n: i + 1, move: (move === "redo" && future.pop()?.move) || move });
  });
  return past;
}

/** @param {Wire.Analysed} analysis @param {Wire.Step[]} steps @returns {TurningPoint | undefined} */
export function turningPoint({ last_winnable: n, lines }, steps) {
  if (n == null) return undefined;
  const next = standingMoves(steps).find((each) => each.n > n);
  const from = (/** @type {string} */ origin) => lines.find((each) => each.origin === origin);
  const line = from("last_winnable") ?? from("stop") ?? (n ? undefined : from("start"));
  return line && { n, line, before: next ? next.n - 1 : steps.length, played: next?.move };
}

/** The longest first, each with the move that ended it. @param {Wire.Step[]} steps */
export const longestPauses = (steps) =>
  steps
    .map(({ ms }, i) => ({ n: i + 1, ms: (ms ?? 0) - (steps[i - 1]?.ms ?? 0) }))
    .filter(({ ms }) => ms >= LEAST_PAUSE_MS)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, PAUSES);
