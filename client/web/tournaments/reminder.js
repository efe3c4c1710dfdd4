/** Calls an entrant back from another screen, such as a solo game, as their tournament begins. */
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { callBack } from "../app/title.js";
import { tournamentTitle } from "../games/titles.js";
import { useNow } from "../net/clock.js";
import { IconButton } from "../parts/icon.js";
import { Timer } from "./timer.js";

/** @typedef {import("./recent.js").Note} Note */

const BEFORE_MS = 30_000;
const AFTER_MS = 60_000;
// Outside the app's own tree, so that it outlasts each change of screen.
const holder = document.body.appendChild(document.createElement("div"));

/** @param {Note[]} notes */
export function remindOf(notes) {
  const timed = notes.filter(({ starts }) => starts);
  render(
    timed.map((note) => html`<${Reminder} key=${note.code} ...${note} />`),
    holder,
  );
}

/** @param {Note} note */
function Reminder({ code, name, starts = 0 }) {
  const left = starts - useNow(1000);
  const [closed, close] = useState(false);
  const there = location.pathname.toUpperCase().includes(code);
  const due = !closed && !there && left < BEFORE_MS && left > -AFTER_MS;
  useEffect(() => void (due && callBack(t("Your tournament is starting!"))), [due]);
  if (!due) return null;
  const values = {
    name: html`<bdi>${tournamentTitle(name)}</bdi>`,
    time: html`<${Timer} until=${starts} label=${t("Time to the tournament")} />`,
  };
  return html`<div class="notices">
    <p style=${{ pointerEvents: "auto" }}>
      <span>${left > 0 ? parts("{name} starts in {time}", values) : parts("{name} has begun", values)}</span>
      <a class="button gold" href="/t/${code}">${t("Play")}</a>
      <${IconButton} icon="close" label=${t("Dismiss")} onClick=${() => close(true)} />
    </p>
  </div>`;
}
