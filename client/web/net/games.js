/** The games that the server offers. */
import { connection } from "./connection.js";

const letters = (/** @type {string} */ text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z]/g, "");

/** Finds a game as people type it: "triple-yukon" or "Triple Yukon". @param {string} variant */
export const gameNamed = (variant) =>
  connection.games.find((game) => letters(game.name) === letters(variant));

/** @param {string} variant */
export const gameTitle = (variant) => gameNamed(variant)?.title ?? "";

/** @returns {[string, string][]} */
export const gameChoices = () => connection.games.map((game) => [game.name, game.title]);

/** @param {string} variant */
export const isTriPeaks = (variant) => letters(variant) === "tripeaks";
