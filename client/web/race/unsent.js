/** Keeps the moves and the Done that the server has not stored, through a reload or Back. */
import { recall, remember } from "../app/storage.js";
import { connection } from "../net/connection.js";
import { isFaceUp } from "../table/cards.js";

/** @typedef {import("./run.js").Move} Move */

const KEPT_MS = 7 * 24 * 3600_000;

const everyRace = () =>
  recall(
    "unsent",
    /** @type {Record<string, {at: number, moves: Move[], doneAfter?: number}>} */ ({}),
  );

export class Unsent {
  /** @param {string} code */
  constructor(code) {
    // Two players of one browser can sit in the same race.
    this.seat = `${code} ${connection.player?.id}`;
  }

  /** The number of the move after which the player said Done, if they did. */
  get doneAfter() {
    return everyRace()[this.seat]?.doneAfter;
  }

  /** @param {Move[]} moves @param {number} [doneAfter] */
  keep(moves, doneAfter) {
    const now = Date.now();
    const kept = Object.entries({
      ...everyRace(),
      [this.seat]: { at: now, moves, doneAfter },
    }).filter(
      ([, race]) => (race.moves.length || race.doneAfter !== undefined) && now - race.at < KEPT_MS,
    );
    remember("unsent", kept.length ? Object.fromEntries(kept) : null);
  }

  /** The kept moves that go on from this board. None do if another device played on meanwhile.
   * @param {Wire.You} you @param {Family} family */
  after(you, family) {
    const moves = (everyRace()[this.seat]?.moves ?? []).filter(({ n }) => n > you.n);
    if (moves[0]?.n !== you.n + 1) return [];
    const stored = cardsShown(family, you.board);
    return cardsShown(family, moves[0].on).every((card) => stored.includes(card)) ? moves : [];
  }
}

/** Each face-up card with its place. @param {Family} family @param {Wire.View} view */
const cardsShown = (family, view) =>
  family
    .layout(view, 1000, 1000)
    .pieces.flatMap(({ id, card }) => (isFaceUp(card) ? [`${id} ${card}`] : []));
