/** Turns taps and drops into moves, choosing only among those that the table was given. */
import { fitsOn, isFaceUp } from "./cards.js";
import { ends, numbers } from "./views.js";

/** @param {Layout.Piece} piece @param {string[]} legal */
export const movesFrom = (piece, legal) =>
  legal.filter((move) => piece.from?.includes(ends(move).from));

/** @param {Layout.Piece} piece @param {Layout.Piece} target @param {string[]} legal */
export const moveOnto = (piece, target, legal) =>
  target.takes && target.takes !== piece.card
    ? undefined
    : movesFrom(piece, legal).find((move) => ends(move).to === target.to);

/** The move that a tap means.
 * @param {Layout.Piece} piece @param {Wire.View} view @param {string[]} legal @param {Wire.Fits} fits */
export function bestMove(piece, view, legal, fits) {
  const moves = movesFrom(piece, legal);
  if (view.kind === "tripeaks") return moves[0];
  // A card comes back from a foundation only on purpose: by dragging, or by choosing its place.
  if (piece.pile === undefined) return undefined;
  const [source, index] = numbers(piece.id);
  const { down, up } = view.piles[source];
  const beneath = index ? (up[index - down - 1] ?? "?") : null;
  const settled = fitsOn(fits, piece.card ?? "", beneath);

  /** @param {string} move */
  const cost = (move) => {
    const { to } = ends(move);
    if (to === "f") return -1;
    const [target] = numbers(to);
    // Tapping a card that already has a place takes it round the others in turn.
    if (settled) return (target - source + view.piles.length) % view.piles.length;
    // Otherwise bury as little as possible, and never a card that could go home.
    return view.piles[target].down + (legal.includes(`${to}-f`) ? 100 : 0);
  };
  return moves.sort((a, b) => cost(a) - cost(b))[0];
}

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
  const distance = (move) => distanceTo(zones[ends(move).to]);
  const [nearest] = movesFrom(piece, legal).sort((a, b) => distance(a) - distance(b));
  // A card that is nearer to where it came from was put back.
  const reach = Math.min(Math.max(piece.w * 1.5, 56), distanceTo(piece));
  return nearest && distance(nearest) <= reach ? nearest : undefined;
}

/** How a piece lights up while another is held.
 * @param {Layout.Piece} piece @param {Layout.Piece} held @param {string[]} legal @param {Wire.Fits} fits */
export function markFor(piece, held, legal, fits) {
  if (piece === held) return "held";
  if (moveOnto(held, piece, legal)) return "target";
  if (!isFaceUp(piece.card) || piece.id[0] !== "t" || held.id[0] !== "t") return "";
  if (fitsOn(fits, piece.card, held.card)) return "fits";
  return held.card && fitsOn(fits, held.card, piece.card) ? "host" : "";
}
