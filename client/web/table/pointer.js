/** Mouse and touch: tap, hold, drag and right click. Two thumbs may tap at once. */
import { preferences } from "../app/preferences.js";
import { Click } from "./clicks.js";
import { ALOFT, place } from "./sprites.js";

const DRAG_FROM_PX = 7;
const HOLD_MS = 450;
// A hurried tap slides a little, and is still a tap.
const FLICK = { ms: 220, px: 24 };

export class Pointers {
  /** The last click, if it played a card. @type {Click | undefined} */
  #played;
  /** The last click, if it picked a card up. @type {Click | undefined} */
  #picked;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    const { felt } = table;
    felt.addEventListener("pointerdown", (event) => {
      if (!table.playable) return;
      const piece = table.sprites.pieceAt(event.target);
      // A Mac's right click may be Ctrl and the left button.
      if (event.button === 2 || event.ctrlKey) table.sendHome(piece);
      else if (event.button) return;
      else if (piece?.from || piece?.to) this.#press(piece, event);
      else table.select(null);
    });
    // Assistive technology clicks without pressing.
    felt.addEventListener("click", (event) => {
      const piece = table.sprites.pieceAt(event.target);
      if (piece && !event.detail) table.tap(piece);
    });
    felt.addEventListener("contextmenu", (event) => table.playable && event.preventDefault());
  }

  /** @param {Layout.Piece} piece @param {PointerEvent} down @param {PointerEvent} up */
  #click(piece, down, up) {
    const { table } = this;
    const [played, picked] = [this.#played, this.#picked];
    // It would play whatever the first click uncovered.
    if (played?.isDoubledBy(down)) return;
    this.#played = this.#picked = undefined;
    // Sending a 6 home and then the 7 that it fits on is two moves, however quick.
    if (played?.isCompletedBy(down, piece) && !table.moveTo(piece, "f")) return;
    const doubled = piece === table.selected && picked?.isDoubledBy(down);
    if (doubled) table.select(null);
    else if (preferences.values.clickSelects && !table.inHand && table.canPickUp(piece)) {
      this.#picked = new Click(up);
      return table.select(piece, true);
    }
    const places = table.inHand || doubled ? [] : table.placesFor(piece);
    if (table.tap(piece)) this.#played = piece.rapid ? undefined : new Click(up, places);
  }

  /** @param {Layout.Piece} piece @param {PointerEvent} down */
  #press(piece, down) {
    const { table } = this;
    const listening = new AbortController();
    const { signal } = listening;
    const scrolled = table.root.scrollTop;
    /** @type {import("./sprites.js").Sprite[]} */
    let carried = [];
    let moved = false;
    const holding = setTimeout(() => table.hold(piece), HOLD_MS / 3);

    /** @param {PointerEvent} event */
    const shiftOf = (event) => ({
      x: event.clientX - down.clientX,
      y: event.clientY - down.clientY + table.root.scrollTop - scrolled,
    });

    /** @param {PointerEvent} event */
    const move = (event) => {
      const { x, y } = shiftOf(event);
      if (!moved && Math.hypot(x, y) > DRAG_FROM_PX) {
        moved = true;
        carried = table.groupOf(piece);
        table.hold(piece);
        for (const { element } of carried) element.classList.add("carried");
      }
      for (const { element, piece: at } of carried) {
        place(element, { ...at, x: at.x + x, y: at.y + y, z: 2 * ALOFT + at.z });
      }
    };

    const cancel = () => {
      listening.abort();
      clearTimeout(holding);
      for (const { element } of carried) element.classList.remove("carried");
      table.hold(null);
      // After the move, if there is one, has been drawn: the cards slide on from where they are.
      if (carried.length) requestAnimationFrame(() => table.draw());
    };

    /** @param {PointerEvent} event */
    const up = (event) => {
      cancel();
      const shift = shiftOf(event);
      const ms = event.timeStamp - down.timeStamp;
      const flicked = ms < FLICK.ms && Math.hypot(shift.x, shift.y) < FLICK.px;
      // The board may have changed under the finger.
      const now = table.sprites.all.get(piece.id)?.piece;
      if (now?.card !== piece.card) return;
      if (carried.length) {
        if (table.drop(now, shift, event.pointerType)) this.#played = undefined;
        else if (flicked) this.#click(now, down, event);
        else table.explain(now);
      } else if (ms > HOLD_MS && !table.inHand && table.scene.family.picks && now.place !== "s") {
        table.select(now, table.placesFor(now).length > 0);
      } else if (!now.pinned || flicked || !moved) this.#click(now, down, event);
    };

    for (const [type, listener] of Object.entries({ move, up, cancel })) {
      const hear = (/** @type {Event} */ event) =>
        event instanceof PointerEvent && event.pointerId === down.pointerId && listener(event);
      addEventListener(`pointer${type}`, hear, { signal });
    }
    addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), { signal });
  }
}
