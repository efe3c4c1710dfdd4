/** The state of a visit that is in a race: the race, the player's run, and the result. */
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { familyOf } from "../games/registry.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameNamed } from "../net/games.js";
import { Run } from "./run.js";
import { takeOwnMove, takeProgress } from "./seat-news.js";

/** @typedef {Wire.Snapshot} Race */

// The server's sentences for these are for programmers.
const IN_NOTATION = ["illegal_move", "out_of_order", "move_conflict"];
const UNPLAYED = t("That move could not be played.");

export class InRace {
  /** @readonly */
  kind = "race";
  /** Null for a spectator, and until the cards are dealt. @type {Run | null} */
  run = null;
  /** @type {Wire.Finished | null} */
  result = null;
  /** @type {Wire.Hinted | null} */
  hint = null;
  /** A match's next race during the break, while the last stays on show. @type {Race | null} */
  next = null;
  /** The latest offer of a rematch, which stands while the race has `rematch`.
   * @type {Wire.RematchOffered | null} */
  offer = null;
  /** How many moves were shown, but reached the server after the race had ended. */
  voided = 0;

  /** @param {import("./visit.js").Visit} visit @param {Race} race
   * @param {boolean} readying whether the player is made ready unasked, as in a room of bots */
  constructor(visit, race, readying) {
    this.race = race;
    this.readying = readying;
    this.reactions = visit.reactions;
    this.changed = visit.changed.bind(visit);
    this.observe = visit.observe.bind(visit);
  }

  /** The player's own seat. */
  get seat() {
    if (this.race.role !== "player") return undefined;
    return this.race.players.find(({ id }) => id === connection.player?.id);
  }

  get playing() {
    return this.isInPlay && !this.run?.isStopping;
  }

  /** As far as the server knows. */
  get isInPlay() {
    return this.race.phase === "racing" && (this.seat?.status ?? "playing") === "playing";
  }

  /** By this page's reckoning, for the server may be out of reach. */
  get outOfTime() {
    return serverNow() >= (this.race.deadline ?? Infinity);
  }

  /** @param {string} move */
  play(move) {
    if (!this.playing || this.outOfTime || !this.run?.play(move)) return;
    this.hint = null;
    this.changed();
  }

  /** Take a snapshot of this race. @param {Race} race */
  update(race) {
    if (race.phase !== "lobby") this.readying = false;
    this.race = race;
    if (this.readying && !this.seat?.ready) connection.send({ type: "ready" });
    if (this.run) this.#catchUp(race.you);
    else this.startRun();
  }

  /** @param {Race["you"]} you */
  #catchUp(you) {
    if (!this.run || !you) return;
    if (this.race.phase === "finished") {
      this.voided += Math.max(0, this.run.n - you.n);
      this.run.stop();
    }
    this.run.resume(you);
  }

  /** A run needs its cards and its family's code, which may come in either order. */
  startRun() {
    if (this.run) return;
    const { code, variant, you, room } = this.race;
    const [family, game] = [familyOf(variant), gameNamed(variant)];
    if (!you || !game || family?.kind !== you.board.kind) return;
    this.run = new Run(you, family, game.fits, room.undo, (move) => connection.send(move), code);
    if (this.race.phase === "finished") this.#catchUp(you);
    if (!this.isInPlay) this.run.confirmDone();
  }

  /** @param {Wire.SeatProgress} news */
  progress(news) {
    takeProgress(this.next ?? this.race, news, this.run ? this.seat : undefined);
  }

  /** @param {Wire.Moved} moved @returns {boolean} whether the run was waiting for it */
  moved(moved) {
    const { run, seat, race } = this;
    if (!run?.acknowledge(moved) || !seat) return false;
    takeOwnMove(race, seat, moved);
    return true;
  }

  /** Take back a move that the server refused. @param {number} n @param {Wire.Error} error */
  refused(n, error) {
    const shown = this.run?.n ?? 0;
    if (!this.run?.refuse(n)) return;
    if (error.code === "race_over") this.voided += shown - this.run.n;
    else notices.show(IN_NOTATION.includes(error.code) ? UNPLAYED : error.message);
  }

  /** @param {Wire.Finished} result */
  finished(result) {
    if (result.code !== this.race.code) return;
    this.result = result;
    for (const seat of this.race.players) delete seat.rating; // the standings have the new one
  }

  /** @param {Wire.RematchOffered} offer */
  offered(offer) {
    this.offer = offer;
    this.race.rematch = offer.code;
  }

  /** @param {Wire.Hinted} hint */
  hinted(hint) {
    if (!this.run) return;
    if (hint.move) this.run.you.aided = true;
    if (hint.n === this.run.n) this.hint = hint;
  }
}
