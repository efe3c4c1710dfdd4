/** The families of games that this page can draw. Each is fetched when first needed. */
import { Observable, useObserved } from "../app/observable.js";
import { reloadIfOld } from "../app/release.js";
import { connection } from "../net/connection.js";
import { gameNamed } from "../net/games.js";

/** A portrait is written as `table/picture.js` says, and shows a family before its code is here.
 * @type {Record<string, {portrait: string, load: () => Promise<{family: Family}>}>} */
const FAMILIES = {
  tripeaks: { portrait: "?/6S 7H", load: () => import("./tripeaks/index.js") },
  yukon: { portrait: "5H,JC ?,6S", load: () => import("./yukon/index.js") },
  klondike: { portrait: "? KS,QH", load: () => import("./klondike/index.js") },
  freecell: { portrait: "_ 9C,AD", load: () => import("./freecell/index.js") },
  spider: { portrait: "KS,QS 2S,AS", load: () => import("./spider/index.js") },
  pyramid: { portrait: "KD/8S 5H", load: () => import("./pyramid/index.js") },
};

/** @param {string} family its name */
export const portraitOf = (family) =>
  Object.hasOwn(FAMILIES, family) ? FAMILIES[family].portrait : "?";

/** @type {Map<string, Family | null | undefined>} */
const fetched = new Map();

/** Changes when a family has been fetched. */
export const families = new Observable();

/** A game's family: undefined while it is on its way, and null if this page cannot have it.
 * @param {string} variant @returns {Family | null | undefined} */
export function familyOf(variant) {
  const game = gameNamed(variant);
  if (!game) return connection.status === "online" ? null : undefined;
  const name = game.family;
  if (!Object.hasOwn(FAMILIES, name)) return null;
  if (!fetched.has(name)) fetchFamily(name);
  return fetched.get(name);
}

/** @param {string} variant */
export function useFamily(variant) {
  useObserved(connection);
  useObserved(families);
  return familyOf(variant);
}

/** @param {string} name */
async function fetchFamily(name) {
  fetched.set(name, undefined);
  const module = await FAMILIES[name].load().catch(() => (reloadIfOld(), null));
  fetched.set(name, module && module.family);
  families.changed();
}
