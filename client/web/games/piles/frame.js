/** Shares out a table among the piles, the foundations, and the hand: a stock and waste, or cells.
 * It goes by the table's size alone, so that no move changes the size or place of a pile. */
import { preferences } from "../../app/preferences.js";

/**
 * @typedef {Layout.Box & {face: "strip" | "full", row: number}} Place
 * @typedef {{first: Place, dx: number, dy: number}} Shelf Places in a line.
 * @typedef {{piles: number, homes: number, hand: number}} Counts The hand is so many cards wide.
 * @typedef {{piles: Shelf, home: Shelf, hand: Shelf, floor: number}} Frame Piles end at the floor.
 * @typedef {{width: number, height: number, edge: number}} Room
 * @typedef {import("./layout.js").Design} Design
 */

export const [ABOVE, AMONG, BELOW] = [0, 1, 2];
const WIDEST = 128;
const SPACING = 1.12;
/** Between the hand and the foundations, in cards. */
const GAP = 0.6;
/** On an upright phone a narrow card is drawn taller, to leave a strip for a finger. */
const LEAST_HEIGHT = 46;

/** @param {number} width @param {number} height */
export const isUpright = (width, height) => width < 560 && height > 1.2 * width;

/** @param {number} width @param {number} height */
export const isLow = (width, height) => width > (height < 480 ? 1.45 : 2.1) * height;

/** @param {Shelf} shelf @param {number} steps @returns {Place} */
export const along = ({ first, dx, dy }, steps) => ({
  ...first,
  x: first.x + steps * dx,
  y: first.y + steps * dy,
});

/** @param {Counts} counts @param {Design} design @param {number} width @param {number} height */
export function frameOf(counts, design, width, height) {
  const room = { width, height, edge: width < 500 ? 6 : 10 };
  const fewHomes = design.runsGoHome || counts.homes <= 4;
  if (fewHomes && isLow(width, height)) return atTheSides(counts, design, room);
  if (design.stock && isUpright(width, height)) return underTheThumb(counts, design, room);
  return alongTheTop(counts, design, room);
}

/** As on a card table: the hand at the left, and the foundations at the right.
 * @param {Counts} counts @param {Design} design @param {Room} room @returns {Frame} */
function alongTheTop({ piles: count, homes, hand }, { stock, runsGoHome }, room) {
  const { width, height, edge } = room;
  const piles = columns(count, room, Math.max(height / (stock && !runsGoHome ? 7.6 : 8.6), 48));
  const { x: left, w, face } = piles.first;
  // Foundations give way to the piles where they take no part in play, or the table is low.
  const small = runsGoHome || (!hand && height < 8.5 * w);
  const scale = small ? 0.74 : Math.min(1, count / (homes + (hand ? hand + GAP : 0)));
  const size = { ...sized(w * scale, face), y: edge, row: ABOVE };
  const dx = piles.dx * scale;
  const span = (homes - 1) * dx + size.w;
  const mirrored = preferences.values.leftHanded;
  const homeX = !hand ? (width - span) / 2 : mirrored ? left : width - left - span;
  const handX = mirrored ? width - left - size.w : left;
  piles.first.y = edge + size.h + Math.max(10, size.w * 0.2);
  return {
    piles,
    home: { first: { ...size, x: homeX }, dx, dy: 0 },
    hand: { first: { ...size, x: handX }, dx: mirrored ? -dx : dx, dy: 0 },
    floor: height - edge,
  };
}

/** On an upright phone, the stock lies large at the bottom.
 * @param {Counts} counts @param {Design} design @param {Room} room @returns {Frame} */
function underTheThumb(counts, design, room) {
  const { width, height, edge } = room;
  const { piles, home } = alongTheTop({ ...counts, hand: 0 }, design, room);
  const size = sized(piles.first.w * (height > 600 ? 1.55 : 1.1), "full");
  const y = height - 2 * edge - size.h;
  const left = preferences.values.leftHanded;
  const first = { ...size, x: left ? 3 * edge : width - 3 * edge - size.w, y, row: BELOW };
  if (design.runsGoHome) {
    const x = left ? width - edge - counts.homes * home.dx : 2 * edge;
    Object.assign(home.first, { x, y: y + (size.h - home.first.h) / 2, row: BELOW });
    piles.first.y = 2 * edge;
  }
  const hand = { first, dx: size.w * (left ? 1.2 : -1.2), dy: 0 };
  return { piles, home, hand, floor: y - edge };
}

/** On a low table, such as a phone on its side, the piles get the whole height.
 * @param {Counts} counts @param {Design} design @param {Room} room @returns {Frame} */
function atTheSides({ piles: count, homes, hand }, { stock }, room) {
  const { width, height, edge } = room;
  const widest = (/** @type {number} */ cards) => (height - 2 * edge) / (cards * 1.4 * 1.06);
  const piles = columns(count + 2 + GAP, room, widest(4));
  const [near, far] = [piles.first.x, width - piles.first.x - piles.first.w];
  const mirrored = Boolean(stock) !== preferences.values.leftHanded;
  /** @param {number} x @param {number} cards @returns {Shelf} */
  function shelf(x, cards) {
    const size = sized(Math.min(piles.first.w, widest(cards)), piles.first.face);
    const first = { ...size, x: x + (piles.first.w - size.w) / 2, y: edge, row: AMONG };
    return { first, dx: 0, dy: size.h * 1.06 };
  }
  return {
    piles: { ...piles, first: { ...along(piles, 1 + GAP / 2), y: edge } },
    home: shelf(mirrored ? near : far, homes),
    hand: shelf(mirrored ? far : near, hand),
    floor: height - edge,
  };
}

/** @param {number} count @param {Room} room @param {number} widest @returns {Shelf} */
function columns(count, { width, height }, widest) {
  const most = Math.min(widest, WIDEST);
  const dx = Math.min((width - (width < 500 ? 4 : 20)) / count, most * SPACING);
  const w = Math.min(dx - Math.max(1.5, (dx - 24) * 0.12), most);
  const size = sized(w, w < 60 && height > 11 * w ? "strip" : "full");
  if (isUpright(width, height)) size.h = Math.max(size.h, Math.min(LEAST_HEIGHT, 1.8 * w));
  return { first: { ...size, x: (width - (count - 1) * dx - w) / 2, y: 0, row: AMONG }, dx, dy: 0 };
}

/** @param {number} w @param {Place["face"]} face */
const sized = (w, face) => ({ w, h: w * 1.4, face: w < 38 ? "strip" : face });
