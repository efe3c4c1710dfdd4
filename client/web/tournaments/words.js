/** A tournament's options and state, as people read them. */
import { html } from "../app/html.js";
import { locale, number, parts, plural, t } from "../app/language.js";
import { COMMA, ordinal, raceTime } from "../app/words.js";
import { gameNamed, gameTitle } from "../net/games.js";

/** @param {number} points */
export const pointsText = (points) => plural(points, "{count} point", "{count} points");

/** "3rd of 40", with the place in bold. @param {number} place @param {number} total */
export const placeAmong = (place, total) =>
  parts("{place} of {total}", { place: html`<b>${ordinal(place)}</b>`, total: number(total) });

/** "90 seconds", "5 minutes" or "2 hours". @param {number} ms */
export function duration(ms) {
  if (ms % 3_600_000 === 0) return plural(ms / 3_600_000, "{count} hour", "{count} hours");
  return ms % 60_000
    ? plural(Math.round(ms / 1000), "{count} second", "{count} seconds")
    : plural(ms / 60_000, "{count} minute", "{count} minutes");
}

/** A moment on the reader's own clock, with the zone named. @param {number} ms */
export const localTime = (ms) =>
  new Date(ms).toLocaleString(locale, {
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
  isKnockout(tournament)
    ? t("Round {round}", { round })
    : t("Round {round} of {rounds}", { round, rounds: tournament.options.rounds });

/** @param {Wire.TournamentHeading} tournament */
export const gamesOf = ({ options }) => [...new Set(options.variants.map(gameTitle))].join(COMMA);

/** @param {Wire.TournamentHeading} tournament */
export const formatOf = (tournament) =>
  isKnockout(tournament)
    ? t("Knockout")
    : plural(tournament.options.rounds, "{count} round for points", "{count} rounds for points");

/** @param {Wire.TournamentHeading} tournament */
export function stateOf(tournament) {
  const { phase, options } = tournament;
  if (phase === "finished") return t("Finished##a tournament");
  if (phase !== "waiting") return roundName(tournament);
  return options.starts_at ? localTime(options.starts_at) : t("Open for entries");
}

/** What parts an entrant from others on the same points, if anything does. @param {Wire.Entrant} entrant */
export const tieBreak = ({ tie_broken, progress, ms }) =>
  tie_broken ? t("{progress} in {time}", { progress: number(progress), time: raceTime(ms) }) : "";

/** Points, or how far an entrant came in a knockout.
 * @param {Wire.Entrant} entrant @param {Wire.TournamentHeading} tournament */
export function scoreOf({ points, out, place }, tournament) {
  if (!isKnockout(tournament)) return number(points);
  if (out)
    return tournament.phase === "finished"
      ? t("Round {round}", { round: out })
      : t("Out##of a knockout");
  return tournament.phase !== "finished"
    ? t("Still in")
    : place === 1
      ? t("Winner")
      : t("Finalist");
}

/** The time limit of a round, or nothing if it differs from game to game.
 * @param {{variants: string[], time_limit_ms?: number | null}} options */
export function limitOf({ variants, time_limit_ms }) {
  const limits = new Set(variants.map((it) => time_limit_ms || gameNamed(it)?.time_limit_ms));
  const [limit] = limits;
  return limit && limits.size === 1 ? duration(limit) : "";
}
