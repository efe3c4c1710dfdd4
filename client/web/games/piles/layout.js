/** Lays out a game of piles: foundations above, and piles that tighten as they grow. */
import { FACE_DOWN, RANKS, SUITS, SUIT_NAMES, cardName } from "../../table/cards.js";
import { nextOnFoundation } from "./view.js";

/** The part of a covered card that shows, in card widths: with room to spare, and at the least. */
const STRIPS = { strip: { easy: 0.8, least: 0.5 }, full: { easy: 0.42, least: 0.33 } };

/** @typedef {import("./view.js").Piles} Piles */
/** @typedef {{w: number, h: number, face: "strip" | "full"}} Size */

/** @param {Piles} view @param {number} width @param {number} height @returns {Layout.Table} */
export function layout(view, width, height) {
  const columns = view.piles.length;
  const margin = width < 500 ? 2 : 10;
  const widest = Math.min(Math.max(height / 8.6, 48), 104);
  const pitch = Math.min((width - 2 * margin) / columns, widest * 1.14);
  const w = Math.min(pitch - Math.max(1.5, (pitch - 24) * 0.14), widest);
  const face = w < 38 || (w < 60 && height > 11 * w) ? "strip" : "full";
  const left = (width - (columns - 1) * pitch - w) / 2;
  const edge = Math.max(6, margin);

  // A low table gives its foundations less room, to leave more for the piles.
  const homeWidth = height < 8.5 * w ? w * 0.66 : w;
  /** @type {Size} */
  const home = { w: homeWidth, h: homeWidth * 1.4, face: homeWidth < 38 ? "strip" : face };
  const homePitch = (pitch * homeWidth) / w;
  const homeLeft = (width - (view.foundations.length - 1) * homePitch - homeWidth) / 2;
  const pieces = view.foundations.flatMap((_, place) =>
    foundation(view, place, { ...home, x: homeLeft + place * homePitch, y: edge }),
  );

  const top = edge + home.h + Math.max(8, homeWidth * 0.2);
  view.piles.forEach((cards, i) => {
    const corner = { x: left + i * pitch, y: top };
    pieces.push(...pile(cards, i, { w, h: w * 1.4, face, ...corner }, height - top - edge));
  });
  const needed = Math.max(height, ...pieces.map((piece) => Math.floor(piece.y + piece.h + edge)));

  /** @type {Layout.Table["zones"]} */
  const zones = { f: { x: 0, y: 0, w: width, h: edge + home.h } };
  view.piles.forEach((_, i) => (zones[`t${i}`] = { x: left + i * pitch, y: top, w, h: needed }));
  return { pieces, zones, height: needed };
}

/** @param {Piles} view @param {number} place @param {Layout.Box & Size} box */
function foundation(view, place, box) {
  const top = view.foundations[place];
  const takes = nextOnFoundation(view, place);
  const suit = (top ?? takes ?? "")[1];
  const ranks = top ? [...RANKS.slice(0, RANKS.indexOf(top[0]) + 1)] : [];
  /** @type {Layout.Piece[]} */
  const pieces = [null, ...ranks.map((rank) => rank + suit)].map((card, z) => {
    return { ...box, id: `f${place}.${z}`, card, z, home: true, buried: z < ranks.length };
  });
  const label = `foundation, ${top ? cardName(top) : `no ${SUIT_NAMES[SUITS.indexOf(suit)]} yet`}`;
  Object.assign(pieces[ranks.length], { label, from: top ? [`f${top}`] : [] });
  if (takes) Object.assign(pieces[ranks.length], { to: "f", takes });
  return pieces;
}

/** @param {Wire.PileView} cards @param {number} number @param {Layout.Box & Size} box @param {number} room */
function pile({ down, up }, number, box, room) {
  const { easy, least } = STRIPS[box.face];
  const covered = Math.max(1, up.length - 1);
  const clamp = (/** @type {number[]} */ ...[low, value, high]) =>
    Math.max(low * box.w, Math.min(value, high * box.w));
  // Face-down cards give way first: there is nothing to read on them.
  const backStep = clamp(0.08, (room - box.h - covered * easy * box.w) / (down || 1), easy * 0.28);
  const step = clamp(least, (room - box.h - down * backStep) / covered, easy);

  const name = `t${number}`;
  const where = `pile ${number + 1}`;
  /** @type {Layout.Piece[]} */
  const pieces = [{ ...box, id: name, card: null, z: 0, pile: number, builds: true }];
  if (!down && !up.length) Object.assign(pieces[0], { label: `${where}, empty`, to: name });
  [...Array(down).fill(FACE_DOWN), ...up].forEach((card, i) => {
    const id = `${name}.${i}`;
    const y = box.y + Math.min(i, down) * backStep + Math.max(0, i - down) * step;
    const above = down + up.length - 1 - i;
    const hides = i === down && down ? `, on ${down} face down` : "";
    const label = `${cardName(card)}, ${where}${above ? `, under ${above}` : ""}${hides}`;
    const reach = i >= down && { label, covered: above > 0, from: above ? [id] : [id, name] };
    pieces.push({ ...pieces[0], id, card, y, z: i + 1, ...reach, to: above ? "" : name });
  });
  return pieces;
}

/** @param {number[]} numbers how many cards lie face down and face up, pile after pile */
export function shape(numbers) {
  const piles = numbers.flatMap((down, i) => (i % 2 ? [] : [{ down, up: numbers[i + 1] }]));
  const unit = 46 / Math.max(18, ...piles.map(({ down, up }) => down + up));
  const pitch = 100 / piles.length;
  const w = pitch * 0.75;
  return {
    bright: piles.map(({ down, up }, i) => ({ x: i * pitch, y: down * unit, w, h: up * unit })),
    dim: piles.map(({ down }, i) => ({ x: i * pitch, y: 0, w, h: down * unit })),
    dimOpacity: 0.4,
  };
}
