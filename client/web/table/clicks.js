/** Tells the second click of one gesture from a new move. A finger's tap counts as a click. */

/** Longer than any system's usual double click, which slow hands overrun. */
const DOUBLE_CLICK = { ms: 700, px: 24 };
/** The time that it takes to click a card and then its place. */
const CARD_THEN_PLACE_MS = 2000;

/** The pile that a piece lies in, or else its place. All foundations count as one.
 * @param {Layout.Piece} piece */
const placeOf = (piece) => piece.pile ?? (piece.home ? "f" : piece.place);

/** A click that has ended. */
export class Click {
  /** @param {PointerEvent} up @param {Layout.Piece[]} [places] where its card could have gone */
  constructor(up, places = []) {
    this.up = up;
    this.places = new Set(places.map(placeOf));
  }

  /** Whether a press makes this a double click. @param {PointerEvent} down */
  isDoubledBy({ timeStamp, clientX, clientY }) {
    const near = Math.hypot(clientX - this.up.clientX, clientY - this.up.clientY) < DOUBLE_CLICK.px;
    return near && timeStamp - this.up.timeStamp < DOUBLE_CLICK.ms;
  }

  /** Whether a press says where the card should go, though it has gone already.
   * @param {PointerEvent} down @param {Layout.Piece} piece */
  isCompletedBy({ timeStamp }, piece) {
    return this.places.has(placeOf(piece)) && timeStamp - this.up.timeStamp < CARD_THEN_PLACE_MS;
  }
}
