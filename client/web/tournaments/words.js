/** A tournament's options and state, as people read them. */
import { counted } from "../app/words.js";
import { gameNamed, gameTitle } from "../net/games.js";

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** "90 seconds", "5 minutes" or "2 hours". @param {number} ms */
export function duration(ms) {
  if (ms % 3_600_000 === 0) return counted(ms / 3_600_000, "hour");
  return ms % 60_000 ? counted(Math.round(ms / 1000), "second") : counted(ms / 60_000, "minute");
}

/** A moment on the reader's own clock, with the zone named. @param {number} ms */
export const localTime = (ms) =>
  new Date(ms).toLocaleString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });

/** @param {Wire.TournamentHeading} tournament */
export const isKnockout = ({ options }) => options.format === "knockout";

/** A knockout may end sooner, so its rounds are not counted down.
 * @param {Wire.TournamentHeading} tournament */
export const roundName = (tournament, round = tournament.round) =>
  `Round ${round}${isKnockout(tournament) ? "" : ` of ${tournament.options.rounds}`}`;

/** @param {Wire.TournamentHeading} tournament */
export const gamesOf = ({ options }) => [...new Set(options.variants.map(gameTitle))].join(", ");

/** @param {Wire.TournamentHeading} tournament */
export const formatOf = (tournament) =>
  isKnockout(tournament) ? "Knockout" : `${counted(tournament.options.rounds, "round")} for points`;

/** @param {Wire.TournamentHeading} tournament */
export function stateOf(tournament) {
  const { phase, options } = tournament;
  if (phase === "finished") return "Finished";
  if (phase !== "waiting") return roundName(tournament);
  return options.starts_at ? localTime(options.starts_at) : "Open for entries";
}

/** @param {Wire.TournamentHeading} tournament */
export const takesEntries = (tournament) =>
  tournament.phase === "waiting" ||
  (tournament.phase !== "finished" &&
    !isKnockout(tournament) &&
    tournament.round < tournament.options.rounds);

/** Points, or how far an entrant came in a knockout.
 * @param {Wire.Entrant} entrant @param {Wire.TournamentHeading} tournament */
export function scoreOf({ points, out, place }, tournament) {
  if (!isKnockout(tournament)) return figure(points);
  if (out) return tournament.phase === "finished" ? `Round ${out}` : "Out";
  return tournament.phase !== "finished" ? "Still in" : place === 1 ? "Winner" : "Finalist";
}

/** The time limit of a round, or nothing if it differs from game to game.
 * @param {{variants: string[], time_limit_ms?: number | null}} options */
export function limitOf({ variants, time_limit_ms }) {
  const limits = new Set(variants.map((it) => time_limit_ms || gameNamed(it)?.time_limit_ms));
  const [limit] = limits;
  return limit && limits.size === 1 ? duration(limit) : "";
}
