/** The keyboard's place on the table: one tab stop, moved by arrows or by naming a rank. */
import { RANKS } from "./cards.js";
import { isForGame, keyOf } from "./keys.js";
import { setAttributes } from "./sprites.js";

export { isForGame };

export class Cursor {
  /** @type {Layout.Piece | undefined} */
  piece;

  /** @param {import("./table.js").Table} table @param {AbortSignal} signal */
  constructor(table, signal) {
    this.table = table;
    addEventListener("keydown", (event) => this.#press(event), { signal });
    table.felt.addEventListener("focusin", (event) => {
      this.#rest(table.sprites.pieceAt(event.target));
    });
  }

  get #reachable() {
    return this.table.layout.pieces.filter((piece) => piece.label);
  }

  /** After a redraw, stay as near as possible to the same place. @param {boolean} focused */
  settle(focused) {
    const last = this.piece;
    const stays = this.#reachable.find((piece) => piece.place && piece.place === last?.place);
    const cards = this.#reachable.filter((piece) => piece.pile !== undefined);
    const same = this.#reachable.find((piece) => piece.id === last?.id);
    const piece = same ?? stays ?? (last ? nearest(cards, last) : cards[0]);
    this.#rest(piece);
    if (focused && piece) this.#element(piece)?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { table, piece } = this;
    if (!table.playable || !piece || !isForGame(event) || event.ctrlKey || event.metaKey) return;
    const focused = table.felt.contains(document.activeElement);
    const key = keyOf(event);
    const rank = key.toUpperCase().replace(/^[01]$/, "T");
    const to = table.scene.family.sendKeys?.[key];
    if (event.key.startsWith("Arrow")) this.#go(focused ? this.#beside(piece, event.key) : piece);
    // A key that is held down would play each card that the last one uncovered.
    else if (event.repeat) return void (focused && event.key === " " && event.preventDefault());
    else if (RANKS.includes(rank) && rank.length === 1) this.#name(rank, focused);
    else if (key === "w") this.#go(this.#reachable.find(({ place }) => place === "w"));
    else if (focused && to) table.send(piece, to);
    else if (event.key === "Escape") table.select(null);
    else if (focused && event.key === "Enter") table.tap(piece);
    else if (focused && event.key === " ") table.pick(piece);
    else return;
    event.preventDefault();
  }

  /** @param {Layout.Piece} from @param {string} arrow */
  #beside(from, arrow) {
    const sign = arrow === "ArrowRight" || arrow === "ArrowDown" ? 1 : -1;
    const rowOf = (/** @type {Layout.Piece} */ piece) => piece.row ?? 1;
    const rowAt = (/** @type {number} */ step) =>
      this.#reachable.filter((piece) => rowOf(piece) === rowOf(from) + step);
    const row = rowAt(0);
    if (arrow === "ArrowUp" || arrow === "ArrowDown") {
      const ahead = (/** @type {Layout.Piece} */ piece) => (piece.y - from.y) * sign > 0;
      const column = row.filter((piece) => piece.x === from.x && ahead(piece));
      return nearest(column.length ? column : rowAt(sign), from);
    }
    // Sideways lands on the top card of the next pile, and wraps round.
    const tops = row.filter((piece) => !row.some((on) => on.x === piece.x && on.y > piece.y));
    tops.sort((a, b) => (a.x - b.x) * sign);
    return tops.find((piece) => (piece.x - from.x) * sign > 0) ?? tops[0];
  }

  /** @param {string} rank @param {boolean} focused */
  #name(rank, focused) {
    const { family, hand } = this.table.scene;
    const all = this.#reachable.filter((it) => it.card?.[0] === rank && it.from && !it.home);
    all.sort((a, b) => Number(a.pinned ?? 0) - Number(b.pinned ?? 0));
    if (family.playsByRank && all.length === 1 && hand?.legal.includes(all[0].id)) {
      return this.table.tap(all[0]);
    }
    const here = focused ? all.findIndex((piece) => piece.id === this.piece?.id) : -1;
    this.#go(all[(here + 1) % all.length]);
  }

  /** @param {Layout.Piece | undefined} piece */
  #go(piece) {
    if (piece) this.#element(piece)?.focus();
  }

  /** @param {Layout.Piece | undefined} at */
  #rest(at) {
    this.piece = at ?? this.piece;
    for (const { piece, element } of this.table.sprites.all.values()) {
      const stop = piece.id === this.piece?.id ? 0 : -1;
      setAttributes(element, { tabindex: this.table.playable && piece.label && stop });
    }
  }

  /** @param {Layout.Piece} piece */
  #element(piece) {
    return this.table.sprites.all.get(piece.id)?.element;
  }
}

/** Sideways distance counts most, so that the cursor keeps to its pile.
 * @param {Layout.Piece[]} pieces @param {Layout.Piece} to @returns {Layout.Piece | undefined} */
function nearest(pieces, to) {
  const distance = (/** @type {Layout.Piece} */ { x, y }) =>
    50 * Math.abs(x - to.x) + Math.abs(y - to.y);
  return [...pieces].sort((a, b) => distance(a) - distance(b))[0];
}
