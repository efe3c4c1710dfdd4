/** Reads the HTTP API. */
import { useEffect, useState } from "preact/hooks";
import { t, worded } from "../app/language.js";
import { PROTOCOL, useReply } from "./connection.js";

const UNREACHABLE = { code: "unreachable", message: t("The server cannot be reached just now.") };

/** @template T @typedef {{data?: T, problem?: Wire.Problem}} Answer */

/** Without the protocol, the server hides what a protocol 1 client cannot show. @param {string} path */
export const apiUrl = (path) => `/api/${path}${path.includes("?") ? "&" : "?"}protocol=${PROTOCOL}`;

/** @param {string} path @param {RequestInit} [options] @returns {Promise<Answer<any>>} */
export async function get(path, options) {
  try {
    const response = await fetch(apiUrl(path), options);
    const body = await response.json();
    return response.ok ? { data: body } : { problem: worded(body) };
  } catch {
    return { problem: UNREACHABLE };
  }
}

/** Neither data nor a problem means that the answer is on its way.
 * @param {string | null} path @param {number} [refreshMs] @param {string} [token]
 * @returns {Answer<any>} */
export function useApi(path, refreshMs, token) {
  const resource = path?.split("?")[0];
  const [last, setLast] = useState({ resource, answer: /** @type {Answer<any>} */ ({}) });
  const [attempt, setAttempt] = useState(0);
  useReply("online", () => last.answer.problem && setAttempt(attempt + 1));
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    const options = token ? { headers: { Authorization: `Bearer ${token}` } } : undefined;
    const read = () => get(path, options).then((answer) => wanted && setLast({ resource, answer }));
    const timer = refreshMs && setInterval(() => document.hidden || read(), refreshMs);
    read();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path, refreshMs, token, attempt]);
  // One page of a list stays up while the next is fetched.
  return last.resource === resource ? last.answer : {};
}
