/** This browser's subscription to notifications, which belongs to the player who turned it on. */
import { locale, t } from "../app/language.js";
import { Observable } from "../app/observable.js";
import { recall, remember } from "../app/storage.js";
import { connection } from "../net/connection.js";
import { answerTo } from "../parts/answer.js";

/** @typedef {{player: string, hour: number | null}} Choice `hour` is the streak's reminder's */

const FAILED = t("This browser could not turn notifications on.");
export const BLOCKED = t("Notifications are blocked in this browser’s settings for the site.");

const stored = () => recall("notifications", /** @type {Choice | null} */ (null));

class Push extends Observable {
  isPossible =
    ["PushManager", "Notification"].every((it) => it in window) && !!navigator.serviceWorker;
  /** Safari on an iPhone or iPad, which notifies only for an app on the Home Screen. */
  needsHomeScreen = !this.isPossible && "standalone" in navigator && !navigator.standalone;
  /** Changes are made in turn, so that the last one stands. @type {Promise<unknown>} */
  #turn = Promise.resolve();

  get isBlocked() {
    return this.isPossible && Notification.permission === "denied";
  }

  /** Null while notifications are off. */
  get choice() {
    const choice = stored();
    const isAllowed = this.isPossible && Notification.permission === "granted";
    return isAllowed && choice?.player === connection.player?.id ? choice : null;
  }

  /** Call this only from a tap. @param {number | null} hour @returns {Promise<string>} what went wrong */
  async turnOn(hour) {
    const permission = await Notification.requestPermission();
    return this.#inTurn(async () => {
      if (permission === "granted") return subscribe(hour);
      return permission === "denied" ? BLOCKED : "";
    });
  }

  turnOff() {
    return this.#inTurn(end);
  }

  /** Bring the server up to date: the language, the time zone or the endpoint may have changed. */
  renew() {
    return this.#inTurn(() => (this.choice ? subscribe(this.choice.hour) : end()));
  }

  /** @param {() => Promise<string>} change */
  #inTurn(change) {
    const done = this.#turn.then(change).catch(() => FAILED);
    this.#turn = done.then(() => this.changed());
    return done;
  }
}

export const push = new Push();

/** @param {number | null} hour @returns {Promise<string>} what went wrong */
async function subscribe(hour) {
  const player = connection.player?.id;
  const { data, problem } = await answerTo({ type: "show_push_key" }, "push_key");
  if (!data) return problem?.message ?? FAILED;
  const { pushManager } = await navigator.serviceWorker.ready;
  // A browser takes no second key, as after a move to a new store, until it gives up the first.
  if (recall("pushKey", data.key) !== data.key) await unsubscribe();
  remember("pushKey", data.key);
  const options = { userVisibleOnly: true, applicationServerKey: data.key };
  const { endpoint = "", keys = {} } = (await pushManager.subscribe(options)).toJSON();
  if (player !== connection.player?.id) return FAILED;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const { p256dh, auth } = keys;
  const about = { language: locale, time_zone: timeZone, hour };
  const answer = await answerTo({ type: "subscribe_push", endpoint, p256dh, auth, ...about }, "ok");
  if (!answer.problem) remember("notifications", { player, hour });
  return answer.problem?.message ?? "";
}

async function unsubscribe() {
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** It works offline too: the push service then tells the server that the subscription is gone. */
async function end() {
  if (!stored()) return "";
  remember("notifications", null);
  await Promise.allSettled([connection.call({ type: "unsubscribe_push" }), unsubscribe()]);
  return "";
}
