/** Keeps an element for each piece, and works out which card went where so that it can slide. */
import { preferences } from "../app/preferences.js";
import { faceSvg, signSvg } from "./art.js";
import { FACE_DOWN, isFaceUp } from "./cards.js";

/** @typedef {{piece: Layout.Piece, element: HTMLElement}} Sprite */

export const ALOFT = 1000;
const LOOKS = /** @type {const} */ (["buried", "covered", "fanned", "shaded"]);
const SLIDE_MS = 200;
const PLAY_OUT_MS = 1600;
const DEAL_BEAT_MS = 20;

/** From surest to least sure: it stayed, it turned over, it moved, it was replaced, it moved and turned.
 * @type {((old: Layout.Piece, now: Layout.Piece) => boolean)[]} */
const SAME_CARD = [
  (old, now) => old.id === now.id && old.card === now.card,
  (old, now) => old.id === now.id && [old.card, now.card].includes(FACE_DOWN),
  (old, now) => isFaceUp(now.card) && old.card === now.card,
  (old, now) => old.id === now.id,
  (old, now) => Boolean(old.card && now.card) && [old.card, now.card].includes(FACE_DOWN),
];

/** Where each element was last put. @type {WeakMap<HTMLElement, string>} */
const placed = new WeakMap();
/** What each element shows. @type {WeakMap<HTMLElement, Layout.Piece>} */
const painted = new WeakMap();

export class Sprites {
  /** By the id of the piece. @type {Map<string, Sprite>} */
  all = new Map();

  /** @param {HTMLElement} felt */
  constructor(felt) {
    this.felt = felt;
  }

  /** @param {EventTarget | null} target */
  pieceAt(target) {
    const element = target instanceof Element ? target.closest("[data-id]") : null;
    return this.all.get(element?.getAttribute("data-id") ?? "")?.piece;
  }

  /** @param {Layout.Table} table */
  draw({ pieces, exit }) {
    const left = new Set(this.all.values());
    /** @type {Map<Layout.Piece, Sprite>} */
    const found = new Map();
    for (const same of SAME_CARD) {
      for (const piece of pieces.filter((each) => !found.has(each))) {
        const sprite = [...left].find((old) => same(old.piece, piece));
        if (sprite && left.delete(sprite)) found.set(piece, sprite);
      }
    }
    for (const sprite of left) retire(sprite, exit);

    // Cards that go home together leave one by one, lowest first.
    const homing = pieces
      .filter((piece) => piece.home && found.has(piece) && !found.get(piece)?.piece.home)
      .sort((a, b) => a.z - b.z);
    const beat = Math.min(60, PLAY_OUT_MS / homing.length);
    const dealt = pieces.filter((it) => it.place !== "s" && found.get(it)?.piece.place === "s");
    const delayOf = (/** @type {Layout.Piece} */ piece) =>
      Math.max(0, piece.home ? homing.indexOf(piece) * beat : dealt.indexOf(piece) * DEAL_BEAT_MS);
    this.all = new Map();
    for (const piece of pieces) {
      const old = found.get(piece);
      const element = old?.element ?? this.felt.appendChild(document.createElement("div"));
      if (old && old.piece.id !== piece.id) lift(element, old.piece, piece, delayOf(piece));
      paint(element, piece);
      this.all.set(piece.id, { piece, element });
    }
  }

  /** Fly the cards in from the dealer's hand. */
  deal() {
    if (preferences.calm) return;
    const cards = [...this.all.values()].filter(({ piece }) => piece.card);
    const hand = { translate: `${this.felt.clientWidth / 2}px -150px`, offset: 0 };
    cards.forEach(({ element }, i) => {
      const delay = (i / cards.length) * 260;
      element.animate([hand], { duration: 240, delay, easing: "ease-out", fill: "backwards" });
    });
  }

  /** @param {Layout.Piece} piece */
  shake(piece) {
    const steps = { transform: [0, -3, 3, -2, 0].map((x) => `translateX(${x}px)`) };
    if (!preferences.calm) this.all.get(piece.id)?.element.animate(steps, 220);
  }
}

/** Touches only what differs: a move changes a few of two hundred cards, and restyling is slow.
 * @param {HTMLElement} element @param {Record<string, string | number | false | undefined>} values */
export function setAttributes(element, values) {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined || value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}

/** @param {HTMLElement} element @param {Layout.Piece} piece */
export function place(element, { x, y, w, h, z }) {
  const key = [x, y, w, h, z].join();
  if (placed.get(element) === key) return;
  placed.set(element, key);
  element.style.translate = `${x.toFixed(1)}px ${y.toFixed(1)}px`;
  Object.assign(element.style, { width: `${w}px`, height: `${h}px`, zIndex: z });
  element.style.setProperty("--w", `${w}px`);
}

/** @param {HTMLElement} element @param {Layout.Piece} piece */
function paint(element, piece) {
  const old = painted.get(element);
  const { face, sign = "" } = piece;
  const card = piece.seen && old?.id === piece.id ? old.card : piece.card;
  painted.set(element, { ...piece, card, sign });
  if (!old || old.card !== card || old.face !== face || old.sign !== sign) {
    const turning = old?.card === FACE_DOWN && isFaceUp(card) ? " turning" : "";
    const look = isFaceUp(card) ? `suit-${card[1]}${turning}` : "back";
    element.className = card ? `card ${look}` : "spot";
    element.innerHTML = isFaceUp(card) ? faceSvg(card, face) : signSvg(sign);
  }
  for (const look of LOOKS) element.classList.toggle(look, Boolean(piece[look]));
  element.classList.toggle("movable", Boolean(piece.from));
  setAttributes(element, {
    "data-id": piece.id,
    "data-count": piece.count,
    "data-caption": piece.caption,
  });
  if (!element.classList.contains("carried")) place(element, piece);
}

/** A card in flight passes over all the others, and lets the next tap through.
 * @param {HTMLElement} element @param {Layout.Piece} old @param {Layout.Piece} now @param {number} delay */
function lift(element, old, now, delay) {
  element.classList.remove("carried");
  if (preferences.calm) return;
  element.style.transitionDelay = `${delay}ms`;
  const duration = delay + SLIDE_MS;
  const offset = delay / duration;
  const [waiting, flying] = [
    { zIndex: old.z, pointerEvents: "none" },
    { zIndex: ALOFT + now.z, pointerEvents: "none" },
  ];
  const steps = [waiting, { ...waiting, offset }, { ...flying, offset }, flying];
  element.animate(steps, duration).onfinish = () => (element.style.transitionDelay = "");
}

/** A covered waste card stays until the next has landed on it.
 * @param {Sprite} sprite @param {Layout.Box} [exit] */
function retire({ element, piece }, exit) {
  setAttributes(element, { "data-id": false, "data-mark": false, "aria-label": false });
  if (exit) {
    element.classList.remove("carried");
    element.classList.add("leaving");
    place(element, { ...piece, ...exit, z: ALOFT + piece.z });
  }
  element.ariaHidden = "true";
  element.inert = true;
  setTimeout(() => element.remove(), preferences.calm ? 0 : 2 * SLIDE_MS);
}
