/** Foresees moves among piles and foundations, so that they show before the server answers. */
import { FACE_DOWN, RANKS, fitsOn } from "../../table/cards.js";
import { ends, numbers } from "../../table/moves.js";
import { movedCard, nextOnFoundation } from "./view.js";

/** @typedef {import("./view.js").Piles} Piles */

/** @template {Piles} View @param {View} view @param {string} move @returns {View} */
export function viewAfter(view, move) {
  const { from, to } = ends(move);
  const [source, index] = numbers(from);
  const card = movedCard(view, move) ?? FACE_DOWN;
  const [piles, foundations] = [[...view.piles], [...view.foundations]];
  let group = [card];
  if (from[0] === "f") {
    const below = RANKS[RANKS.indexOf(card[0]) - 1];
    foundations[foundations.indexOf(card)] = below ? below + card[1] : null;
  } else {
    const { down, up } = piles[source];
    const keep = index === undefined ? up.length - 1 : index - down;
    group = up.slice(keep);
    piles[source] = { down, up: up.slice(0, keep) };
  }
  if (to === "f") foundations[foundationFor(view, card)] = card;
  else {
    const [target] = numbers(to);
    piles[target] = { ...piles[target], up: [...piles[target].up, ...group] };
  }
  return { ...view, piles, foundations };
}

/** The moves that fit, if any face-up card may move with those on it.
 * @param {Piles} view @param {Wire.Fits} fits @returns {string[]} */
export function likelyMoves(view, fits) {
  const tops = view.piles.map(({ down, up }) => up.at(-1) ?? (down ? FACE_DOWN : null));
  /** @param {string} from @param {string} card @param {number} [source] */
  const onto = (from, card, source) =>
    tops.flatMap((top, i) => (i !== source && fitsOn(fits, card, top) ? [`${from}-t${i}`] : []));
  return [
    ...view.piles.flatMap(({ down, up }, i) =>
      up.flatMap((card, k) => onto(`t${i}.${down + k}`, card, i)),
    ),
    ...tops.flatMap((top, i) => (top && foundationFor(view, top) >= 0 ? [`t${i}-f`] : [])),
    ...[...new Set(view.foundations)].flatMap((top) => (top ? onto(`f${top}`, top) : [])),
  ];
}

/** @param {Piles} view @param {string} card */
const foundationFor = (view, card) =>
  view.foundations.findIndex((_, place) => nextOnFoundation(view, place) === card);
