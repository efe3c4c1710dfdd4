/** Where a player turns notifications on: an offer at a useful moment, and a panel in Settings. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { locale, t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { useObserved } from "../app/observable.js";
import { recall, remember } from "../app/storage.js";
import { DAY_MS } from "../app/words.js";
import { serverNow } from "../net/clock.js";
import { site } from "../net/site.js";
import { Select, Switch } from "../parts/controls.js";
import { BLOCKED, push } from "./push.js";

const homeScreen = () =>
  t("On an iPhone or iPad, add {site} to the Home Screen to get notifications.", {
    site: site.name,
  });
const QUIET_MS = 30 * DAY_MS;
const EVENING = 19;

/** @type {import("../parts/controls.js").Choices} */
const HOURS = Array.from({ length: 24 }, (_, hour) => [
  hour,
  new Date(Date.UTC(2000, 0, 1, hour)).toLocaleTimeString(locale, {
    timeStyle: "short",
    timeZone: "UTC",
  }),
]);

const QUESTIONS = {
  challenge: t("Get a notification when they accept?"),
  result: t("Get a notification with the result?"),
  tournament: t("Get a notification when it is about to start?"),
  streak: t("Get a reminder on days when your streak is at risk?"),
};

/** @param {number | null} hour */
async function turnOn(hour) {
  const problem = await push.turnOn(hour);
  if (problem) notices.show(problem);
}

/** @param {{about: keyof typeof QUESTIONS}} props */
export function NotificationOffer({ about }) {
  const { choice, isPossible, isBlocked } = useObserved(push);
  const [hour, setHour] = useState(EVENING);
  const [quiet, setQuiet] = useState(() => recall("notificationsQuiet", {}));
  const isStreak = about === "streak";
  const isOn = choice && (!isStreak || choice.hour !== null);
  const until = /** @type {Record<string, number>} */ (quiet)[about] ?? 0;
  if (!isPossible || isBlocked || isOn || serverNow() < until) return null;
  function dismiss() {
    const longer = { ...quiet, [about]: serverNow() + QUIET_MS };
    remember("notificationsQuiet", longer);
    setQuiet(longer);
  }
  return html`<aside class="suggestion" aria-label=${t("Notifications")}>
    <p>${QUESTIONS[about]}</p>
    <div class="row">
      ${
        isStreak &&
        html`<${Select} bare label=${t("Streak reminder")} choices=${HOURS} value=${hour}
          onChange=${(/** @type {string} */ value) => setHour(Number(value))} />`
      }
      <button class="link" onClick=${() => turnOn(isStreak ? hour : null)}>${t("Notify me")}</button>
      <button class="link" onClick=${dismiss}>${t("Not now")}</button>
    </div>
  </aside>`;
}

export function NotificationSettings() {
  const { choice, isPossible, isBlocked, needsHomeScreen } = useObserved(push);
  if (!isPossible && !needsHomeScreen) return null;
  const obstacle = needsHomeScreen ? homeScreen() : isBlocked && BLOCKED;
  return html`<section class="panel stack">
    <h2>${t("Notifications")}</h2>
    ${
      obstacle
        ? html`<p class="note">${obstacle}</p>`
        : html`<div>
      <${Switch} label=${t("Notify this device")} value=${Boolean(choice)}
        note=${t("Challenges, results and tournaments, while you are away")}
        onChange=${(/** @type {boolean} */ on) => (on ? turnOn(null) : push.turnOff())} />
      ${
        choice &&
        html`<${Select} label=${t("Streak reminder")} value=${choice.hour ?? ""}
          choices=${[["", t("None##no reminder")], ...HOURS]}
          onChange=${(/** @type {string} */ value) => turnOn(value ? Number(value) : null)} />`
      }
    </div>`
    }
  </section>`;
}
