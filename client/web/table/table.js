/** The table draws a view and reports an intent. It knows no rules: it is given the legal moves. */
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { isFaceUp } from "./cards.js";
import { Cursor } from "./cursor.js";
import { droppedMove, markFor, moveOnto, movesFrom } from "./intents.js";
import { ends } from "./moves.js";
import { listenToPointers } from "./pointer.js";
import { Sprites, setAttributes } from "./sprites.js";

/**
 * @typedef {object} Hand What makes a table playable.
 * @property {string[]} legal
 * @property {Wire.Fits} fits
 * @property {(move: string) => void} onMove
 *
 * @typedef {object} Scene
 * @property {Family} family
 * @property {Wire.View} view
 * @property {Hand | null} [hand]
 * @property {string | null} [hint] A move to point out.
 * @property {boolean} [fresh] Whether the cards are being dealt now.
 */

const CHAIN_FROM = 3;
/** @type {Layout.Table} */
const NO_LAYOUT = { pieces: [], zones: {}, height: 0 };

export class Table {
  layout = NO_LAYOUT;
  #selected = "";
  #held = "";
  #chain = 0;
  #size = { width: 0, height: 0 };
  #listening = new AbortController();

  /** @param {HTMLElement} root @param {Scene} scene */
  constructor(root, scene) {
    this.root = root;
    this.scene = scene;
    this.felt = root.appendChild(document.createElement("div"));
    this.felt.className = "felt";
    this.badge = this.felt.appendChild(document.createElement("span"));
    this.badge.ariaHidden = "true";
    this.sprites = new Sprites(this.felt);
    this.cursor = new Cursor(this, this.#listening.signal);
    listenToPointers(this);
    this.resizes = new ResizeObserver(() => this.#resize());
    this.resizes.observe(root, { box: "border-box" });
    this.#resize();
    if (scene.fresh) this.sprites.deal();
  }

  get playable() {
    return Boolean(this.scene.hand);
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.scene;
    this.scene = scene;
    if (scene.hint && scene.hint !== before.hint) this.#selected = "";
    if (scene.view === before.view && !scene.hand === !before.hand) return this.#mark();
    this.#chain = scene.family.chainAfter?.(this.#chain, before.view, scene.view) ?? 0;
    this.draw();
  }

  close() {
    this.resizes.disconnect();
    this.#listening.abort();
  }

  draw() {
    const { family, view, hand } = this.scene;
    const { width, height } = this.#size;
    const focused = this.felt.contains(document.activeElement);
    const selected = this.#piece(this.#selected)?.card;
    this.layout = family.layout(view, width, height, hand?.fits, this.layout);
    this.felt.style.height = `${this.layout.height}px`;
    this.root.classList.toggle("playable", this.playable);
    this.root.classList.toggle("long", this.layout.height > height);
    this.sprites.draw(this.layout);
    if (this.#piece(this.#selected)?.card !== selected) this.#selected = "";
    for (const { piece, element } of this.sprites.all.values()) {
      const role = piece.label && (this.playable ? "button" : "img");
      setAttributes(element, { role, "aria-label": piece.label, "aria-hidden": !role && "true" });
    }
    this.cursor.settle(focused);
    this.#showChain();
    this.#mark();
  }

  /** Play the card where it was asked to go, or else where it goes best.
   * @param {Layout.Piece} piece @returns {string | undefined} the move, if there was one */
  tap(piece) {
    const { family, hand, view, hint } = this.scene;
    if (!hand) return undefined;
    const hinted = hint ? movesFrom(piece, hand.legal).find((move) => move === hint) : undefined;
    const move =
      this.#withSelected(piece) ??
      hinted ??
      (piece.from && family.bestMove(piece, view, hand.legal, hand.fits));
    if (move) this.#play(move);
    else {
      this.explain(piece);
      if (family.picks) this.#toggle(piece);
      else this.sprites.shake(piece);
    }
    return move;
  }

  /** Play a card to the place that a key stands for. @param {Layout.Piece} piece @param {string} to */
  send(piece, to) {
    const move = movesFrom(piece, this.scene.hand?.legal ?? []).find((it) => ends(it).to === to);
    if (move) this.#play(move);
    else this.sprites.shake(piece);
  }

  /** Say why a card stayed where it was, if that is not plain to see. @param {Layout.Piece} piece */
  explain(piece) {
    const { family, hand, view } = this.scene;
    const reason = hand?.legal.length && family.whyNot?.(piece, view, hand.fits);
    if (reason) notices.show(reason);
  }

  /** Pick a card up without playing it, or put down the one in hand. @param {Layout.Piece} piece */
  pick(piece) {
    const picks = this.scene.family.picks && !piece.from?.includes("d");
    if (picks && !this.#withSelected(piece)) this.#toggle(piece);
    else this.tap(piece);
  }

  /** @param {Layout.Piece} piece @param {{x: number, y: number}} shift */
  drop(piece, shift) {
    const move = droppedMove(piece, shift, this.layout.zones, this.scene.hand?.legal ?? []);
    if (move) this.#play(move);
    return Boolean(move);
  }

  /** @param {Layout.Piece | null} piece */
  select(piece) {
    this.#selected = piece?.id ?? "";
    this.#mark();
  }

  /** Like selecting, for as long as a finger is down. @param {Layout.Piece | null} piece */
  hold(piece) {
    this.#held = piece?.id ?? "";
    this.#mark();
  }

  /** A card with all that it carries. @param {Layout.Piece} card */
  groupOf(card) {
    if (!isFaceUp(card.card) || !card.from || card.pinned) return [];
    return [...this.sprites.all.values()].filter(({ piece }) =>
      card.pile === undefined
        ? piece.id === card.id
        : piece.pile === card.pile && piece.z >= card.z,
    );
  }

  /** @param {Layout.Piece} piece */
  #toggle(piece) {
    this.select(piece.id === this.#selected || piece.from?.includes("d") ? null : piece);
  }

  /** @param {string} id */
  #piece(id) {
    return this.sprites.all.get(id)?.piece;
  }

  /** The move that joins a piece and the selected one, either way round. @param {Layout.Piece} piece */
  #withSelected(piece) {
    const selected = this.#piece(this.#selected);
    const legal = this.scene.hand?.legal ?? [];
    return selected && (moveOnto(selected, piece, legal) ?? moveOnto(piece, selected, legal));
  }

  /** @param {string} move */
  #play(move) {
    this.#selected = "";
    this.scene.hand?.onMove(move);
  }

  #resize() {
    this.#size = { width: this.root.offsetWidth, height: this.root.offsetHeight };
    this.layout = NO_LAYOUT;
    this.root.classList.add("still");
    this.draw();
    void this.root.offsetWidth; // lays the cards out before they may slide again
    this.root.classList.remove("still");
  }

  #mark() {
    const { family, hand, hint, view } = this.scene;
    const held = this.#piece(this.#held || this.#selected);
    const hinted = hint && { ...ends(hint), card: family.movedCard(view, hint) };
    for (const { piece, element } of this.sprites.all.values()) {
      let mark = hand && held && piece.label ? markFor(piece, held, hand.legal, hand.fits) : "";
      if (hinted && piece.label && !held) {
        const takes = (piece.takes ?? hinted.card) === hinted.card;
        if (piece.from?.includes(hinted.from)) mark = "hint";
        else if (piece.to === hinted.to && takes && family.picks) mark = "target";
      }
      setAttributes(element, {
        "data-mark": mark || false,
        "aria-pressed": mark === "held" && "true",
        "aria-description": { target: t("can take it"), fits: t("fits on it") }[mark],
      });
    }
  }

  #showChain() {
    const { badge } = this;
    const waste = this.layout.zones.waste;
    const text = waste && this.#chain >= CHAIN_FROM ? `×${this.#chain}` : "";
    if (text) {
      badge.style.translate = `${waste.x + waste.w * 1.14}px ${waste.y + waste.h * 0.32}px`;
      badge.style.fontSize = `${waste.w * Math.min(0.4, 0.24 + this.#chain * 0.012)}px`;
    }
    // A new child plays the animation again.
    if (badge.textContent === text) return;
    badge.className = "chain";
    badge.replaceChildren(Object.assign(document.createElement("b"), { textContent: text }));
  }
}
