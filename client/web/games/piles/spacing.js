/** Spreads each pile over the height that there is, and moves its cards as seldom as it can. */
import { sizeOf } from "./view.js";

/** The part of a covered card that shows, in card widths: with room to spare, and at the least. */
const STRIPS = { strip: { easy: 0.8, least: 0.6 }, full: { easy: 0.44, least: 0.33 } };
/** A pile that is still too long is drawn smaller, down to this width, at which a rank can be read. */
const NARROWEST_PX = { strip: 28, full: 44 };
const FINGER_PX = 33;
/** On an upright phone, a pile of so many face-up cards fills the height. */
const USUAL_PILE = 16;
/** A pile tightens by this much at a time, so that most cards land without shifting the others. */
const NOTCH = 0.88;

/** How far down its pile a card lies. @param {number} index @param {Layout.Spacing} spacing */
export const depthOf = (index, { backs, back, step, scale }) =>
  scale * (Math.min(index, backs) * back + Math.max(0, index - backs) * step);

/** @param {Wire.PileView[]} piles @param {import("./frame.js").Frame} frame
 * @param {boolean} upright @param {Layout.Spacing[]} [before] @returns {Layout.Spacing[]} */
export function spacingOf(piles, frame, upright, before) {
  const { w, h, y, face } = frame.piles.first;
  const room = frame.floor - y - h;
  const least = { back: 0.08 * w, step: STRIPS[face].least * w };
  const roomy = Math.max(FINGER_PX, Math.min(room / USUAL_PILE, 0.82 * h));
  const easy = upright ? roomy : STRIPS[face].easy * w;
  const smallest = NARROWEST_PX[face] / w;
  const changed = piles.map((pile, i) => sizeOf(pile) !== before?.[i].cards);

  return piles.map((pile, i) => {
    // The pile under the finger stays as tight as it was, until play has moved elsewhere.
    const kept = changed[i] || !changed.includes(true) ? before?.[i] : undefined;
    const { back, step, scale } = kept ?? { back: easy * 0.34, step: easy, scale: 1 };
    const spacing = { cards: sizeOf(pile), backs: pile.down, back, step, scale };
    const isTooLong = () => depthOf(spacing.cards - 1, spacing) + h * spacing.scale > room + h;
    // Face-down cards give way first: there is nothing to read on them.
    for (const gap of /** @type {const} */ (["back", "step"])) {
      while (isTooLong() && spacing[gap] > least[gap]) {
        spacing[gap] = Math.max(least[gap], spacing[gap] * NOTCH);
      }
    }
    while (isTooLong() && spacing.scale > smallest) {
      spacing.scale = Math.max(smallest, spacing.scale * NOTCH);
    }
    return spacing;
  });
}
