/** The one socket to the server: it says hello, notices silence, and comes back by itself. */
import { useLayoutEffect } from "preact/hooks";
import { DEVICE } from "../app/device.js";
import { locale, t, worded } from "../app/language.js";
import { notices } from "../app/notices.js";
import { Observable } from "../app/observable.js";
import { isUnsaved, overhear, recall, remember } from "../app/storage.js";
import { SPACE } from "../app/words.js";
import { setServerNow } from "./clock.js";
import { moveToCookie, pendingToken, renewCookie } from "./cookie.js";
import { Pacer } from "./pacer.js";

export const SOCKET_URL = `${location.origin.replace(/^http/, "ws")}/ws`;
export const PROTOCOL = 2;

export const FORGETFUL = t(
  "This browser blocks storage, so it will forget your player when you close or reload the page.",
);

const PING_AFTER_MS = 20_000;
const ANSWER_WITHIN_MS = 10_000;
// The server's judge excuses a long burst of held-up moves only after a reconnection.
const MOVE_ANSWER_WITHIN_MS = 5000;
const ANSWER_ON_WAKING_MS = 3000;
const QUICK_RETRIES = 4;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 10_000;
const STEADY_AFTER_MS = 5000;
const SAME_TIME_MS = 10_000;
/** Refusals after which the server closes the socket. */
const COME_BACK = ["store_unavailable", "server_full"];
// Not kept in sessionStorage, which a duplicated tab would inherit.
const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Whom the browser last played as, in any tab. */
const storedId = () => recall("player", /** @type {Wire.Player | null} */ (null))?.id;

/** @typedef {Wire.Replies & {dropped: {}, online: {}, signed_out: {}}} Events */

class Connection extends Observable {
  /** @type {"connecting" | "online" | "reconnecting"} */
  status = "connecting";
  /** Why the server turned the last attempt away, if it said. */
  refusal = "";
  // The last visit's answers let the page draw before the socket opens.
  player = recall("player", /** @type {Wire.Player | null} */ (null));
  games = recall("games", /** @type {Wire.Game[]} */ ([])).filter((game) => game.family);
  token = "";
  /** The latest, which says what moderation has done to the player. @type {Wire.Welcome | null} */
  welcome = null;
  /** Whether this page had no player to come back to, and was given a guest. */
  isNewGuest = false;
  /** Whether the browser will forget the player when this page closes. */
  isForgetful = false;

  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Pacer | null} */
  #pacer = null;
  #events = new EventTarget();
  #lastRequestId = 0;
  /** The token for this socket's hello. With none, the server looks in the cookie. */
  #presented = "";
  /** The browser's player when this socket was opened. @type {string | undefined} */
  #expected;
  /** Requests that await their answers. @type {Map<number, (reply: Wire.Reply | null) => void>} */
  #calls = new Map();
  #failures = 0;
  #welcomed = Infinity;
  #timer = 0;
  #awaitsMove = false;

  open() {
    this.#close();
    this.#presented = this.token || pendingToken();
    this.#expected = storedId();
    const socket = (this.#socket = new WebSocket(SOCKET_URL));
    socket.onopen = () => this.#hello();
    socket.onmessage = (event) => this.#receive(socket, worded(JSON.parse(event.data)));
    socket.onclose = () => this.#retry();
    this.#after(ANSWER_WITHIN_MS, () => this.#retry());
  }

  /** Whether a request can be sent now. */
  get isOpen() {
    return this.#pacer !== null;
  }

  /** Become another player. @param {string} token */
  become(token) {
    remember("token", token);
    this.#startOver();
    this.open();
  }

  /** This tab's token is no good any more. Another tab may have left the browser one that is.
   * @returns {Promise<boolean>} whether it has, or may have */
  async dropToken() {
    if (pendingToken() === (this.token || this.#presented)) remember("token", null);
    if (!pendingToken() && storedId() === this.player?.id) remember("player", null);
    this.#startOver();
    clearTimeout(this.#timer);
    const id = await renewCookie().catch(() => null);
    const hasPlayer = id !== "" || pendingToken() !== "";
    if (this.#socket) return hasPlayer; // woken meanwhile
    if (id === null) this.#retry();
    else this.open();
    return hasPlayer;
  }

  /** @param {Wire.Request} request @returns {boolean} false while there is no connection */
  send(request) {
    this.#pacer?.send(JSON.stringify(request));
    if (this.#pacer && request.type === "move" && !this.#awaitsMove) {
      this.#after(MOVE_ANSWER_WITHIN_MS, () => this.#retry());
      this.#awaitsMove = true;
    }
    return this.#pacer !== null;
  }

  /** Send a request, and wait for the one reply that echoes its id.
   * @param {Wire.Request} request @returns {Promise<Wire.Reply | null>} null if the connection drops */
  call(request) {
    const request_id = ++this.#lastRequestId;
    return new Promise((resolve) => {
      if (this.send({ ...request, request_id })) this.#calls.set(request_id, resolve);
      else resolve(null);
    });
  }

  /** Send what a player asked for, or say why not. @param {Wire.Request} request */
  ask(request) {
    if (!this.send(request)) notices.show(t("Not connected. Try again in a moment."));
  }

  /** @template {keyof Events} T @param {T} type @param {(reply: Events[T]) => void} listener */
  on(type, listener) {
    const hear = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(type, hear);
    return () => this.#events.removeEventListener(type, hear);
  }

  /** After a sleep, a socket can look open and be dead. */
  wake() {
    if (this.#pacer) this.#ping(ANSWER_ON_WAKING_MS);
    else if (!this.#socket) this.open();
  }

  #startOver() {
    this.#close();
    Object.assign(this, { token: "", welcome: null, status: "connecting" });
    this.changed();
  }

  #hello() {
    const hello = {
      type: "hello",
      protocol: PROTOCOL,
      token: this.#presented || undefined,
      tab: TAB,
      device: DEVICE,
      language: locale,
      looking: !document.hidden,
    };
    this.#socket?.send(JSON.stringify(hello));
  }

  /** @param {WebSocket} socket @param {any} reply */
  #receive(socket, reply) {
    if (typeof reply.now === "number") setServerNow(reply.now);
    const shutOut = !this.#pacer || COME_BACK.includes(reply.code);
    const signedOut = reply.code === "bad_token" && !reply.request;
    if (reply.type === "error" && (shutOut || signedOut)) return this.#turnedAway(reply);
    // Tabs that ask for a guest at the same time all take the first one that was stored.
    if (reply.new_guest && (pendingToken() || (storedId() ?? this.#expected) !== this.#expected))
      return this.open();
    this.#after(PING_AFTER_MS, () => this.#ping(ANSWER_WITHIN_MS));
    if (reply.type === "welcome") this.#welcome(socket, (this.welcome = reply));
    if (reply.type === "snapshot" && reply.you) remember("expires", null);
    this.#emit(reply.type, reply);
    this.#calls.get(reply.request_id)?.(reply);
    this.#calls.delete(reply.request_id);
  }

  /** @param {WebSocket} socket @param {Wire.Welcome} welcome */
  #welcome(
    socket,
    { player, token, games, messages_per_second, message_burst, new_guest, expires },
  ) {
    // A tab that was open before another took a private link must not undo that.
    const isPending = new_guest || pendingToken() === (this.token || this.#presented || null);
    if (isPending) remember("token", token);
    if (isPending || (storedId() ?? player.id) === player.id || !(this.token || this.#presented)) {
      remember("player", player);
      remember("expires", expires ?? null);
    }
    if (new_guest) this.#announceGuest(player.id);
    if (!this.token) this.isNewGuest = Boolean(new_guest);
    if (isPending) this.#keep(token, player.id);
    else if (!this.token) renewCookie().catch(() => {});
    remember("games", games);
    Object.assign(this, { player, token, games, status: "online", refusal: "" });
    if (!this.#pacer) {
      this.#pacer = new Pacer(socket, messages_per_second, message_burst);
      this.#welcomed = Date.now();
      this.#emit("online", {});
    }
    this.changed();
  }

  /** If this fails, the token stays in storage until the next welcome.
   * @param {string} token @param {string} id */
  async #keep(token, id) {
    await moveToCookie(token, id).catch(() => {});
    const isForgetful = pendingToken() === token && isUnsaved("token");
    if (isForgetful === this.isForgetful) return;
    if ((this.isForgetful = isForgetful)) notices.show(FORGETFUL);
    this.changed();
  }

  /** A tab learns late of what another stores, so two can each store a guest. The last one stays.
   * @param {string} id */
  #announceGuest(id) {
    const at = Date.now();
    remember("guest", { id, at });
    overhear("guest", (other) => {
      const isReplaced = this.player?.id === id && (storedId() ?? id) !== id;
      if (isReplaced && Math.abs(other.at - at) < SAME_TIME_MS) location.reload();
    });
  }

  /** @param {Wire.Problem} problem */
  async #turnedAway({ code, message }) {
    if (code === "bad_token") {
      const why = this.#pacer ? message : t("Your player was deleted, or signed out here.");
      // A browser that has kept only its cookie cannot tell that from a visitor's expiry.
      const said = this.player || this.#presented ? [why] : [];
      if (this.token) this.#emit("signed_out", {});
      const expires = recall("expires", 0);
      const hasPlayer = await this.dropToken();
      // A visitor who has expired has lost nothing. Only the server's clock can say if they have.
      if (expires && (await this.#welcomeTime()) >= expires) return;
      if (!hasPlayer) said.push(t("Now you are a new guest."));
      if (said.length) notices.show(said.join(SPACE));
      return;
    }
    this.refusal = message;
    this.#retry();
  }

  /** @returns {Promise<number>} the server's time at the welcome, once there is one */
  #welcomeTime() {
    return new Promise((resolve) => {
      if (this.welcome) return resolve(this.welcome.now);
      const stop = this.on("welcome", ({ now }) => (stop(), resolve(now)));
    });
  }

  /** @param {number} withinMs */
  #ping(withinMs) {
    this.send({ type: "ping" });
    this.#after(withinMs, () => this.#retry());
  }

  #retry() {
    // A server that welcomes and then drops everyone must not be hammered.
    if (Date.now() - this.#welcomed > STEADY_AFTER_MS) this.#failures = 0;
    this.#close();
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#after(longest * (0.25 + 0.75 * Math.random()), () => this.#reopen());
    this.status = "reconnecting";
    this.changed();
  }

  /** Firefox waits longer after each socket that fails, so in a long outage HTTP goes first. */
  async #reopen() {
    const timer = this.#timer;
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const isUp =
      this.#failures <= QUICK_RETRIES ||
      (await fetch("/release", { signal }).catch(() => null))?.ok;
    if (timer !== this.#timer) return; // woken meanwhile
    if (isUp) this.open();
    else this.#retry();
  }

  #close() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = this.#pacer = null;
    this.#welcomed = Infinity;
    for (const resolve of this.#calls.values()) resolve(null);
    this.#calls.clear();
    this.#emit("dropped", {});
  }

  /** There is only ever one thing to wait for. @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#awaitsMove = false;
    this.#timer = setTimeout(action, ms);
  }

  /** @param {string} type @param {unknown} detail */
  #emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

export const connection = new Connection();

addEventListener("online", () => connection.wake());
addEventListener("offline", () => connection.wake());
document.addEventListener("visibilitychange", () => document.hidden || connection.wake());

/** Listen while a component is shown.
 * @template {keyof Events} T @param {T} type @param {(reply: Events[T]) => void} listener */
export function useReply(type, listener) {
  useLayoutEffect(() => connection.on(type, listener));
}

/** Send a request now, when it or its subject changes, and after each reconnection.
 * @param {Wire.Request | null} request @param {string} [subject] */
export function useStandingRequest(request, subject) {
  const send = () => void (request && connection.send(request));
  useReply("online", send);
  useLayoutEffect(send, [JSON.stringify(request), subject]);
}
