/** A card is its rank and then its suit, as in "TC". */
import { t } from "../app/language.js";

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const FACE_DOWN = "?";
/** The keys that name a rank, as a guide lists them. */
export const RANK_KEYS = "A 2…9 0 J Q K";

const RANK_NAMES = [t("ace"), ..."2 3 4 5 6 7 8 9 10".split(" "), t("jack"), t("queen"), t("king")];
const SUIT_NAMES = [t("clubs##the suit"), t("diamonds"), t("hearts"), t("spades")];

/** @param {string} suit */
export const suitName = (suit) => SUIT_NAMES[SUITS.indexOf(suit)];

/** @param {string | null | undefined} card @returns {card is string} */
export const isFaceUp = (card) => Boolean(card) && card !== FACE_DOWN;

/** @param {string} card */
export function cardName(card) {
  if (card === FACE_DOWN) return t("face-down card");
  return t("{rank} of {suit}", {
    rank: RANK_NAMES[RANKS.indexOf(card[0])],
    suit: suitName(card[1]),
  });
}

/** By the server's list of what fits; no target is an empty pile.
 * @param {Wire.Fits} fits @param {string} card @param {string | null} target */
export function fitsOn(fits, card, target) {
  if (!target) return fits.empty.includes(card[0]);
  if (target === FACE_DOWN) return false;
  return fits.ranks[target[0]].includes(card[0]) && fits.suits[target[1]].includes(card[1]);
}
