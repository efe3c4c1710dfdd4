/** Who is winning, by the order of the final standings: best progress, then who got there first. */

/** Someone in a race, live or replayed.
 * @typedef {Pick<Wire.SeatProgress, "progress" | "best" | "best_ms" | "status">} Ranked */

/** @param {Ranked} runner */
export const bestOf = (runner) => Math.max(runner.best ?? 0, runner.progress);

/** The best and its time once a move has been made, or once the server has stated them.
 * @param {Ranked} before
 * @param {Pick<Wire.SeatProgress, "progress" | "ms" | "best" | "best_ms">} news */
export function bestAfter(before, { progress, ms, best, best_ms }) {
  const kept = { best: bestOf(before), best_ms: before.best_ms ?? 0 };
  if (best != null && best >= kept.best) return { best, best_ms: best_ms ?? 0 };
  return ms != null && progress > kept.best ? { best: progress, best_ms: ms } : kept;
}

/** @param {Ranked} a @param {Ranked} b */
const order = (a, b) => bestOf(b) - bestOf(a) || (a.best_ms ?? 0) - (b.best_ms ?? 0);

/** The leader first. @template {Ranked} T @param {T[]} runners */
export const ranked = (runners) => [...runners].sort(order);

/** Equal runs share a place. @param {Ranked} runner @param {Ranked[]} runners */
export const placeOf = (runner, runners) =>
  1 + runners.filter((other) => order(other, runner) < 0).length;

/** Whoever is first alone, and the margin, which is 0 for a lead on time.
 * @template {Ranked} T @param {T[]} runners */
export function leadOf(runners) {
  const [first, second] = ranked(runners);
  if (!second || !order(first, second)) return null;
  return { leader: first, margin: bestOf(first) - bestOf(second) };
}

/** @param {Ranked} runner */
export const isThrough = (runner) => (runner.status ?? "playing") !== "playing";

/** Whether a player has gone, and is not merely reconnecting, or watching after their own finish.
 * @param {Wire.SeatProgress} seat */
export const hasLeft = ({ left, connected, status, through, gone_at }) =>
  Boolean(left || (connected === false && status === "playing" && (through || gone_at)));

/** The leader, once through, while others play on. A tie goes to the earlier, so they must pass it.
 * @template {Ranked} T @param {T[]} runners */
export function runToBeat(runners) {
  const [first] = ranked(runners);
  return first && bestOf(first) && isThrough(first) && !runners.every(isThrough) ? first : null;
}
