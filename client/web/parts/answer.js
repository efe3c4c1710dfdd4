/** Requests that have one answer, as promises. */
import { useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection } from "../net/connection.js";

const OFFLINE = { code: "unreachable", message: t("Not connected. Try again in a moment.") };
const DROPPED = {
  code: "unreachable",
  message: t("The connection dropped. Try again in a moment."),
};

/** @template {keyof Wire.Replies} T @param {Wire.Request} request @param {T} type the answer's
 * @returns {Promise<import("../net/api.js").Answer<Wire.Replies[T]>>} */
export async function answerTo(request, type) {
  if (!connection.isOpen) return { problem: OFFLINE };
  /** A snapshot or a tournament has no id, and comes just before the `ok` that has.
   * @type {Wire.Replies[T] | undefined} */
  let data;
  const stop = connection.on(type, (news) => (data = /** @type {Wire.Replies[T]} */ (news)));
  const reply = await connection.call(request);
  stop();
  if (!reply) return { problem: DROPPED };
  return reply.type === "error" ? { problem: reply } : { data };
}

/** For a form: `act` sends a request and `attempt` does any work, one at a time,
 * and `refusal` says why the last one failed. */
export function useAction() {
  const busy = useRef(false);
  const [message, setMessage] = useState("");
  /** @template T @param {() => Promise<import("../net/api.js").Answer<T>>} work */
  async function attempt(work) {
    if (busy.current) return undefined;
    busy.current = true;
    const { data, problem } = await work();
    busy.current = false;
    setMessage(problem?.message ?? "");
    return data;
  }
  /** @template {keyof Wire.Replies} T @param {Wire.Request} request @param {T} type */
  const act = (request, type) => attempt(() => answerTo(request, type));
  return { act, attempt, refusal: message && html`<p class="bad" role="alert">${message}</p>` };
}
