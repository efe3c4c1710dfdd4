/** This tab's stay in a race or in the queue, kept in step with the server across reconnections. */
import { notices } from "../app/notices.js";
import { Observable } from "../app/observable.js";
import { recall, remember } from "../app/storage.js";
import { families, familyOf } from "../games/registry.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameNamed } from "../net/games.js";
import { bestAfter } from "./ranking.js";
import { Run } from "./run.js";

/** @typedef {Wire.Snapshot} Race */

const REACTION_MS = 3500;
/** Refusals that the screen which asked shows in its own way, or that need no word. */
const UNANNOUNCED = ["leave", "assess", "analyse", "follow", "rename", "ping"];
/** News of a seat's status leaves out those of these that no longer hold. */
const NO_STATE = { through: undefined, through_ms: undefined, gone_at: undefined };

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
  /** The latest reaction of each player, while it shows. @type {Map<string, {reaction: string}>} */
  reactions = new Map();
  /** Whether this is a room of bots, in which the player is made ready without being asked. */
  readying = false;

  /** What to send on connecting: first the way in, later the way back. @type {Wire.Request} */
  #request;
  #entering = true;
  #stops;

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
        this.changed();
      });
    this.#stops = [
      on("online", () => this.#enter(this.#request)),
      on("dropped", () => this.run?.disconnect()),
      on("snapshot", (race) => this.#snapshot(race)),
      on("progress", ({ players }) => players.forEach((news) => this.#progress(news))),
      on("moved", (moved) => this.#moved(moved)),
      on("finished", (result) => result.code === this.race?.code && (this.result = result)),
      on("queued", (queue) => this.#queued(queue)),
      on("bot_offered", () => this.queue && (this.queue.botOffered = true)),
      on("rematch_offered", ({ code }) => this.race && (this.race.rematch = code)),
      on("watchers", ({ count }) => this.race && (this.race.watchers = count)),
      on("hinted", (hint) => this.#hinted(hint)),
      on("reacted", (reacted) => this.#reacted(reacted)),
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
    return this.race?.phase === "racing" && (this.seat?.status ?? "playing") === "playing";
  }

  get #elapsed() {
    return serverNow() - (this.race?.start ?? 0);
  }

  /** @param {string} move */
  play(move) {
    if (!this.playing || !this.run?.play(move)) return;
    this.hint = null;
    this.changed();
  }

  /** Walking away never gives up a race that has begun: the front page leads back to it. */
  close() {
    for (const stop of this.#stops) stop();
    const begun = this.race?.phase === "countdown" || this.race?.phase === "racing";
    if (!this.problem) connection.send({ type: "leave", keep_seat: begun });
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
    const { code, you, role } = race;
    if (code !== this.race?.code) {
      this.run = this.result = this.hint = null;
      this.readying = "bots" in this.#request;
    }
    if (race.phase !== "lobby") this.readying = false;
    this.race = race;
    this.queue = null;
    this.fallback = undefined;
    this.#entering = false;
    this.#request =
      role === "player" ? { type: "join", code, resume: true } : { type: "watch", code };
    if (this.readying && !this.seat?.ready) connection.send({ type: "ready" });
    if (race.phase === "finished") this.run?.stop();
    if (you && this.run) this.run.resume(you);
    this.#startRun();
    this.#bookmark();
  }

  /** A run needs its cards and its family's code, which may come in either order. */
  #startRun() {
    if (this.run || !this.race) return;
    const { variant, you, room } = this.race;
    const [family, game] = [familyOf(variant), gameNamed(variant)];
    if (!you || !game || family?.kind !== you.board.kind) return;
    this.run = new Run(you, family, game.fits, room.undo, (move) => connection.send(move));
  }

  /** @param {Wire.SeatProgress} news */
  #progress(news) {
    const seat = this.race?.players.find(({ id }) => id === news.id);
    if (!seat || !this.race) return;
    if (this.race.role === "spectator" && news.progress !== seat.progress) {
      const ms = news.ms ?? this.#elapsed;
      seat.timeline = [...(seat.timeline ?? []), [ms, news.progress]];
    }
    // Our own progress comes with each acknowledgement, which can be ahead of this news.
    const own = seat === this.seat && this.run && { progress: seat.progress };
    Object.assign(seat, news.status && NO_STATE, news, own, bestAfter(seat, news));
    if (own && news.status) this.#bookmark();
  }

  /** @param {Wire.Moved} moved */
  #moved(moved) {
    const { run, seat, race } = this;
    if (!run?.acknowledge(moved) || !seat || !race) return;
    const { progress, best_ms: ms } = moved;
    Object.assign(seat, { progress }, bestAfter(seat, { progress, ms: ms ?? this.#elapsed }));
    if (moved.progress === race.goal) seat.status = "won";
    // A repeat carries no change, so only a snapshot can say what it did.
    if (moved.repeat) this.#enter(this.#request);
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
    this.run.you.aided = true;
    if (hint.n === this.run.n) this.hint = hint;
  }

  /** @param {Wire.Reacted} reacted */
  #reacted(reacted) {
    this.reactions.set(reacted.id, reacted);
    setTimeout(() => {
      if (this.reactions.get(reacted.id) === reacted) this.reactions.delete(reacted.id);
      this.changed();
    }, REACTION_MS);
  }

  /** @param {Wire.Left} left */
  #left({ code, reason, message }) {
    if (reason === "no_show") notices.show(message);
    else if (reason !== "left" && (code ?? undefined) === this.race?.code) {
      this.problem = { code: reason, message };
    }
  }

  /** @param {Wire.Error} error */
  #error(error) {
    if (error.n != null) {
      if (this.run?.refuse(error.n)) notices.show(error.message);
    } else if (this.#entering && error.request === this.#request.type) {
      if ("code" in this.#request) forgetUnfinished(this.#request.code);
      if (this.fallback) this.#enter(this.fallback);
      else this.problem = error;
      this.fallback = undefined;
    } else if (!UNANNOUNCED.includes(error.request ?? "")) notices.show(error.message);
  }

  /** Note a game in progress, for the front page. */
  #bookmark() {
    if (this.race?.role !== "player") return;
    const { code, variant, deadline } = this.race;
    if (this.playing) remember("unfinished", { code, variant, deadline });
    else forgetUnfinished(code);
  }
}

/** @param {string} code */
function forgetUnfinished(code) {
  if (recall("unfinished", { code: "" }).code === code) remember("unfinished", null);
}
