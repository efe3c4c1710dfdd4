/** Takes a player from 127.0.0.1 to localhost: one server, but to a browser two sites. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { answerTo } from "../parts/answer.js";

/** @param {string} hostname @param {string} path */
const at = (hostname, path) => Object.assign(new URL(path, location.href), { hostname }).href;

export const isAtLoopback = location.hostname === "127.0.0.1";

export async function moveToLocalhost() {
  const answer = await answerTo({ type: "show_link" }, "private_link");
  if (answer.data) location.assign(at("localhost", `/me#token=${answer.data.token}`));
  return answer;
}

export const PlayedAtLoopback = () =>
  location.hostname === "localhost" &&
  html`<p><a href=${at("127.0.0.1", "/settings")}>${t("Played at 127.0.0.1? Fetch your player from there.")}</a></p>`;
