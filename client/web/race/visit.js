/** This tab's stay in a race or in the queue, kept in step with the server across reconnections. */
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { Observable } from "../app/observable.js";
import { clockTime } from "../app/words.js";
import { families, familyOf } from "../games/registry.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameNamed } from "../net/games.js";
import { Reactions } from "./reactions.js";
import { Run } from "./run.js";
import { takeOwnMove, takeProgress } from "./seat-news.js";

/** @typedef {Wire.Snapshot} Race */

/** Refusals that the screen which asked shows in its own way, or that need no word. */
const UNANNOUNCED = ["leave", "assess", "analyse", "follow", "rename", "ping", "list_unfinished"];
// The server's sentences for these are for programmers.
const IN_NOTATION = ["illegal_move", "out_of_order", "move_conflict"];
const UNPLAYED = t("That move could not be played.");

export class Visit extends Observable {
  /** @type {Race | null} */
  race = null;
  /** @type {Run | null} */
  run = null;
  /** @type {Wire.Finished | null} */
  result = null;
  /** @type {{variant: string, since: number, botOffered?: boolean} | null} */
  queue = null;
  /** Why the visit could not begin, or has ended. @type {Wire.Problem | null} */
  problem = null;
  /** @type {Wire.Hinted | null} */
  hint = null;
  reactions = new Reactions();
  /** A match's next race during the break, while the last stays on show. @type {Race | null} */
  next = null;
  /** The latest offer of a rematch, which stands while the race has `rematch`.
   * @type {Wire.RematchOffered | null} */
  offer = null;
  /** @type {Wire.Tournament | null} */
  tournament = null;
  /** How many moves were shown, but reached the server after the race had ended. */
  voided = 0;
  /** Whether this is a room of bots, in which the player is made ready without being asked. */
  readying = false;

  /** What to send on connecting: first the way in, later the way back. @type {Wire.Request} */
  #request;
  #entering = true;
  #stops;
  #lastOutage = 0;

  /** @param {Wire.Request} entry @param {Wire.Request} [fallback] tried if the entry is refused */
  constructor(entry, fallback) {
    super();
    this.#request = entry;
    this.fallback = fallback;
    /** @type {typeof connection.on} */
    const on = (type, listener) =>
      connection.on(type, (reply) => {
        if (this.problem) return;
        listener(reply);
        if (this.run?.isStopping && !this.#isInPlay) this.run.confirmDone();
        this.changed();
      });
    const page = new AbortController();
    addEventListener("pagehide", () => this.#hide(page.signal), { signal: page.signal });
    this.#stops = [
      () => page.abort(),
      on("online", () => this.#enter(this.#request)),
      on("dropped", () => this.run?.disconnect()),
      on("snapshot", (race) => this.#snapshot(race)),
      on("progress", ({ players }) => players.forEach((news) => this.#progress(news))),
      on("moved", (moved) => this.#moved(moved)),
      on("finished", (result) => this.#finished(result)),
      on("queued", (queue) => this.#queued(queue)),
      on("bot_offered", () => this.queue && (this.queue.botOffered = true)),
      on("rematch_offered", (offer) => this.#offered(offer)),
      on(
        "rematch_withdrawn",
        ({ code }) => this.race?.rematch === code && delete this.race.rematch,
      ),
      on("tournament", (tournament) => this.#tournament(tournament)),
      on("watchers", ({ count }) => this.race && (this.race.watchers = count)),
      on("hinted", (hint) => this.#hinted(hint)),
      on("reacted", (reacted) => this.reactions.show(reacted, () => this.changed())),
      on("left", (left) => this.#left(left)),
      on("error", (error) => this.#error(error)),
      families.observe(() => {
        this.#startRun();
        if (this.race) this.changed();
      }),
    ];
    this.#enter(entry);
  }

  /** The player's own seat. */
  get seat() {
    if (this.race?.role !== "player") return undefined;
    return this.race.players.find(({ id }) => id === connection.player?.id);
  }

  get playing() {
    return this.#isInPlay && !this.run?.isStopping;
  }

  /** As far as the server knows. */
  get #isInPlay() {
    return this.race?.phase === "racing" && (this.seat?.status ?? "playing") === "playing";
  }

  /** By this page's reckoning, for the server may be out of reach. */
  get outOfTime() {
    return serverNow() >= (this.race?.deadline ?? Infinity);
  }

  /** @param {string} move */
  play(move) {
    if (!this.playing || this.outOfTime || !this.run?.play(move)) return;
    this.hint = null;
    this.changed();
  }

  /** Walking away never gives up a race that has begun: the front page leads back to it.
   * A seat in a lobby is given up by going to the front page, but outlasts a look at the settings. */
  close() {
    for (const stop of this.#stops) stop();
    const begun = this.race?.phase === "countdown" || this.race?.phase === "racing";
    const waiting = this.race?.room.kind === "room" && (this.next ?? this.race).phase === "lobby";
    const entered = Boolean(this.tournament) || this.#request.type === "enter";
    const kept = begun || entered || (waiting && location.pathname !== "/");
    const staysToWatch = location.pathname === `/watch/${this.race?.code}`;
    if (!this.problem && !staysToWatch) connection.send({ type: "leave", keep_seat: kept });
  }

  /** Tell rivals that the page is going, or they would take it for a dropped line.
   * Back may bring it out of the browser's cache again. @param {AbortSignal} signal */
  #hide(signal) {
    if (this.problem || this.tournament || !this.seat || this.race?.phase !== "racing") return;
    connection.send({ type: "leave", keep_seat: true });
    this.run?.disconnect();
    addEventListener("pageshow", () => this.#enter(this.#request), { once: true, signal });
  }

  /** @param {Wire.Request} request */
  #enter(request) {
    this.#request = request;
    this.#entering = true;
    if ("variant" in request && request.variant) familyOf(request.variant); // fetched meanwhile
    connection.send(request);
  }

  /** @param {Race} race */
  #snapshot(race) {
    const { code, you, role, phase, match } = race;
    this.#tellOf(race.outage, phase === "racing" && Boolean(race.deadline));
    this.queue = null;
    this.fallback = undefined;
    this.#entering = false;
    const withBots = "bots" in this.#request;
    if (!this.tournament && this.#request.type !== "enter") {
      this.#request =
        role === "player" ? { type: "join", code, resume: true } : { type: "watch", code };
    }
    this.next = phase === "lobby" && match?.previous ? race : null;
    if (this.next && this.result && match?.previous === this.race?.code) return;
    if (code !== this.race?.code) {
      this.run = this.result = this.hint = this.offer = null;
      this.voided = 0;
      this.readying = withBots;
    }
    if (phase !== "lobby") this.readying = false;
    this.race = race;
    if (this.readying && !this.seat?.ready) connection.send({ type: "ready" });
    if (this.run) this.#catchUp(you);
    else this.#startRun();
  }

  /** @param {Wire.Outage | null | undefined} outage @param {boolean} extended */
  #tellOf(outage, extended) {
    if (!outage || outage.end <= this.#lastOutage) return;
    this.#lastOutage = outage.end;
    const time = clockTime(outage.end - outage.start);
    notices.show(
      extended
        ? t("The server was down for {time}. The time limit was extended by as much.", { time })
        : t("The server was down for {time}. Everyone gets a moment to come back.", { time }),
    );
  }

  /** @param {Race["you"]} you */
  #catchUp(you) {
    if (!this.run || !you) return;
    if (this.race?.phase === "finished") {
      this.voided += Math.max(0, this.run.n - you.n);
      this.run.stop();
    }
    this.run.resume(you);
  }

  /** A run needs its cards and its family's code, which may come in either order. */
  #startRun() {
    if (this.run || !this.race) return;
    const { code, variant, you, room } = this.race;
    const [family, game] = [familyOf(variant), gameNamed(variant)];
    if (!you || !game || family?.kind !== you.board.kind) return;
    this.run = new Run(you, family, game.fits, room.undo, (move) => connection.send(move), code);
    if (this.race.phase === "finished") this.#catchUp(you);
    if (!this.#isInPlay) this.run.confirmDone();
  }

  /** @param {Wire.SeatProgress} news */
  #progress(news) {
    const race = this.next ?? this.race;
    if (race) takeProgress(race, news, this.run ? this.seat : undefined);
  }

  /** @param {Wire.Moved} moved */
  #moved(moved) {
    const { run, seat, race } = this;
    if (!run?.acknowledge(moved) || !seat || !race) return;
    takeOwnMove(race, seat, moved);
    // A repeat carries no change, so only a snapshot can say what it did.
    if (moved.repeat) this.#enter(this.#request);
  }

  /** @param {Wire.Finished} result */
  #finished(result) {
    if (result.code !== this.race?.code) return;
    this.result = result;
    for (const seat of this.race.players) delete seat.rating; // the standings have the new one
  }

  /** @param {Wire.RematchOffered} offer */
  #offered(offer) {
    this.offer = offer;
    if (this.race) this.race.rematch = offer.code;
  }

  /** @param {Wire.Tournament} tournament */
  #tournament(tournament) {
    this.#tellOf(tournament.outage, tournament.phase === "round");
    this.tournament = tournament;
    this.#entering = false;
    if (this.#request.type === "enter") this.#request = { ...this.#request, resume: true };
  }

  /** @param {Wire.Queued} queue */
  #queued(queue) {
    this.race = this.run = null;
    this.queue = queue;
    this.#request = { type: "queue", variant: queue.variant };
  }

  /** @param {Wire.Hinted} hint */
  #hinted(hint) {
    if (!this.run) return;
    if (hint.move) this.run.you.aided = true;
    if (hint.n === this.run.n) this.hint = hint;
  }

  /** @param {Wire.Left} left */
  #left({ code, reason, message }) {
    const here = [(this.next ?? this.race)?.code, this.tournament?.code ?? ""];
    if (reason === "left" && this.run?.isStopping && this.seat) this.seat.status = "done";
    if (reason === "no_show") notices.show(message);
    else if (reason !== "left" && here.includes(code ?? undefined)) {
      this.problem = { code: reason, message };
    }
  }

  /** @param {Wire.Error} error */
  #error(error) {
    if (error.n != null) {
      const shown = this.run?.n ?? 0;
      if (!this.run?.refuse(error.n)) return;
      if (error.code === "race_over") this.voided += shown - this.run.n;
      else notices.show(IN_NOTATION.includes(error.code) ? UNPLAYED : error.message);
    } else if (this.#entering && error.request === this.#request.type) {
      if (this.fallback) this.#enter(this.fallback);
      else this.problem = error;
      this.fallback = undefined;
    } else if (!UNANNOUNCED.includes(error.request ?? "")) notices.show(error.message);
  }
}
