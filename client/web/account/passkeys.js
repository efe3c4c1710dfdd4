/** Makes and uses passkeys: the server's options go to the browser, and its answer goes back. */
import { DEVICE } from "../app/device.js";
import { t } from "../app/language.js";
import { answerTo } from "../parts/answer.js";

/** @template T @typedef {import("../net/api.js").Answer<T>} Answer */

/** Browsers keep passkeys from plain HTTP, and from sites that have only a number for a name. */
export const canUsePasskeys =
  "PublicKeyCredential" in window && isSecureContext && !/^[\d.]+$|^\[/.test(location.hostname);

/** @type {Record<string, string>} */
const FAILURES = {
  NotAllowedError: t("No passkey was used: it was cancelled, or this device has none to offer."),
  InvalidStateError: t("This device already has a passkey for your player."),
};

/** @returns {Promise<Answer<Wire.Credentials>>} */
export async function addPasskey() {
  const { data: credential, problem } = await ceremony("add", (options) => {
    for (const each of [options.user, ...options.excludeCredentials]) each.id = bytes(each.id);
    return navigator.credentials.create({ publicKey: options });
  });
  return credential ? answerTo({ type: "add_passkey", credential }, "credentials") : { problem };
}

/** @returns {Promise<Answer<Wire.SignedIn>>} */
export async function presentPasskey() {
  const { data: credential, problem } = await ceremony("use", (publicKey) =>
    navigator.credentials.get({ publicKey }),
  );
  if (!credential) return { problem };
  return answerTo({ type: "use_passkey", credential, device: DEVICE }, "signed_in");
}

/** @param {"add" | "use"} purpose @param {(options: any) => Promise<any>} askBrowser
 * @returns {Promise<Answer<string>>} */
async function ceremony(purpose, askBrowser) {
  const { data, problem } = await answerTo({ type: "begin_passkey", purpose }, "passkey_options");
  if (!data) return { problem };
  const options = JSON.parse(data.options);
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
