/** Draws a rival's piles without their cards. */

/** @param {number[]} numbers how many cards lie face down and face up, pile after pile
 * @param {{hand: number, home: number}} [bars] how full the hand and the foundations are, up to 1 */
export function shapeOf(numbers, bars) {
  const piles = numbers.flatMap((down, i) => (i % 2 ? [] : [{ down, up: numbers[i + 1] }]));
  const y = bars ? 8 : 0;
  const unit = (46 - y) / Math.max(bars ? 12 : 18, ...piles.map(({ down, up }) => down + up));
  const pitch = 100 / piles.length;
  const w = pitch * 0.75;
  const bright = piles.map(({ down, up }, i) => ({
    x: i * pitch,
    y: y + down * unit,
    w,
    h: up * unit,
  }));
  const dim = piles.map(({ down }, i) => ({ x: i * pitch, y, w, h: down * unit }));
  if (bars) {
    const bar = (/** @type {number} */ x, part = 1) => ({ x, y: 0, w: 44 * part, h: 4 });
    bright.push(bar(0, bars.hand), bar(53, bars.home));
    dim.push(bar(0), bar(53));
  }
  return { bright, dim, dimOpacity: 0.4 };
}
