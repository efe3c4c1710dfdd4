/** Lays out TriPeaks: three peaks above, the stock and the waste under the thumb. */
import { plural, t } from "../../app/language.js";
import { FACE_DOWN, cardName, isFaceUp } from "../../table/cards.js";

/** Each slot's row, and its column in card widths. */
const SLOTS = [
  [1.5, 4.5, 7.5],
  [1, 2, 4, 5, 7, 8],
  [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
].flatMap((columns, row) => columns.map((column) => ({ row, column })));

const FULL_STOCK = 23;
const FANNED = 7;

/** @param {Wire.TriPeaksView} view @param {number} width @param {number} height @returns {Layout.Table} */
export function layout(view, width, height) {
  const upright = width < 560 && height > width;
  const pitch = Math.min((width - (upright ? 6 : 24)) / 10, height / 5.3, 116);
  const w = pitch * (upright ? 0.95 : 0.92);
  const h = w * (upright ? 1.65 : 1.4);
  const face = upright ? "tall" : w < 44 ? "strip" : "full";
  const rise = h * (upright ? 0.66 : 0.5);
  const peaks = 3 * rise + h;
  const big = upright ? Math.min(w * 2.6, (height - peaks) / 2.2) : w * 1.08;
  const spare = height - peaks - big * 1.4;
  const gap = Math.min(spare * 0.4, h * (upright ? 1.2 : 0.45));
  const left = (width - 9 * pitch - w) / 2;
  const top = (spare - gap) * (upright ? 0.55 : 0.45);

  /** @type {Layout.Piece[]} */
  const pieces = [];
  view.slots.forEach((card, slot) => {
    if (!card) return;
    const { row, column } = SLOTS[slot];
    const box = { x: left + column * pitch, y: top + row * rise, w, h };
    const reach = isFaceUp(card) && { label: cardName(card), from: [`p${slot}`], pile: slot };
    pieces.push({ id: `p${slot}`, card, z: row + 1, face, ...box, ...reach });
  });
  const cleared = SLOTS.length - pieces.length;

  /** @type {Omit<Layout.Piece, "id" | "card" | "x" | "z">} */
  const hand = {
    y: top + peaks + gap,
    w: big,
    h: big * 1.4,
    face: big < 44 ? "strip" : "full",
    row: 2,
  };
  const draws = { card: FACE_DOWN, from: ["d"], place: "s", rapid: true };
  const stockX = width / 2 - big * 1.12;
  const fan = big * 0.1;
  const fanned = Math.min(FANNED, Math.floor((stockX - 10) / fan));
  const label = view.stock ? undefined : t("stock, empty");
  pieces.push({ ...hand, id: "stock", card: null, x: stockX, z: 0, label });
  for (let i = 0; i < view.stock; i++) {
    const depth = view.stock - 1 - i;
    const reach = !depth && {
      label: plural(
        view.stock,
        "draw from the stock, {count} left",
        "draw from the stock, {count} left",
      ),
      count: view.stock,
    };
    const place = { x: stockX - Math.min(depth, fanned) * fan, z: i + 1, buried: depth > fanned };
    pieces.push({ ...hand, id: `d${i}`, ...draws, ...place, ...reach });
  }
  // Numbered by depth, so that a new waste card lands on the old one and does not replace it.
  const depth = FULL_STOCK - view.stock + cleared;
  const x = width / 2 + big * 0.12;
  const waste = {
    id: `w${depth}`,
    card: view.waste,
    label: t("waste, {card}", { card: cardName(view.waste) }),
  };
  pieces.push({ ...hand, ...waste, x, z: 30 + depth, to: "waste", place: "w" });
  return { pieces, height, zones: { waste: { x, y: hand.y, w: hand.w, h: hand.h } } };
}

/** @param {number[]} numbers the cleared slots as bits, and the cards in the stock */
export function shape([cleared, stock]) {
  const slots = SLOTS.map(({ row, column }) => ({ x: column * 10 + 1, y: row * 10, w: 8, h: 8.5 }));
  const dim = slots.filter((_, slot) => (cleared >> slot) & 1);
  const left = slots.filter((box) => !dim.includes(box));
  return { bright: [...left, { x: 1, y: 43, w: stock * 4.26, h: 3 }], dim, dimOpacity: 0.16 };
}
