/** The table draws a view and reports an intent. It knows no rules: it is given the legal moves. */
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { preferences } from "../app/preferences.js";
import { cardName, fitsOn, isFaceUp } from "./cards.js";
import { Cursor } from "./cursor.js";
import { dropped, markFor, moveAt, moveOnto, movesFrom } from "./intents.js";
import { ends } from "./moves.js";
import { Overflow } from "./overflow.js";
import { Pointers } from "./pointer.js";
import { Sprites, setAttributes } from "./sprites.js";

/**
 * @typedef {object} Hand What makes a table playable.
 * @property {string[]} legal
 * @property {Wire.Fits} fits
 * @property {(move: string) => void} onMove
 * @property {() => void} onSendAllHome
 *
 * @typedef {object} Scene
 * @property {Family} family
 * @property {Wire.View} view
 * @property {Hand | null} [hand]
 * @property {string | null} [hint] A move to point out.
 * @property {boolean} [fresh] Whether the cards are being dealt now.
 * @property {(layout: Layout.Table) => void} [onLayout] For whatever is drawn over the cards.
 */

const CHAIN_FROM = 3;
/** @type {Layout.Table} */
const NO_LAYOUT = { pieces: [], zones: {}, height: 0 };

export class Table {
  layout = NO_LAYOUT;
  #selected = "";
  #pickedUp = false;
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
    this.pointers = new Pointers(this);
    this.overflow = new Overflow(this);
    this.resizes = new ResizeObserver(() => this.#resize());
    this.resizes.observe(root, { box: "border-box" });
    this.stopObserving = preferences.observe(() => this.#resize());
    this.#resize();
    if (scene.fresh) this.sprites.deal();
  }

  get playable() {
    return Boolean(this.scene.hand);
  }

  get selected() {
    return this.#piece(this.#selected);
  }

  /** The selected card, if it was picked up to be moved, and not just to see what fits it. */
  get inHand() {
    return this.#pickedUp ? this.selected : undefined;
  }

  get #legal() {
    return this.scene.hand?.legal ?? [];
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.scene;
    this.scene = scene;
    if (scene.hint && scene.hint !== before.hint) this.#pointAt(scene.hint);
    if (scene.view === before.view && !scene.hand === !before.hand) return this.#mark();
    this.#chain = scene.family.chainAfter?.(this.#chain, before.view, scene.view) ?? 0;
    this.draw();
  }

  close() {
    this.resizes.disconnect();
    this.stopObserving();
    this.#listening.abort();
  }

  draw() {
    const { family, view, hand } = this.scene;
    const { width, height } = this.#size;
    const focused = this.felt.contains(document.activeElement);
    const selected = this.selected?.card;
    this.layout = family.layout(view, width, height, hand?.fits, this.layout);
    this.felt.style.height = `${this.layout.height}px`;
    this.root.classList.toggle("playable", this.playable);
    this.root.classList.toggle("long", this.layout.height > height);
    this.sprites.draw(this.layout);
    if (this.selected?.card !== selected) this.#selected = "";
    for (const { piece, element } of this.sprites.all.values()) {
      const role = piece.label && (this.playable ? "button" : "img");
      setAttributes(element, { role, "aria-label": piece.label, "aria-hidden": !role && "true" });
    }
    this.cursor.settle(focused);
    this.overflow.draw();
    this.#showChain();
    this.#mark();
    this.scene.onLayout?.(this.layout);
  }

  /** Put the card in hand down here, or else play this one where it goes best.
   * @param {Layout.Piece} piece @returns {boolean} whether that made a move */
  tap(piece) {
    const { family, hand, view, hint } = this.scene;
    if (!hand) return false;
    const { selected } = this;
    if (selected && this.#isPlaceFor(selected, piece)) return this.#putDown(selected, piece);
    const move =
      (selected && moveOnto(piece, selected, hand.legal)) ??
      movesFrom(piece, hand.legal).find((each) => each === hint) ??
      (piece.from && family.bestMove(piece, view, hand.legal, hand.fits));
    if (move) this.#play(move);
    else {
      this.explain(piece);
      if (family.picks) this.#toggle(piece);
      else this.sprites.shake(piece);
    }
    return Boolean(move);
  }

  /** @param {Layout.Piece} piece @param {string} to the end of the move */
  moveTo(piece, to) {
    return movesFrom(piece, this.#legal).find((move) => ends(move).to === to);
  }

  /** Play a card to the place that a key stands for. @param {Layout.Piece} piece @param {string} to */
  send(piece, to) {
    const move = this.moveTo(piece, to);
    if (move) this.#play(move);
    else this.sprites.shake(piece);
  }

  /** Send a card to its foundation, or with no card all that can go. @param {Layout.Piece} [piece] */
  sendHome(piece) {
    if (!this.scene.family.collects) return;
    this.select(null);
    if (isFaceUp(piece?.card) && !piece.home) this.send(piece, "f");
    else this.scene.hand?.onSendAllHome();
  }

  /** Say why a card stayed where it was, if that is not plain to see. @param {Layout.Piece} piece */
  explain(piece) {
    const { family, hand, view } = this.scene;
    const reason = hand?.legal.length && family.whyNot?.(piece, view, hand.fits);
    if (reason) notices.show(reason);
  }

  /** Whether a card can wait in hand for its place. @param {Layout.Piece} piece */
  canPickUp({ from, pairs }) {
    return Boolean(this.scene.family.picks && from && !from.includes("d") && !pairs);
  }

  /** The pieces that a card could be put on. @param {Layout.Piece} piece */
  placesFor(piece) {
    const places = this.canPickUp(piece) ? this.layout.pieces : [];
    return places.filter((target) => target.to && moveOnto(piece, target, this.#legal));
  }

  /** Pick a card up without playing it, or put down the one in hand. @param {Layout.Piece} piece */
  pick(piece) {
    const { selected, inHand } = this;
    const pairsUp = piece.pairs && selected && moveOnto(selected, piece, this.#legal);
    if (!inHand && this.canPickUp(piece)) this.select(piece, true);
    else if (piece.pairs && !pairsUp) this.#toggle(piece);
    else this.tap(piece);
  }

  /** @param {Layout.Piece} piece @param {{x: number, y: number}} shift @param {string} pointerType */
  drop(piece, shift, pointerType) {
    const drop = dropped(piece, shift, pointerType, this.layout, this.#legal);
    if (drop) this.#play(drop.move, drop.target);
    return Boolean(drop);
  }

  /** @param {Layout.Piece | null} piece @param {boolean} [pickedUp] see `inHand` */
  select(piece, pickedUp = false) {
    this.#selected = piece?.id ?? "";
    this.#pickedUp = pickedUp;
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

  /** Whether a tap on a piece says where the selected card should go, and must not play that piece.
   * @param {Layout.Piece} selected @param {Layout.Piece} piece */
  #isPlaceFor(selected, piece) {
    if (piece.from?.includes("d")) return false;
    if (this.inHand || moveOnto(selected, piece, this.#legal)) return true;
    // Such as a run that is too long to move: the player has clicked it, and then its place.
    const { fits } = this.scene.hand ?? {};
    const isTop = piece.to && piece.pile !== undefined && !piece.pairs;
    return Boolean(isTop && fits && selected.card && fitsOn(fits, selected.card, piece.card));
  }

  /** @param {Layout.Piece} card @param {Layout.Piece} at @returns {boolean} whether it could go there */
  #putDown(card, at) {
    const { family, hand, view } = this.scene;
    const move = moveAt(card, at, this.layout, this.#legal);
    if (move) {
      this.#play(move, at);
      return true;
    }
    if (at !== card && hand && card.card) {
      const plain = t("The {card} cannot go there.", { card: cardName(card.card) });
      notices.show(family.whyNot?.(card, view, hand.fits) ?? plain);
    }
    this.select(null);
    return false;
  }

  /** @param {string} move @param {Layout.Piece} [target] the place, if the player chose it */
  #play(move, target) {
    const { family, hand, view } = this.scene;
    this.#selected = "";
    if (ends(move).to === "c") {
      this.layout = { ...this.layout, cells: family.cellsFor?.(view, this.layout.cells, target) };
    }
    hand?.onMove(move);
  }

  /** @param {string} hint */
  #pointAt(hint) {
    this.#selected = "";
    const hinted = this.layout.pieces.findLast(({ from }) => from?.includes(ends(hint).from));
    if (hinted && this.playable) {
      this.sprites.all.get(hinted.id)?.element.scrollIntoView({ block: "nearest" });
    }
  }

  #resize() {
    this.#size = { width: this.root.offsetWidth, height: this.root.offsetHeight };
    this.layout = { ...NO_LAYOUT, cells: this.layout.cells };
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
