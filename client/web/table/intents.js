/** Turns taps and drops into moves, choosing only among those that the table was given. */
import { fitsOn, isFaceUp } from "./cards.js";
import { ends } from "./moves.js";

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

/** The move to the nearest legal place, if a card was let go near enough to one.
 * @param {Layout.Piece} piece @param {{x: number, y: number}} shift
 * @param {Layout.Table["zones"]} zones @param {string[]} legal */
export function droppedMove(piece, shift, zones, legal) {
  const [x, y] = [piece.x + shift.x + piece.w / 2, piece.y + shift.y + piece.h / 2];
  /** @param {Layout.Box} box */
  const distanceTo = (box) =>
    Math.hypot(
      Math.max(box.x - x, 0, x - box.x - box.w),
      Math.max(box.y - y, 0, y - box.y - box.h),
    );
  /** @param {string} move */
  const distance = (move) => distanceTo(zones[goalOf(piece, move)]);
  const droppable = movesFrom(piece, legal).filter((move) => goalOf(piece, move) in zones);
  const [nearest] = droppable.sort((a, b) => distance(a) - distance(b));
  // A card that is nearer to where it came from was put back.
  const reach = Math.min(Math.max(piece.w * 1.5, 56), distanceTo(piece));
  return nearest && distance(nearest) <= reach ? nearest : undefined;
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
