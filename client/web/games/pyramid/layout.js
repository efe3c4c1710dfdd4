/** Lays out Pyramid: the slots above, and the stock, the draw button and the waste under the thumb. */
import { plural, t } from "../../app/language.js";
import { preferences } from "../../app/preferences.js";
import { COMMA } from "../../app/words.js";
import { cardName, isFaceUp } from "../../table/cards.js";
import { isLow, isUpright } from "../piles/frame.js";
import { cardsOf, sizeOf } from "../piles/view.js";
import { SLOTS, canDraw, cardAt, isFree } from "./view.js";

/** @typedef {Wire.PilesView} View */
/** @typedef {Layout.Box & {face: "strip" | "full", row: number}} Place */

const BASE = 7;
const CAPTION_PX = 24;
/** The stock, the button and the waste, with the gaps between them, in cards. */
const HAND_SPAN = 3.1;

/** @param {View} view @param {number} width @param {number} height @returns {Layout.Table} */
export function layout(view, width, height) {
  const upright = isUpright(width, height);
  // A low table has room for the stock and the waste only beside the tip.
  const low = isLow(width, height);
  const pitch = Math.min((width - 8) / BASE, (height - CAPTION_PX) / (low ? 5.3 : 7.1), 128);
  const [w, h] = [pitch * 0.92, pitch * 0.92 * 1.4];
  const big = upright ? Math.min(w * 1.55, height / 8.5) : low ? w * 0.9 : w;
  const below = low ? 0 : big * 1.4 + CAPTION_PX + h * 0.25;
  const rise = Math.min((height - below - h - 16) / (BASE - 1), h * (upright ? 0.8 : 0.56));
  const spare = height - below - h - (BASE - 1) * rise;
  /** @type {Place["face"]} */
  const face = w < 38 || (upright && rise > 0.8 * w) ? "strip" : "full";

  /** @type {Layout.Piece[]} */
  const pieces = SLOTS.flatMap(({ row, column }, slot) => {
    const [name, card] = [`p${slot}`, cardAt(view, `p${slot}`)];
    if (!card) return [];
    const box = {
      x: (width - w) / 2 + (column - row / 2) * pitch,
      y: spare / 2 + row * rise,
      w,
      h,
    };
    const pinned = !isFree(view, slot);
    const values = { card: cardName(card), number: row + 1 };
    const label = pinned
      ? t("{card}, row {number}, covered", values)
      : t("{card}, row {number}", values);
    const look = {
      face,
      z: row + 1,
      pile: slot,
      pinned,
      shaded: pinned,
      covered: pinned && face === "strip",
    };
    return [{ ...box, ...look, ...pickable(name), id: name, card, label }];
  });

  const far = width - 10 - HAND_SPAN * big;
  const x = low ? (preferences.values.leftHanded ? 10 : far) : (width - HAND_SPAN * big) / 2;
  const y = low ? 10 : height - big * 1.4 - CAPTION_PX - Math.min(spare / 4, 16);
  /** @type {Place} */
  const first = { x, y, w: big, h: big * 1.4, face: big < 38 ? "strip" : "full", row: low ? 0 : 2 };
  const button = { x: x + big * 1.17, y: y + big * 0.168, w: big * 0.76, h: big * 1.064 };
  pieces.push(
    ...stack(view.named.s, "s", first),
    drawButton(view, { ...first, ...button }),
    ...stack(view.named.w, "w", { ...first, x: x + (HAND_SPAN - 1) * big }),
  );
  // Under cards this small, the captions would run into each other.
  if (big < 32) for (const piece of pieces) delete piece.caption;
  const open = pieces.filter(({ to, pinned }) => to && !pinned);
  const zones = Object.fromEntries(open.map((piece) => [piece.to, piece]));
  return { pieces, zones, height, exit: { x: (width - w) / 2, y: -h, w, h } };
}

/** @param {string} name */
const pickable = (name) => ({ from: [name], to: name, pairs: true, builds: true });

/** @param {Wire.PileView} pile @param {"s" | "w"} name @param {Place} box @returns {Layout.Piece[]} */
function stack(pile, name, box) {
  const [word, size] = [name === "s" ? "stock" : "waste", sizeOf(pile)];
  const caption = name === "s" ? plural(size, "{count} left", "{count} left") : undefined;
  const spot = { ...box, id: word, card: null, z: 0, caption };
  const cards = cardsOf(pile).map((card, i) => {
    const piece = { ...box, id: `${name}${i}`, card, z: i + 1, buried: i < size - 1 };
    if (!isFaceUp(card)) return { ...piece, seen: name === "w" };
    const values = { card: cardName(card) };
    const label = caption
      ? t("stock, {card}", values) + COMMA + caption
      : t("waste, {card}", values);
    return { ...piece, ...pickable(name), place: name, label };
  });
  return [spot, ...cards];
}

/** The stock's top card is in play, so drawing has a button of its own.
 * @param {View} view @param {Place} box @returns {Layout.Piece} */
function drawButton(view, box) {
  const button = { ...box, id: "draw", card: null, z: 0, from: ["d"], rapid: true };
  const pass = t("pass {number} of 3", { number: 3 - (view.redeals ?? 0) });
  if (sizeOf(view.named.s))
    return {
      ...button,
      sign: "right",
      label: t("draw##from the stock") + COMMA + pass,
      caption: pass,
    };
  if (canDraw(view))
    return { ...button, sign: "again", label: t("turn the waste over"), caption: pass };
  return { ...button, label: t("no more draws"), caption: t("no more##draws") };
}

/** @param {number[]} numbers the cleared slots as bits, and the cards in the stock */
export function shape([cleared, stock]) {
  const slots = SLOTS.map(({ row, column }) => {
    return { x: 44.5 + (column - row / 2) * 13, y: row * 6, w: 11, h: 5 };
  });
  const dim = slots.filter((_, slot) => (cleared >> slot) & 1);
  const left = slots.filter((box) => !dim.includes(box));
  return { bright: [...left, { x: 5.5, y: 43, w: stock * 3.7, h: 3 }], dim, dimOpacity: 0.16 };
}
