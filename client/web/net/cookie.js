/**
 * Has the server keep this browser's player in a cookie, which outlasts what scripts store.
 *
 * A token is in storage only on its way there: from its welcome until the cookie is seen to work.
 */
import { recall, remember } from "../app/storage.js";

const PATIENCE_MS = 10_000;

/** The token that is on its way into the cookie, if any. It comes before the cookie's. */
export const pendingToken = () => recall("token", "");

/** Renews the cookie, or ends it if its token is no good any more.
 * @returns {Promise<string>} its player's id, or "" if there is none now */
export const renewCookie = () => inTurn(() => post());

/** @param {string} token @param {string} id its player's */
export const moveToCookie = (token, id) =>
  inTurn(async () => {
    if (pendingToken() !== token) return;
    await post({ Authorization: `Bearer ${token}` });
    if ((await post()) === id && pendingToken() === token) remember("token", null);
  });

/** @param {Record<string, string>} [headers] */
async function post(headers) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  // Under the page's own referrer policy, some browsers would withhold the Origin header.
  const referrerPolicy = "strict-origin";
  const response = await fetch("/cookie", { method: "POST", headers, signal, referrerPolicy });
  if (!response.ok) throw new Error(`/cookie answered ${response.status}`);
  return response.text();
}

/** One tab's renewal must not undo another's switch. Plain HTTP has no locks.
 * @template T @param {() => Promise<T>} work @returns {Promise<T>} */
const inTurn = async (work) => (navigator.locks ? navigator.locks.request("cookie", work) : work());
