/** Moves drawn over a table. Each kind has its own line and sign, so colour is never needed. */
import { html } from "../app/html.js";
import { ends } from "../table/moves.js";

/** @typedef {{move: string, kind: "wins" | "loses" | "played"}} Arrow */

/** A tick, a cross and a dot, in a circle of radius 10. */
const SIGNS = { wins: "M-5 0l3.5 3.5L5-3.5", loses: "M-4-4l8 8M4-4l-8 8", played: "M-1 0h2" };

/** @param {Arrow["kind"]} kind */
const sign = (kind) => html`<circle r="10" /><path class="sign" d=${SIGNS[kind]} />`;

/** The line and sign of one kind, to stand beside its words. @param {{kind: Arrow["kind"]}} props */
export const ArrowKey = ({ kind }) =>
  html`<svg class="move-arrow ${kind}" viewBox="-24 -12 48 24" aria-hidden="true">
    <path class="edge" d="M-21 0h42" /><path class="shaft" d="M-21 0h42" />${sign(kind)}
  </svg>`;

/** @param {{arrows: Arrow[], layout: Layout.Table, family: Family, view: Wire.View}} props */
export function Arrows({ arrows, layout, family, view }) {
  const pieces = layout.pieces.filter(({ label }) => label);
  const drawn = arrows.map(({ move, kind }) => {
    const { from, to } = ends(move);
    const card = family.movedCard(view, move);
    const source = pieces.findLast((piece) => piece.from?.includes(from));
    const target = pieces.find((piece) => piece.to === to && (piece.takes ?? card) === card);
    return source && arrow(kind, showing(source, pieces), target);
  });
  return html`<svg class="move-arrows" aria-hidden="true">${drawn}</svg>`;
}

/** The part of a card that the next in its pile leaves bare.
 * @param {Layout.Piece} card @param {Layout.Piece[]} pieces @returns {Layout.Box} */
function showing(card, pieces) {
  const next = card.covered && pieces.find(({ pile, z }) => pile === card.pile && z > card.z);
  return next ? { ...card, h: next.y - card.y } : card;
}

/** @param {Arrow["kind"]} kind @param {Layout.Box} source @param {Layout.Box} [target] */
function arrow(kind, source, target) {
  const { x, y, w, h } = source;
  const scale = Math.min(1.35, Math.max(0.8, w / 60));
  // The two kinds bend apart, so that neither hides the other.
  const side = kind === "wins" ? 1 : -1;
  const curve = target && curveBetween(source, target, side, scale);
  const badge = curve?.middle ?? { x: x + w / 2 + (side * w) / 2.6, y: y + h };
  return html`<g class="move-arrow ${kind}" style=${{ "--scale": scale }}>
    ${["edge", "shaft"].map(
      (part) =>
        html`<rect class=${part} x=${x} y=${y} width=${w} height=${h} rx=${w / 10} />
          ${curve && html`<path class=${part} d=${curve.path} />`}`,
    )}
    ${curve && html`<path class="head" d="M5 0-12-9v18z" transform="${curve.tip} scale(${scale})" />`}
    <g transform="translate(${badge.x} ${badge.y}) scale(${scale})">${sign(kind)}</g>
  </g>`;
}

/** From the rim of one card, so that its rank stays readable, to the middle of another.
 * @param {Layout.Box} source @param {Layout.Box} target @param {number} side @param {number} scale */
function curveBetween(source, target, side, scale) {
  const [a, b] = [source, target].map(({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 }));
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const bend = (side * Math.min(length / 4, 40 * scale)) / length;
  const via = { x: (a.x + b.x) / 2 + (b.y - a.y) * bend, y: (a.y + b.y) / 2 - (b.x - a.x) * bend };
  const [dx, dy] = [via.x - a.x, via.y - a.y];
  const rim = Math.min(1, source.w / 2 / Math.abs(dx), source.h / 2 / Math.abs(dy));
  const start = { x: a.x + dx * rim, y: a.y + dy * rim };
  /** @param {"x" | "y"} axis */
  const along = (axis) => 0.36 * start[axis] + 0.48 * via[axis] + 0.16 * b[axis];
  const degrees = (Math.atan2(b.y - via.y, b.x - via.x) * 180) / Math.PI;
  return {
    path: `M${start.x} ${start.y}Q${via.x} ${via.y} ${b.x} ${b.y}`,
    middle: { x: along("x"), y: along("y") },
    tip: `translate(${b.x} ${b.y}) rotate(${degrees})`,
  };
}
