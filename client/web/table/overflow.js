/** Marks each pile that runs on below the screen with its top card. A tap on that scrolls there. */
import { isFaceUp } from "./cards.js";

const PIPS = { C: "♣", D: "♦", H: "♥", S: "♠" };

export class Overflow {
  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.row = table.root.appendChild(document.createElement("div"));
    this.row.className = "overflow";
    this.row.ariaHidden = "true"; // the keyboard's cursor scrolls the table by itself
    table.root.addEventListener("scroll", () => this.draw(), { passive: true });
  }

  draw() {
    const { root, layout } = this.table;
    const isLong = root.classList.contains("long");
    const edge = isLong ? root.scrollTop + root.clientHeight : Infinity;
    const tops = layout.pieces.filter(({ to, pile }) => to && pile !== undefined);
    this.row.replaceChildren(
      ...tops.filter(({ y, w }) => y + w / 2 > edge).map((piece) => this.#sign(piece)),
    );
  }

  /** @param {Layout.Piece} piece */
  #sign({ card, x, w }) {
    const { root } = this.table;
    const sign = document.createElement("span");
    if (isFaceUp(card)) {
      sign.className = `suit-${card[1]}`;
      sign.textContent = card[0].replace("T", "10") + PIPS[/** @type {"C"} */ (card[1])];
    }
    Object.assign(sign.style, { left: `${x}px`, width: `${w}px` });
    sign.onclick = () => root.scrollTo(0, root.scrollHeight);
    return sign;
  }
}
