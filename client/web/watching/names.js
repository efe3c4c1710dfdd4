/** A player's name as plain text, for a menu or a label. */
import { spokenName, tagOf } from "../parts/name.js";

/** @param {Wire.Someone} player @param {Wire.Someone[]} among */
export function distinctName(player, among) {
  const name = spokenName(player);
  const namesake = among.some((other) => other.id !== player.id && spokenName(other) === name);
  return namesake ? `${name} ${tagOf(player)}` : name;
}
