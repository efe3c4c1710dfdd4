/** Lays out a game of piles. */
import { t } from "../../app/language.js";
import { COMMA } from "../../app/words.js";
import { FACE_DOWN, cardName, isFaceUp } from "../../table/cards.js";
import { BELOW, along, frameOf, isUpright } from "./frame.js";
import { FAN_SPAN, cell, foundation, stock, waste } from "./places.js";
import { depthOf, spacingOf } from "./spacing.js";
import { cardsOf, namesOf, runLength } from "./view.js";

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

/** @param {Design} design @returns {Family<Wire.PilesView>["layout"]} */
export const layoutOf = (design) => (view, width, height, fits, before) => {
  const [names, homes] = ["t", "f"].map((letter) => namesOf(view, letter));
  const cells = before?.cells ?? namesOf(view, "c");
  const hand = design.stock ? 1 + FAN_SPAN : cells.length;
  const counts = { piles: names.length, homes: homes.length, hand };
  const frame = frameOf(counts, design, width, height);
  const stacks = names.map((name) => view.named[name]);
  const spacing = spacingOf(stacks, frame, isUpright(width, height), before?.spacing);
  const piles = stacks.flatMap((cards, i) =>
    pile(cards, i, along(frame.piles, i), spacing[i], runLength(cards, fits), design),
  );
  const over = Math.floor(Math.max(0, ...piles.map(({ y, h }) => y + h - frame.floor)));
  for (const { first } of [frame.home, frame.hand]) if (first.row === BELOW) first.y += over;

  const pieces = [
    ...(view.named.s ? stock(view, frame.hand, design) : []),
    ...(view.named.w ? waste(view.named.w, frame.hand) : []),
    ...cells.flatMap((name, i) => cell(view, name, i, frame.hand, cells.length, design)),
    ...homes.flatMap((name, i) => foundation(view, name, i, frame.home, design)),
    ...piles,
  ];
  /** @type {Layout.Table["zones"]} */
  const zones = { f: zone(frame.home, homes.length) };
  const h = frame.floor + over - frame.piles.first.y;
  names.forEach((name, i) => (zones[name] = { ...along(frame.piles, i), h }));
  return { pieces, zones, height: height + over, spacing, cells };
};

/** @param {import("./frame.js").Shelf} shelf @param {number} count @returns {Layout.Box} */
function zone(shelf, count) {
  const [a, b] = [shelf.first, along(shelf, count - 1)];
  return { x: Math.min(a.x, b.x), y: a.y, w: Math.abs(b.x - a.x) + a.w, h: b.y - a.y + a.h };
}

/** @param {Wire.PileView} cards @param {number} number @param {Place} place
 * @param {Layout.Spacing} spacing @param {number} run @param {Design} design @returns {Layout.Piece[]} */
function pile(cards, number, place, spacing, run, { showsFits, shades }) {
  const name = `t${number}`;
  const where = t("pile {number}", { number: number + 1 });
  const spot = { ...place, id: name, card: null, z: 0, pile: number, builds: showsFits };
  const [w, h] = [place.w * spacing.scale, place.h * spacing.scale];
  const size = { x: place.x + (place.w - w) / 2, w, h };
  const pieces = cardsOf(cards).map((card, i, all) => {
    const id = `${name}.${i}`;
    const above = all.length - 1 - i;
    const piece = {
      ...spot,
      id,
      card,
      ...size,
      y: place.y + depthOf(i, spacing),
      z: i + 1,
      to: above ? "" : name,
    };
    if (!isFaceUp(card)) return piece;
    const under = above && t("under {count}##cards", { count: above });
    const hides = all[i - 1] === FACE_DOWN && t("on {count} face down", { count: i });
    const label = [cardName(card), where, under, hides].filter(Boolean).join(COMMA);
    const pinned = above >= run;
    const from = above ? [id] : [id, name];
    return { ...piece, label, from, covered: above > 0, pinned, shaded: pinned && shades };
  });
  return pieces.length
    ? [{ ...spot, ...size }, ...pieces]
    : [{ ...spot, label: t("{place}, empty", { place: where }), to: name }];
}
