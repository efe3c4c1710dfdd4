/** Turns taps and drops into moves, choosing only among those that the table was given. */
import { fitsOn, isFaceUp } from "./cards.js";
import { ends } from "./moves.js";

/** How far outside a place a dropped card's middle may lie, in card widths. At a half, it would
 * be squarely on the next place. A finger cannot aim within the least, however narrow the cards. */
const NEAR_MISS = { mouse: 0.3, finger: 0.45, leastPx: 18 };

/** Where a move takes a piece, if it is one of that piece's.
 * @param {Layout.Piece} piece @param {string} move */
function goalOf(piece, move) {
  const { from, to } = ends(move);
  if (piece.from?.includes(from)) return to;
  return piece.pairs && piece.to === to ? from : "";
}

/** @param {Layout.Piece} piece @param {string[]} legal */
export const movesFrom = (piece, legal) => legal.filter((move) => goalOf(piece, move));

/** @param {Layout.Piece} piece @param {Layout.Piece} target @param {string[]} legal */
export const moveOnto = (piece, target, legal) =>
  target.takes && target.takes !== piece.card
    ? undefined
    : movesFrom(piece, legal).find((move) => goalOf(piece, move) === target.to);

/** The move that puts a card down where a player points. Any foundation stands for the card's own,
 * and a card that cannot be picked up for the top of its pile.
 * @param {Layout.Piece} piece @param {Layout.Piece} at @param {Layout.Table} layout @param {string[]} legal */
export function moveAt(piece, at, { pieces }, legal) {
  const top = at.pinned && pieces.findLast(({ pile }) => pile === at.pile);
  return movesFrom(piece, legal).find((move) => goalOf(piece, move) === (top || at).to);
}

/** The move that a drop makes, if the card was let go on a legal place or just missed one.
 * `target` is the place, where several have one name.
 * @param {Layout.Piece} piece @param {{x: number, y: number}} shift @param {string} pointerType
 * @param {Layout.Table} layout @param {string[]} legal
 * @returns {{move: string, target?: Layout.Piece} | undefined} */
export function dropped(piece, shift, pointerType, { zones, pieces }, legal) {
  const [x, y] = [piece.x + shift.x + piece.w / 2, piece.y + shift.y + piece.h / 2];
  /** @param {Layout.Box} box */
  const distanceTo = (box) =>
    Math.hypot(
      Math.max(box.x - x, 0, x - box.x - box.w),
      Math.max(box.y - y, 0, y - box.y - box.h),
    );
  const places = movesFrom(piece, legal).flatMap((move) => {
    const goal = goalOf(piece, move);
    if (goal in zones) return [{ move, miss: distanceTo(zones[goal]) }];
    const targets = pieces.filter(({ to }) => to === goal);
    return targets.map((target) => ({ move, target, miss: distanceTo(target) }));
  });
  const [nearest] = places.sort((a, b) => a.miss - b.miss);
  const reach =
    pointerType === "mouse"
      ? NEAR_MISS.mouse * piece.w
      : Math.max(NEAR_MISS.finger * piece.w, NEAR_MISS.leastPx);
  // A card that is no further from where it came from was put back.
  return nearest?.miss < Math.min(reach, distanceTo(piece)) ? nearest : undefined;
}

/** How a piece lights up while another is held.
 * @param {Layout.Piece} piece @param {Layout.Piece} held @param {string[]} legal @param {Wire.Fits} fits */
export function markFor(piece, held, legal, fits) {
  if (piece === held) return "held";
  if (moveOnto(held, piece, legal)) return "target";
  if (!isFaceUp(piece.card) || !piece.builds || !held.builds) return "";
  if (fitsOn(fits, piece.card, held.card)) return "fits";
  return held.card && fitsOn(fits, held.card, piece.card) ? "host" : "";
}
