/** Reads the HTTP API. */
import { useEffect, useState } from "preact/hooks";
import { t, worded } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { connection, useReply } from "./connection.js";

const UNREACHABLE = { code: "unreachable", message: t("The server cannot be reached just now.") };

/** @template T @typedef {{data?: T, problem?: Wire.Problem}} Answer */

/** @param {string} path */
export const apiUrl = (path) => `/api/${path}`;

/** The player's own records hold their private games only when asked for with their token.
 * @param {string | null} path */
function ownToken(path) {
  const [route, id] = path?.split(/[/?]/) ?? [];
  if (route !== "players" || id !== connection.player?.id) return undefined;
  return connection.token;
}

/** @param {string} [token] */
const bearing = (token) => (token ? { headers: { Authorization: `Bearer ${token}` } } : undefined);

/** @template {Api.Path} P @param {P} path @param {RequestInit} [options]
 * @returns {Promise<Answer<Api.Body<P>>>} */
export const get = (path, options = bearing(ownToken(path))) =>
  fetched(path, options, (response) => response.json());

/** @param {string} path @param {string} token */
export const getFile = (path, token) =>
  fetched(path, bearing(token), (response) => response.blob());

/** @template T @param {string} path @param {RequestInit | undefined} options
 * @param {(response: Response) => Promise<T>} read @returns {Promise<Answer<T>>} */
async function fetched(path, options, read) {
  try {
    const response = await fetch(apiUrl(path), options);
    if (response.ok) return { data: await read(response) };
    return { problem: worded(await response.json()) };
  } catch {
    return { problem: UNREACHABLE };
  }
}

/** Neither data nor a problem means that the answer is on its way.
 * @template {Api.Path} P @param {P | null} path @param {number} [refreshMs] @param {string} [token]
 * @returns {Answer<Api.Body<P>>} */
export function useApi(path, refreshMs, token = ownToken(path)) {
  const { status } = useObserved(connection); // the token comes with the welcome
  // A visitor's own page is not there without it.
  const awaitsToken = status === "connecting" && ownToken(path) === "";
  const resource = path?.split("?")[0];
  const [last, setLast] = useState({ resource, answer: /** @type {Answer<Api.Body<P>>} */ ({}) });
  const [attempt, setAttempt] = useState(0);
  useReply("online", () => last.answer.problem && setAttempt(attempt + 1));
  useEffect(() => {
    if (!path || awaitsToken) return;
    let wanted = true;
    const options = bearing(token);
    const read = () => get(path, options).then((answer) => wanted && setLast({ resource, answer }));
    const timer = refreshMs && setInterval(() => document.hidden || read(), refreshMs);
    read();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path, refreshMs, token, attempt, awaitsToken]);
  // One page of a list stays up while the next is fetched.
  return last.resource === resource ? last.answer : {};
}
