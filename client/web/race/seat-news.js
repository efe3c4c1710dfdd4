/** Keeps a snapshot's seats up to date with the news that follows it. */
import { serverNow } from "../net/clock.js";
import { bestAfter, bestOf } from "./ranking.js";

/** News of a seat's status leaves out those of these that no longer hold. */
const NO_STATE = {
  through: undefined,
  through_ms: undefined,
  gone_at: undefined,
  idle_at: undefined,
  left: undefined,
};

/** Stands in for a move's time until the server has stated it. @param {Wire.Snapshot} race */
const elapsed = (race) => serverNow() - (race.start ?? 0);

/** @param {Wire.Snapshot} race @param {Wire.SeatProgress} news
 * @param {Wire.SeatState} [own] its progress comes with each acknowledgement, which can be ahead */
export function takeProgress(race, news, own) {
  const seat = race.players.find(({ id }) => id === news.id);
  if (!seat) return;
  const [progress, ms] = [news.progress, news.ms ?? elapsed(race)];
  if (race.role === "spectator" && progress !== seat.progress) {
    seat.timeline = [...(seat.timeline ?? []), [ms, progress]];
  }
  const best = bestAfter(seat, { ...news, ms });
  const kept = seat === own && { progress: seat.progress };
  Object.assign(seat, news.status && NO_STATE, news, kept, best);
}

/** The seats as their bars show them: the player's own follows the board, even offline.
 * @param {import("./in-race.js").InRace} visit @param {Wire.Snapshot} race */
export const shownSeats = ({ run, seat }, race) =>
  race.players.map((each) => (run && each === seat ? foreseen(race, seat, run.gain) : each));

/** The player's seat as it will be once the moves in flight are stored.
 * @param {Wire.Snapshot} race @param {Wire.SeatState} seat @param {{now: number, best: number}} gain */
function foreseen(race, seat, gain) {
  const best = Math.min(race.goal, seat.progress + gain.best);
  const progress = Math.min(race.goal, seat.progress + gain.now);
  const peak = best > bestOf(seat) ? { best, best_ms: elapsed(race) } : { best: bestOf(seat) };
  return { ...seat, ...peak, progress };
}

/** @param {Wire.Snapshot} race @param {Wire.SeatState} seat @param {Wire.Moved} moved */
export function takeOwnMove(race, seat, { progress, best_ms }) {
  Object.assign(seat, { progress }, bestAfter(seat, { progress, ms: best_ms }));
  if (progress === race.goal) seat.status = "won";
}
