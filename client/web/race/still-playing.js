/** Asks a player who keeps the others waiting whether they are still there. A move answers too. */
import { useLayoutEffect } from "preact/hooks";
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { sounds } from "../app/sounds.js";
import { callBack } from "../app/title.js";
import { SPACE, clockTime } from "../app/words.js";
import { connection } from "../net/connection.js";

/** @param {{msLeft: number}} props */
export function StillPlaying({ msLeft }) {
  useLayoutEffect(() => {
    sounds.start();
    callBack(t("Still playing?"));
    return () => callBack("");
  }, []);
  const time = html`<b role="timer" aria-label=${t("Time to answer")}>${clockTime(Math.max(0, msLeft) + 999)}</b>`;
  return html`<div class="panel">
    <p>
      <b>${t("Still playing?")}</b>${SPACE}
      ${parts("The others are waiting. Your game ends in {time} unless you move.", { time })}
    </p>
    <button class="primary" onClick=${() => connection.ask({ type: "stay" })}>${t("I’m still here")}</button>
  </div>`;
}
