/** The player's own way through the deal: the moves that are stored, and those still in flight. */
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { Unsent } from "./unsent.js";

/**
 * @typedef {{view: Wire.View, rest: Stack} | null} Stack
 * @typedef {{view: Wire.View, past: Stack, future: Stack}} Position
 * @typedef {{n: number, move: string, on: Wire.View}} Move
 */

/** An answer that takes longer is no longer part of one burst of taps. */
const EARLY_MS = 1000;

export class Run {
  /** Shown, and not yet acknowledged. @type {Move[]} */
  #pending = [];
  /** Sent on this connection and not yet answered, rolled-back moves included. @type {Move[]} */
  #sent = [];
  /** Asked for before the cards that they depend on were shown. @type {string[]} */
  #early = [];
  #earlyTimer = 0;
  /** Whether the forecast reaches to the last move. */
  #foreseen = true;
  #unsent;
  /** Whether the server has us in our seat, so that moves can be sent. */
  #seated = true;
  /** The move after which the player said Done, until the server has it. @type {number | undefined} */
  #doneAfter;
  /** @type {Wire.Done | Wire.Leave} */
  #done;
  #doneSent = false;
  /** @type {Position} */
  #stored;
  /** The progress that the moves in flight will add, in the end and at their best. */
  gain = { now: 0, best: 0 };
  /** @type {string[]} */
  legal = [];
  /** Which of undo, redo and collect may be sent. @type {string[]} */
  also = [];
  /** The latest move to be stored. @type {{move: string, before: Wire.View} | null} */
  last = null;

  /** @param {Wire.You} you @param {Family} family @param {Wire.Fits} fits @param {boolean} undo
   * @param {(request: Wire.Request) => boolean} send @param {string} code the race's */
  constructor(you, family, fits, undo, send, code) {
    this.you = you;
    this.family = family;
    this.fits = fits;
    this.undo = undo;
    this.send = send;
    this.view = you.board;
    this.#stored = { view: you.board, past: null, future: null };
    this.#unsent = new Unsent(code);
    this.#pending = this.#unsent.after(you, family);
    this.#doneAfter = this.#unsent.doneAfter;
    this.#done = { type: "done", code };
    this.#settle();
  }

  /** The number of the last move shown. */
  get n() {
    return this.you.n + this.#pending.length;
  }

  get settled() {
    return !this.#pending.length;
  }

  get isStopping() {
    return this.#doneAfter !== undefined;
  }

  /** Say Done after the moves so far. Like them, it is sent again until the server has it.
   * @param {boolean} leaving whether to leave the race as well */
  finish(leaving) {
    if (leaving) this.#done = { type: "leave" };
    this.#doneAfter = this.n;
    this.#early = [];
    this.#settle();
  }

  /** The server says that the player is through. */
  confirmDone() {
    this.#doneAfter = undefined;
    this.#unsent.keep(this.#pending);
  }

  /** @param {string} move @returns {boolean} whether it was taken */
  play(move) {
    if (!this.legal.includes(move) && !this.also.includes(move)) return false;
    this.#early.push(move);
    if (this.#early.length === 1) this.#playEarly();
    return true;
  }

  /** @param {Wire.Moved} moved @returns {boolean} whether it was news */
  acknowledge({ n, legal, also, change, solved, stuck }) {
    this.#answered(n);
    if (n !== this.#pending[0]?.n) return false;
    const [{ move }] = this.#pending.splice(0, 1);
    this.last = { move, before: this.#stored.view };
    const board = this.family.changed(this.#stored.view, change);
    this.#stored = stepped(this.#stored, move, board);
    this.you = {
      ...this.you,
      n,
      board,
      legal,
      also,
      solved: Boolean(solved),
      stuck: Boolean(stuck),
    };
    this.#settle();
    this.#playEarly();
    return true;
  }

  /** Roll back the refused move and those after it.
   * @param {number} n @returns {boolean} whether any was shown */
  refuse(n) {
    const refused = this.#answered(n);
    const index = refused ? this.#pending.indexOf(refused) : -1;
    if (index < 0) return false;
    this.#pending.length = index;
    this.#early = [];
    this.you = { ...this.you, solved: false }; // or a refused collect would be sent for ever
    this.#settle();
    return true;
  }

  disconnect() {
    this.#sent = [];
    this.#early = [];
    this.#seated = this.#doneSent = false;
  }

  /** Take a snapshot, and send again what it lacks. @param {Wire.You} you */
  resume(you) {
    const same = you.n === this.you.n;
    // A store that lost its last writes is behind the moves that were built on them.
    this.#pending = you.n < this.you.n ? [] : this.#pending.filter(({ n }) => n > you.n);
    this.#stored = { ...(same ? this.#stored : { past: null, future: null }), view: you.board };
    this.you = you;
    this.#seated = true;
    this.#settle();
  }

  /** The race is over: what was not stored never happened. */
  stop() {
    this.#pending = [];
    this.disconnect();
    this.#settle();
  }

  /** Play what was asked for, as far as the cards are shown. The rest waits, but not for long. */
  #playEarly() {
    clearTimeout(this.#earlyTimer);
    for (; this.#early.length && !this.#isBlind(this.#early[0]); this.#early.shift()) {
      const [move] = this.#early;
      if (!this.legal.includes(move) && !this.also.includes(move)) continue;
      this.#pending.push({ n: this.n + 1, move, on: this.view });
      this.#settle();
    }
    if (!this.#early.length) return;
    this.#earlyTimer = setTimeout(() => {
      if (this.#early.splice(0).length)
        notices.show(t("Waiting for the server to show the cards."));
    }, EARLY_MS);
  }

  /** @param {string} move */
  #isBlind(move) {
    return !this.#foreseen || (move === "d" && this.family.drawsBlind?.(this.view));
  }

  /** The oldest move in flight with this number, which a rollback lets us use twice.
   * @param {number} n @returns {Move | undefined} */
  #answered(n) {
    const index = this.#sent.findIndex((move) => move.n === n);
    return index < 0 ? undefined : this.#sent.splice(index, 1)[0];
  }

  #settle() {
    // A won position plays itself out.
    if (this.settled && this.you.solved && this.you.also.includes("collect")) {
      this.#pending.push({ n: this.n + 1, move: "collect", on: this.you.board });
    }
    // Whoever has played on since, on another device, has changed their mind.
    if (this.you.n > (this.#doneAfter ?? Infinity)) this.#doneAfter = undefined;
    this.#unsent.keep(this.#pending, this.#doneAfter);
    for (const move of this.#pending) {
      if (!this.#seated || this.#sent.includes(move)) continue;
      if (this.send({ type: "move", n: move.n, move: move.move })) this.#sent.push(move);
    }
    if (this.isStopping && this.#seated) this.#doneSent ||= this.send(this.#done);
    this.#forecast();
  }

  #forecast() {
    let position = this.#stored;
    let known = true;
    const progress = this.family.progress ?? this.family.cardsHome;
    const gains = [0];
    for (const { move } of this.#pending) {
      const view = known ? forecast(this, position, move) : undefined;
      if (view) position = stepped(position, move, view);
      else known = false;
      gains.push(progress(position.view) - progress(this.#stored.view));
    }
    this.gain = { now: gains[gains.length - 1], best: Math.max(...gains) };
    this.view = position.view;
    this.#foreseen = known;
    if (this.settled) {
      ({ legal: this.legal, also: this.also } = this.you);
      return;
    }
    this.legal = known ? this.family.likelyMoves(position.view, this.fits) : [];
    // Where the forecast cannot tell, the tap is taken, and the server's answer decides.
    const undo = this.undo && (!known || position.past) ? ["undo"] : [];
    this.also = this.undo && (!known || position.future) ? [...undo, "redo"] : undo;
  }
}

/** Nothing for a collect, or for an undo past what this page has seen.
 * @param {Run} run @param {Position} position @param {string} move */
function forecast({ family, fits }, { view, past, future }, move) {
  if (move === "undo") return past?.view;
  if (move === "redo") return future?.view;
  return move === "collect" ? undefined : family.viewAfter(view, move, fits);
}

/** @param {Position} position @param {string} move @param {Wire.View} next @returns {Position} */
function stepped({ view, past, future }, move, next) {
  if (move === "undo")
    return { view: next, past: past?.rest ?? null, future: { view, rest: future } };
  const kept = move === "redo" ? (future?.rest ?? null) : null;
  return { view: next, past: { view, rest: past }, future: kept };
}
