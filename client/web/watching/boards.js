/** Boards to look at, each one whole, tiled over the room that there is. */
import { useMemo, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { Board } from "../table/board.js";
import { Arrows } from "./arrows.js";
import { useSize } from "./use-size.js";

const GAP = 10;
const CAPTION = 44;
/** Narrower than this, a board's cards cannot be read. */
const LEAST_WIDTH = 260;
// In steps, so that the cards do not change size at every move.
const SHRINK = 0.9;

/** @typedef {{width: number, height: number}} Room */

/** The number of columns that makes so many boards largest, and how wide each can then be drawn.
 * @param {number} count @param {Family} family @param {Room} room */
export function tiling(count, family, { width, height }) {
  const ratio = Number(family.style?.["--table-ratio"] ?? 1.7);
  const share = (/** @type {number} */ length, /** @type {number} */ parts) =>
    (length + GAP) / parts - GAP;
  let best = { across: 1, width: 0 };
  for (let across = 1; across <= count; across++) {
    const high = share(height, Math.ceil(count / across)) - CAPTION;
    const wide = Math.min(share(width, across), high * ratio);
    if (wide > best.width) best = { across, width: wide };
  }
  return best;
}

/** How many of so many boards can be shown and still be read.
 * @param {number} count @param {Family} family @param {Room} room */
export function howManyFit(count, family, room) {
  while (count > 1 && tiling(count, family, room).width < LEAST_WIDTH) count -= 1;
  return count;
}

/** A long pile makes the whole board smaller, so that nothing scrolls and nothing is cut off.
 * @param {{label: string, family: Family, view: Wire.View, hint?: string, arrows?: import("./arrows.js").Arrow[]}} props */
export function WholeBoard({ arrows, ...scene }) {
  const [layout, setLayout] = useState(/** @type {Layout.Table | null} */ (null));
  const { ref, width, height } = useSize();
  const style = useMemo(() => {
    if (!width || !height) return null;
    for (let scale = 1; ; scale *= SHRINK) {
      const [w, h] = [Math.round(width / scale), Math.round(height / scale)];
      if (scene.family.layout(scene.view, w, h).height <= h || scale < 0.1) {
        return { width: `${w}px`, height: `${h}px`, scale: String(scale) };
      }
    }
  }, [scene.view, width, height]);
  // A playback ticks far more often than any one board changes.
  const board = useMemo(
    () => style && html`<${Board} ...${scene} onLayout=${setLayout} />`,
    [style, scene.label, scene.hint],
  );
  return html`<div class="whole-board" ref=${ref}>
    <div style=${style}>
      ${board}
      ${arrows && layout && html`<${Arrows} arrows=${arrows} layout=${layout} family=${scene.family} view=${scene.view} />`}
    </div>
  </div>`;
}
