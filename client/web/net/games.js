/** The games that the server offers. */
import { translatedTitle } from "../games/titles.js";
import { connection } from "./connection.js";

const spelling = (/** @type {string} */ text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** Finds a game as people type it: whatever its case, spaces and hyphens. @param {string} variant */
export const gameNamed = (variant) =>
  connection.games.find((game) => spelling(game.name) === spelling(variant));

/** @param {string} variant */
export const gameTitle = (variant) => translatedTitle(gameNamed(variant)?.title ?? "");

/** @returns {[string, string][]} */
export const gameChoices = () =>
  connection.games.map((game) => [game.name, translatedTitle(game.title)]);

/** The server may no longer offer a game that was chosen earlier. @param {string} variant */
export const offeredGame = (variant) =>
  (gameNamed(variant) ?? connection.games[0])?.name ?? variant;
