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

/** Whether the request is newer than the protocol being spoken. @param {Wire.Problem} [problem] */
export const isTooNew = (problem) =>
  ["unknown_type", "upgrade_needed"].includes(problem?.code ?? "");

/** @template {keyof Wire.Replies} T @param {Wire.Request} request @param {T} type the answer's
 * @returns {Promise<import("../net/api.js").Answer<Wire.Replies[T]>>} */
export function answerTo(request, type) {
  return new Promise((resolve) => {
    if (!connection.send(request)) return resolve({ problem: OFFLINE });
    const stops = [
      connection.on(type, (data) => settle({ data: /** @type {Wire.Replies[T]} */ (data) })),
      connection.on("dropped", () => settle({ problem: DROPPED })),
      connection.on("error", (problem) => {
        // An older server cannot name a request that it does not know.
        if (problem.request === request.type || problem.code === "unknown_type")
          settle({ problem });
      }),
    ];
    /** @param {import("../net/api.js").Answer<Wire.Replies[T]>} answer */
    function settle(answer) {
      for (const stop of stops) stop();
      resolve(answer);
    }
  });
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
