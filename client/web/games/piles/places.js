/** The pieces that lie beside the piles: the stock, the waste, the cells and the foundations. */
import { list, plural, t } from "../../app/language.js";
import { COMMA } from "../../app/words.js";
import { cardName, isFaceUp, suitName } from "../../table/cards.js";
import { along } from "./frame.js";
import { cardsOf, nextOnFoundation, sizeOf } from "./view.js";

/**
 * @typedef {import("./frame.js").Shelf} Shelf
 * @typedef {import("./layout.js").Design} Design
 */

const FANNED = 3;
const FAN_STEP = 0.42;
export const FAN_SPAN = 1 + (FANNED - 1) * FAN_STEP;

/** @param {Wire.PilesView} view @param {Shelf} shelf @param {Design} design @returns {Layout.Piece[]} */
export function stock({ named: { s, w } }, shelf, { stock: bundle = Infinity }) {
  // A stock with a waste is tapped again and again. One that deals onto the piles is not.
  const shared = { from: ["d"], place: "s", rapid: Boolean(w) };
  const again = w && sizeOf(w) > 0;
  const empty = !s.down && {
    ...shared,
    label: again ? t("turn the waste over") : t("stock, empty"),
  };
  const count = w ? s.down : Math.ceil(s.down / bundle);
  const label = w
    ? plural(count, "draw from the stock, {count} left", "draw from the stock, {count} left")
    : plural(count, "deal a row, {count} left", "deal a row, {count} left");
  return [
    { ...shelf.first, id: "stock", card: null, z: 0, sign: again ? "again" : "", ...empty },
    ...cardsOf(s).map((card, i) => ({
      ...along(shelf, Math.floor(i / bundle) * 0.16),
      ...shared,
      ...(i === s.down - 1 ? { label, count } : { buried: (i + 1) % bundle > 0 }),
      id: `d${i}`,
      card,
      z: i + 1,
    })),
  ];
}

/** The top three cards are fanned beside the stock.
 * @param {Wire.PileView} pile @param {Shelf} shelf @returns {Layout.Piece[]} */
export function waste(pile, shelf) {
  const cards = cardsOf(pile);
  const shown = Math.min(FANNED, cards.length);
  const [top, ...under] = pile.up.filter(isFaceUp).map(cardName).reverse();
  const label = under.length
    ? t("waste, {card}, on {cards}", { card: top, cards: list(under) })
    : t("waste, {card}", { card: top });
  const pieces = cards.map((card, i) => {
    const depth = Math.min(cards.length - 1 - i, shown - 1);
    // A card's rank is at its left, so the fan opens to the right on either side of the stock.
    const place = along(shelf, 1 + FAN_STEP * (shelf.dx < 0 ? depth : shown - 1 - depth));
    const look = depth
      ? { fanned: !shelf.dy, covered: Boolean(shelf.dy), buried: i < cards.length - shown }
      : isFaceUp(card) && { label, from: ["w"], place: "w" };
    return { ...place, id: `w${i}`, card, z: i + 1, seen: i < pile.down, ...look };
  });
  return [{ ...along(shelf, 1), id: "waste", card: null, z: 0 }, ...pieces];
}

/** @param {Wire.PilesView} view @param {string} name @param {number} number @param {Shelf} shelf
 * @param {number} count @param {Design} design @returns {Layout.Piece[]} */
export function cell(view, name, number, shelf, count, { showsFits }) {
  const [card] = view.named[name].up;
  const box = along(shelf, shelf.dx < 0 ? count - 1 - number : number);
  const spot = { ...box, id: `c${number}`, card: null, z: 0, place: name };
  const where = t("cell {number}", { number: number + 1 });
  if (!card) return [{ ...spot, label: t("{place}, empty", { place: where }), to: "c" }];
  const label = cardName(card) + COMMA + where;
  return [
    spot,
    { ...spot, id: `c${number}.0`, card, z: 1, label, from: [name], builds: showsFits },
  ];
}

/** @param {Wire.PilesView} view @param {string} name @param {number} number @param {Shelf} shelf
 * @param {Design} design @returns {Layout.Piece[]} */
export function foundation(view, name, number, shelf, { comeBack, runsGoHome }) {
  const { up } = view.named[name];
  const top = up.at(-1);
  const takes = nextOnFoundation(view, name);
  /** @type {Layout.Piece[]} */
  const pieces = [null, ...up].map((card, z) => {
    const piece = { ...along(shelf, number), id: `f${number}.${z}`, card, z, place: name };
    return { ...piece, home: true, buried: z < up.length, sign: card ? "" : name[1] };
  });
  const suit = suitName(top?.[1] ?? name[1]);
  const label = runsGoHome
    ? top && t("finished run of {suit}", { suit })
    : top
      ? t("foundation, {card}", { card: cardName(top) })
      : t("foundation, no {suit} yet", { suit });
  const from = top && comeBack ? [`f${top}`] : undefined;
  Object.assign(pieces[up.length], { label, from }, takes && { to: "f", takes });
  return pieces;
}
