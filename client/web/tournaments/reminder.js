/** Calls an entrant back from another screen, such as a solo game, as their tournament begins. */
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { callBack } from "../app/title.js";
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
  useEffect(() => void (due && callBack("Your tournament is starting!")), [due]);
  if (!due) return null;
  return html`<div class="notices">
    <p style=${{ pointerEvents: "auto" }}>
      <span>
        <bdi>${name}</bdi>
        ${left > 0 ? html` starts in <${Timer} until=${starts} label="Time to the tournament" />` : " has begun"}
      </span>
      <a class="button gold" href="/t/${code}">Play</a>
      <${IconButton} icon="close" label="Dismiss" onClick=${() => close(true)} />
    </p>
  </div>`;
}
