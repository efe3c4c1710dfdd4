/** Makes and uses passkeys: the server's options go to the browser, and its answer goes back. */
import { useEffect, useRef } from "preact/hooks";
import { DEVICE } from "../app/device.js";
import { t } from "../app/language.js";
import { useReply } from "../net/connection.js";
import { answerTo } from "../parts/answer.js";

/** @template T @typedef {import("../net/api.js").Answer<T>} Answer */
/** @typedef {{latest: Promise<Answer<Wire.PasskeyOptions>>, ready?: Wire.PasskeyOptions, at: number, inUse?: boolean}} Held */

/** A challenge lasts five minutes, most of which should be left for the prompt. */
const RENEW_MS = 60_000;

/** Browsers keep passkeys from plain HTTP, and from sites that have only a number for a name. */
export const canUsePasskeys =
  "PublicKeyCredential" in window && isSecureContext && !/^[\d.]+$|^\[/.test(location.hostname);

/** @type {Record<string, string>} */
const FAILURES = {
  NotAllowedError: t("No passkey was used: it was cancelled, or this device has none to offer."),
  InvalidStateError: t("This device already has a passkey for your player."),
};

/** Gives what a tap calls to add a passkey.
 * @param {string} subject changes with the player's name and passkeys, which the options hold
 * @returns {() => Promise<Answer<Wire.Credentials>>} */
export function useAddPasskey(subject) {
  return useOptions("add", subject, async (options) => {
    const { data: credential, problem } = await browsersAnswer(options, (publicKey) => {
      for (const each of [publicKey.user, ...publicKey.excludeCredentials])
        each.id = bytes(each.id);
      return navigator.credentials.create({ publicKey });
    });
    return credential ? answerTo({ type: "add_passkey", credential }, "credentials") : { problem };
  });
}

/** Gives what a tap calls to sign in with a passkey.
 * @returns {() => Promise<Answer<Wire.SignedIn>>} */
export function usePresentPasskey() {
  return useOptions("use", "", async (options) => {
    const { data: credential, problem } = await browsersAnswer(options, (publicKey) =>
      navigator.credentials.get({ publicKey }),
    );
    if (!credential) return { problem };
    return answerTo({ type: "use_passkey", credential, device: DEVICE }, "signed_in");
  });
}

/** Fetches the server's options ahead of the tap, and gives a function that runs `work` on them.
 * Safari before 17.4 shows its prompt only within a tap, which is over before a socket can reply.
 * @template T @param {"add" | "use"} purpose @param {string} subject
 * @param {(options: string) => Promise<Answer<T>>} work @returns {() => Promise<Answer<T>>} */
function useOptions(purpose, subject, work) {
  const held = useRef(/** @type {Held} */ ({ latest: Promise.resolve({}), at: 0 })).current;
  function renew() {
    // The server keeps only its last challenge, which an open prompt is about to answer.
    if (!canUsePasskeys || held.inUse) return;
    const ask = () => answerTo({ type: "begin_passkey", purpose }, "passkey_options");
    const latest = held.latest.then(ask);
    Object.assign(held, { latest, ready: undefined, at: Date.now() });
    latest.then(({ data }) => held.latest === latest && (held.ready = data));
  }
  useReply("online", renew);
  useEffect(() => {
    renew();
    const timer = setInterval(renew, RENEW_MS);
    return () => clearInterval(timer);
  }, [subject]);
  return async () => {
    if (!held.ready || Date.now() - held.at > 2 * RENEW_MS) renew(); // timers stop in a sleep
    held.inUse = true;
    const { data, problem } = held.ready ? { data: held.ready } : await held.latest;
    const answer = data ? await work(data.options) : { problem };
    held.inUse = false;
    renew();
    return answer;
  };
}

/** @param {string} text the server's options @param {(options: any) => Promise<any>} askBrowser
 * @returns {Promise<Answer<string>>} */
async function browsersAnswer(text, askBrowser) {
  const options = JSON.parse(text);
  try {
    const { id, type, response } = await askBrowser({
      ...options,
      challenge: bytes(options.challenge),
    });
    // Not every browser that has passkeys has toJSON for them.
    const parts = [
      "clientDataJSON",
      "attestationObject",
      "authenticatorData",
      "signature",
      "userHandle",
    ]
      .filter((name) => response[name])
      .map((name) => [name, base64url(response[name])]);
    return { data: JSON.stringify({ id, rawId: id, type, response: Object.fromEntries(parts) }) };
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    return { problem: { code: "bad_passkey", message: FAILURES[name] ?? message } };
  }
}

/** @param {string} text in base64url */
const bytes = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));

/** @param {ArrayBuffer} data */
const base64url = (data) =>
  btoa(String.fromCharCode(...new Uint8Array(data)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
