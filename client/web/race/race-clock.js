/** A race's clock and its countdown, both by the server's time. */
import { useEffect } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { sounds } from "../app/sounds.js";
import { clockTime } from "../app/words.js";
import { useNow } from "../net/clock.js";
import { recordedNote } from "./recorded.js";

/** @typedef {import("./visit.js").Race} Race */

const HURRY_MS = 30_000;

/** Time left, or with no limit time taken. @param {{race: Race}} props */
export function RaceClock({ race: { phase, start, deadline, room } }) {
  const now = useNow();
  if (phase === "finished") return html`<span class="clock over">${t("Finished")}</span>`;
  const running = phase === "racing";
  const left = running && deadline ? deadline - now : room.time_limit_ms;
  const taken = running && start ? now - start : 0;
  const text = clockTime(left == null ? taken : left + 999);
  const hurry = running && left != null && left < HURRY_MS;
  return html`<span class="clock ${hurry ? "hurry" : ""}" role="timer"
    aria-label=${left == null ? t("Time taken") : t("Time left")}>${text}</span>`;
}

/** @param {{race: Race}} props */
export function Countdown({ race }) {
  const [{ phase, start }, recorded] = [race, recordedNote(race)];
  const now = useNow(100);
  const count = phase === "countdown" ? Math.max(1, Math.ceil(((start ?? 0) - now) / 1000)) : 0;
  const waiting = race.postponed
    ? t("The race starts after the maintenance.")
    : t("Waiting for the players…");
  useEffect(() => void (count && sounds.count()), [count]);
  return html`<div class="countdown">
    ${count ? html`<b key=${count}>${count}</b>` : html`<span class="spinner" />`}
    <p>${count ? t("Same deal for everyone") : waiting}</p>
    ${recorded && html`<p>${recorded}</p>`}
  </div>`;
}
