/** The server's titles for games and families, in the reader's language. Others stay as they are. */
import { t } from "../app/language.js";
import { site } from "../net/site.js";

/** @type {Record<string, string>} */
const TITLES = {
  "Double Yukon": t("Double Yukon"),
  "Triple Yukon": t("Triple Yukon"),
  "Quadruple Yukon": t("Quadruple Yukon"),
  "Klondike Draw 3": t("Klondike Draw 3"),
  "Spider 1 Suit": t("Spider 1 Suit"),
  "Spider 2 Suits": t("Spider 2 Suits"),
  "Spider 4 Suits": t("Spider 4 Suits"),
  TriPeaks: t("TriPeaks"),
  Yukon: t("Yukon"),
  Klondike: t("Klondike"),
  FreeCell: t("FreeCell"),
  Spider: t("Spider"),
  Pyramid: t("Pyramid"),
};

/** @param {string} title */
export const translatedTitle = (title) => TITLES[title] ?? title;

/** The server calls its own tournaments by their game, as in "Yukon Open". @param {string} name */
export function tournamentTitle(name) {
  const game = name.replace(/ Open$/, "");
  const isServers = game !== name && (Object.hasOwn(TITLES, game) || game === site.name);
  return isServers ? t("{game} Open", { game: translatedTitle(game) }) : name;
}
