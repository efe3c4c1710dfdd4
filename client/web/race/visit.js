/** This tab's stay in a race or in the queue, kept in step with the server across reconnections. */
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { Observable } from "../app/observable.js";
import { clockTime } from "../app/words.js";
import { families, familyOf } from "../games/registry.js";
import { connection } from "../net/connection.js";
import { InRace } from "./in-race.js";
import { Reactions } from "./reactions.js";

/**
 * @typedef {Wire.Snapshot} Race
 * @typedef {{kind: "entering"}} Entering
 * @typedef {{kind: "queued", variant: string, since: number, botOffered?: boolean, firstOffered?: boolean}} Queued
 * @typedef {{kind: "offered", offer: Wire.RunOffered}} Offered
 * @typedef {{kind: "ended", problem: Wire.Problem, lastRace: Race | null}} Ended
 * @typedef {Entering | Queued | Offered | InRace | Ended} State
 */

/** Refusals that the screen which asked shows in its own way, or that need no word. */
const UNANNOUNCED = [
  "leave",
  "assess",
  "analyse",
  "follow",
  "rename",
  "ping",
  "list_unfinished",
  "list_friends",
  "open_inbox",
  "mark_read",
  "show_relation",
];

export class Visit extends Observable {
  /** @type {State} */
  state = { kind: "entering" };
  /** The tournament, which lasts while the state goes from one round's race to the next.
   * @type {Wire.Tournament | null} */
  tournament = null;
  reactions = new Reactions();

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
        const { inRace } = this;
        if (inRace?.run?.isStopping && !inRace.isInPlay) inRace.run.confirmDone();
        this.changed();
      });
    const page = new AbortController();
    addEventListener("pagehide", () => this.#hide(page.signal), { signal: page.signal });
    this.#stops = [
      () => page.abort(),
      on("online", () => this.#enter(this.#request)),
      on("dropped", () => this.inRace?.run?.disconnect()),
      on("snapshot", (race) => this.#snapshot(race)),
      on("progress", ({ players }) => players.forEach((news) => this.inRace?.progress(news))),
      on("moved", (moved) => {
        // A repeat carries no change, so only a snapshot can say what it did.
        if (this.inRace?.moved(moved) && moved.repeat) this.#enter(this.#request);
      }),
      on("finished", (result) => this.inRace?.finished(result)),
      on("queued", (queue) => this.#queued(queue)),
      on("bot_offered", () => this.state.kind === "queued" && (this.state.botOffered = true)),
      on(
        "go_first_offered",
        () => this.state.kind === "queued" && (this.state.firstOffered = true),
      ),
      on("run_offered", (offer) => (this.state = { kind: "offered", offer })),
      on("rematch_offered", (offer) => this.inRace?.offered(offer)),
      on("rematch_withdrawn", ({ code }) => {
        if (this.inRace?.race.rematch === code) delete this.inRace.race.rematch;
      }),
      on("tournament", (tournament) => this.#tournament(tournament)),
      on("watchers", ({ count }) => this.inRace && (this.inRace.race.watchers = count)),
      on("hinted", (hint) => this.inRace?.hinted(hint)),
      on("reacted", (reacted) => this.reactions.show(reacted, () => this.changed())),
      on("left", (left) => this.#left(left)),
      on("error", (error) => this.#error(error)),
      families.observe(() => {
        this.inRace?.startRun();
        if (this.inRace) this.changed();
      }),
    ];
    this.#enter(entry);
  }

  /** The state, if the visit is in a race. */
  get inRace() {
    return this.state.kind === "race" ? this.state : null;
  }

  /** Why the visit could not begin, or has ended. */
  get problem() {
    return this.state.kind === "ended" ? this.state.problem : null;
  }

  /** Start the countdown against the run that is on offer. @param {Wire.RunOffered} offer */
  accept({ code }) {
    this.fallback = undefined;
    // Offline it is not kept for later: a clock must not start while the player looks away.
    if (connection.isOpen) this.#enter({ type: "join", code });
    else connection.ask({ type: "join", code });
  }

  /** Walking away never gives up a race that has begun: the front page leads back to it.
   * A seat in a lobby is given up by going to the front page, but outlasts a look at the settings.
   * A challenge stands until it is withdrawn. */
  close() {
    for (const stop of this.#stops) stop();
    if (this.problem) return;
    const { race, next } = this.inRace ?? {};
    const begun = race?.phase === "countdown" || race?.phase === "racing";
    const waiting = race?.room.kind === "room" && (next ?? race).phase === "lobby";
    const entered = Boolean(this.tournament) || this.#request.type === "enter";
    const challenges = race?.room.challenged && race.players.length === 1;
    const kept = begun || entered || (waiting && Boolean(challenges || location.pathname !== "/"));
    const staysToWatch = location.pathname === `/watch/${race?.code}`;
    if (!staysToWatch) connection.send({ type: "leave", keep_seat: kept });
  }

  /** Tell rivals that the page is going, or they would take it for a dropped line.
   * Back may bring it out of the browser's cache again. @param {AbortSignal} signal */
  #hide(signal) {
    const { race, seat, run } = this.inRace ?? {};
    if (this.tournament || !seat || race?.phase !== "racing") return;
    connection.send({ type: "leave", keep_seat: true });
    run?.disconnect();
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
    const { code, role, phase, match } = race;
    this.#tellOf(race.outage, phase === "racing" && Boolean(race.deadline));
    this.fallback = undefined;
    this.#entering = false;
    const withBots = "bots" in this.#request;
    if (!this.tournament && this.#request.type !== "enter") {
      this.#request =
        role === "player" ? { type: "join", code, resume: true } : { type: "watch", code };
    }
    const next = phase === "lobby" && match?.previous ? race : null;
    const last = this.inRace;
    const isBreak = next && last?.result && match?.previous === last.race.code;
    const state =
      last && (isBreak || last.race.code === code) ? last : new InRace(this, race, withBots);
    this.state = state;
    state.next = next;
    if (!isBreak) state.update(race);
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

  /** @param {Wire.Tournament} tournament */
  #tournament(tournament) {
    this.#tellOf(tournament.outage, tournament.phase === "round");
    this.tournament = tournament;
    this.#entering = false;
    if (this.#request.type === "enter") this.#request = { ...this.#request, resume: true };
  }

  /** @param {Wire.Queued} queue */
  #queued({ variant, since }) {
    this.state = { kind: "queued", variant, since };
    this.#request = { type: "queue", variant };
  }

  /** @param {Wire.Problem} problem */
  #end(problem) {
    this.state = { kind: "ended", problem, lastRace: this.inRace?.race ?? null };
  }

  /** @param {Wire.Left} left */
  #left({ code, reason, message }) {
    const { race, next, run, seat } = this.inRace ?? {};
    const here = [(next ?? race)?.code, this.tournament?.code ?? ""];
    if (reason === "left" && run?.isStopping && seat) seat.status = "done";
    if (reason === "no_show") notices.show(message);
    else if (reason !== "left" && here.includes(code ?? undefined)) {
      this.#end({ code: reason, message });
    }
  }

  /** @param {Wire.Error} error */
  #error(error) {
    if (error.n != null) {
      this.inRace?.refused(error.n, error);
    } else if (this.#entering && error.request === this.#request.type) {
      if (this.fallback) this.#enter(this.fallback);
      else this.#end(error);
      this.fallback = undefined;
    } else if (!UNANNOUNCED.includes(error.request ?? "")) notices.show(error.message);
  }
}
