/** Which screen each address shows. All but the front page are fetched when first needed. */
import * as front from "../screens/front.js";
import { preferences } from "./preferences.js";

/**
 * @typedef {{Screen: import("preact").ComponentType<any>}} ScreenModule
 * @typedef {() => ScreenModule | Promise<ScreenModule>} Loader
 * @typedef {Record<string, string>} Parts
 */

const race = () => import("../screens/race.js");

/** @type {[pattern: string, load: Loader, entry?: (parts: Parts) => Wire.Request][]} */
const ROUTES = [
  ["", () => front],
  ["r/:code", race, ({ code }) => ({ type: "join", code })],
  ["new/friend/:variant?", race, ({ variant }) => ({ type: "create", variant })],
  ["new/challenge/:player/:variant?", race, challenge],
  ["new/bot/:variant?", race, againstBot],
  ["solo/:variant?/:seed?", race, solo],
  ["queue/:variant?", race, ({ variant }) => ({ type: "queue", variant })],
  ["daily/:variant/:date/play", race, ({ variant, date }) => ({ type: "daily", variant, date })],
  ["ghost/:code/:player/race", race, ({ code, player }) => ({ type: "ghost", code, player })],
  ["retry/:code/:n", race, ({ code, n }) => ({ type: "retry", code, n: Number(n) })],
  ["join", () => import("../screens/join.js")],
  ["inbox", () => import("../screens/inbox.js")],
  ["friends", () => import("../screens/friends.js")],
  ["watch", () => import("../screens/live.js")],
  ["watch/:code", () => import("../screens/watch.js")],
  ["tv", () => import("../screens/tv.js")],
  ["replay/:code", () => import("../screens/replay.js")],
  ["ghost/:code/:player", () => import("../screens/ghost.js")],
  ["daily/:variant?/:date?", () => import("../screens/daily.js")],
  ["ladder/:variant?", () => import("../screens/ladder.js")],
  ["tournaments", () => import("../screens/tournaments.js")],
  ["new/tournament", () => import("../screens/new-tournament.js")],
  ["t/:code", () => import("../screens/tournament.js")],
  ["stage/:code", () => import("../screens/stage.js")],
  ["stage/:code/ranking", () => import("../screens/overlay.js")],
  ["clubs", () => import("../screens/clubs.js")],
  ["club/:id", () => import("../screens/club.js")],
  ["invite/:invite", () => import("../screens/invite.js")],
  ["player/:id", () => import("../screens/profile.js")],
  ["learn/:variant?", () => import("../screens/learn.js")],
  ["moderation", () => import("../screens/moderation.js")],
  ["moderation/:id", () => import("../screens/player-record.js")],
  ["usage", () => import("../screens/usage.js")],
  ["settings", () => import("../screens/settings.js")],
  ["me", () => import("../screens/private-link.js")],
];

/** @param {Parts} parts @returns {Wire.Challenge} */
function challenge({ player, variant }) {
  return { type: "challenge", player, variant };
}

/** @param {Parts} parts @returns {Wire.Create} */
function againstBot({ variant }) {
  return { type: "create", variant, seats: 2, bots: [preferences.values.botLevel] };
}

/** @param {Parts} parts @returns {Wire.Create} */
function solo({ variant, seed }) {
  const deal = seed ? { seed } : { difficulty: preferences.values.soloDifficulty };
  return { type: "create", variant, seats: 1, ...deal };
}

/** @param {string} path */
export function routeFor(path) {
  const segments = path.split("/").filter(Boolean).map(decoded);
  for (const [pattern, load, entry] of ROUTES) {
    const parts = match(pattern.split("/").filter(Boolean), segments);
    if (parts) return { load, props: entry ? { entry: entry(parts) } : parts };
  }
  return null;
}

/** @param {string[]} pattern @param {string[]} segments */
function match(pattern, segments) {
  /** @type {Parts} */
  const parts = { variant: preferences.values.variant };
  const fits = pattern.every((word, i) => {
    if (i >= segments.length) return word.endsWith("?");
    if (word.startsWith(":")) parts[word.replace(/\W/g, "")] = segments[i];
    return word.startsWith(":") || word === segments[i].toLowerCase();
  });
  return fits && segments.length <= pattern.length ? parts : null;
}

/** @param {string} segment */
function decoded(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
