/** Lays out a game of piles. They spread over the height that there is, and tighten when they must. */
import { FACE_DOWN, cardName, isFaceUp } from "../../table/cards.js";
import { BELOW, along, frameOf, isUpright } from "./frame.js";
import { FAN_SPAN, cell, foundation, stock, waste } from "./places.js";
import { cardsOf, namesOf, runLength, sizeOf } from "./view.js";

/**
 * @typedef {object} Design What sets one family's table apart.
 * @property {number} [stock] How many cards of the stock are drawn as one bundle.
 * @property {boolean} [runsGoHome] Whole runs leave for the foundations, and take no more part.
 * @property {boolean} [comeBack] A card may come back from a foundation.
 * @property {boolean} [showsFits] Holding a card lights up those that fit it, wherever they lie.
 * @property {boolean} [shades] Cards that cannot be picked up are shaded.
 *
 * @typedef {import("./frame.js").Place} Place
 */

/** The part of a covered card that shows, in card widths: with room to spare, and at the least. */
const STRIPS = { strip: { easy: 0.8, least: 0.5 }, full: { easy: 0.44, least: 0.33 } };
const FINGER_PX = 33;
/** On an upright phone, a pile of so many face-up cards fills the height. */
const USUAL_PILE = 15;
/** A pile tightens by this much at a time, so that most cards land without shifting the others. */
const NOTCH = 0.85;

/** @param {Design} design @returns {Family<Wire.PilesView>["layout"]} */
export const layoutOf = (design) => (view, width, height, fits) => {
  const [names, homes, cells] = ["t", "f", "c"].map((letter) => namesOf(view, letter));
  const hand = design.stock ? 1 + FAN_SPAN : cells.length;
  const counts = { piles: names.length, homes: homes.length, hand };
  const frame = frameOf(counts, design, width, height);
  const { w, h, face, y: top } = frame.piles.first;
  const room = frame.floor - top;
  const roomy = Math.max(FINGER_PX, Math.min((room - h) / USUAL_PILE, 0.82 * h));
  const easy = Math.max(STRIPS[face].easy * w, isUpright(width, height) ? roomy : 0);

  const piles = names.flatMap((name, number) => {
    const cards = view.named[name];
    const place = along(frame.piles, number);
    const tops = spread(cards, place, easy, room);
    return pile(cards, number, place, tops, runLength(cards, fits), design);
  });
  const over = Math.floor(Math.max(0, ...piles.map(({ y, h }) => y + h - frame.floor)));
  for (const { first } of [frame.home, frame.hand]) if (first.row === BELOW) first.y += over;

  const pieces = [
    ...(view.named.s ? stock(view, frame.hand, design) : []),
    ...(view.named.w ? waste(view.named.w, frame.hand) : []),
    ...cells.flatMap((name, i) => cell(view.named[name], i, frame.hand, cells.length, design)),
    ...homes.flatMap((name, i) => foundation(view, name, i, frame.home, design)),
    ...piles,
  ];
  /** @type {Layout.Table["zones"]} */
  const zones = { f: zone(frame.home, homes.length), c: zone(frame.hand, cells.length) };
  names.forEach((name, i) => (zones[name] = { ...along(frame.piles, i), h: height + over }));
  return { pieces, zones, height: height + over };
};

/** @param {import("./frame.js").Shelf} shelf @param {number} count @returns {Layout.Box} */
function zone(shelf, count) {
  const [a, b] = [shelf.first, along(shelf, count - 1)];
  return { x: Math.min(a.x, b.x), y: a.y, w: Math.abs(b.x - a.x) + a.w, h: b.y - a.y + a.h };
}

/** How far down each card of a pile lies.
 * @param {Wire.PileView} cards @param {Place} place @param {number} easy @param {number} room */
function spread(cards, { w, h, face }, easy, room) {
  // A card that is about to turn up counts as face up, so that turning it shifts nothing.
  const covered = Math.max(0, sizeOf(cards) - 1);
  const backs = Math.min(cards.down, covered);
  const least = { back: 0.08 * w, step: STRIPS[face].least * w };
  let [back, step] = [easy * 0.38, easy];
  const tooLong = () => backs * back + (covered - backs) * step + h > room;
  // Face-down cards give way first: there is nothing to read on them.
  while (tooLong() && back > least.back) back = Math.max(least.back, back / 2);
  while (tooLong() && step > least.step) step = Math.max(least.step, step * NOTCH);
  return cardsOf(cards).map((_, i) => Math.min(i, backs) * back + Math.max(0, i - backs) * step);
}

/** @param {Wire.PileView} cards @param {number} number @param {Place} place
 * @param {number[]} tops @param {number} run @param {Design} design @returns {Layout.Piece[]} */
function pile(cards, number, place, tops, run, { showsFits, shades }) {
  const name = `t${number}`;
  const where = `pile ${number + 1}`;
  const spot = { ...place, id: name, card: null, z: 0, pile: number, builds: showsFits };
  const pieces = cardsOf(cards).map((card, i, all) => {
    const id = `${name}.${i}`;
    const above = all.length - 1 - i;
    const piece = { ...spot, id, card, y: place.y + tops[i], z: i + 1, to: above ? "" : name };
    if (!isFaceUp(card)) return piece;
    const hides = i && all[i - 1] === FACE_DOWN ? `, on ${i} face down` : "";
    const label = `${cardName(card)}, ${where}${above ? `, under ${above}` : ""}${hides}`;
    const pinned = above >= run;
    const from = above ? [id] : [id, name];
    return { ...piece, label, from, covered: above > 0, pinned, shaded: pinned && shades };
  });
  return pieces.length ? [spot, ...pieces] : [{ ...spot, label: `${where}, empty`, to: name }];
}
