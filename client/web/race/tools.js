/** The buttons under the table, and their keys. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection } from "../net/connection.js";
import { Icon } from "../parts/icon.js";
import { isForGame, keyOf } from "../table/keys.js";
import { REACTIONS } from "./racers.js";
import { StopDialog } from "./stopping.js";

/** @param {{visit: import("./visit.js").Visit, race: import("./visit.js").Race, family: Family | null, onHelp: () => void}} props */
export function Tools({ visit, race, family, onHelp }) {
  const [stopping, setStopping] = useState(false);
  const { room, variant } = race;
  const can = (/** @type {string} */ move) => visit.playing && visit.run?.also.includes(move);

  function hint() {
    if (!room.hints || !visit.playing) return;
    // Even the same hint again is news to the table, which then lets go of the card in hand.
    visit.hint = null;
    visit.changed();
    connection.ask({ type: "hint" });
  }

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const key = keyOf(event);
      /** @type {Record<string, string>} */
      const moves =
        event.ctrlKey || event.metaKey
          ? { z: event.shiftKey ? "redo" : "undo", y: "redo" }
          : { u: "undo", r: "redo", c: "collect", d: "d", h: "hint", "?": "help" };
      if (!isForGame(event) || !moves[key] || (event.repeat && "dh".includes(key))) return;
      event.preventDefault();
      if (key === "h") hint();
      else if (key === "?") onHelp();
      else visit.play(moves[key]);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  /** @param {string} move @param {string} label */
  const moveTool = (move, label) =>
    html`<${Tool} icon=${move} label=${label} keys=${move[0].toUpperCase()} enabled=${can(move)}
      onClick=${() => visit.play(move)} />`;
  return html`<div class="tools" role="group" aria-label=${t("Tools")}>
    ${room.undo && [moveTool("undo", t("Undo")), moveTool("redo", t("Redo"))]}
    ${family?.collects && moveTool("collect", t("Collect"))}
    ${
      room.hints &&
      html`<${Tool} icon="hint" label=${t("Hint")} keys="H" enabled=${visit.playing} onClick=${hint} />`
    }
    ${race.players.filter(({ ghost }) => !ghost).length > 1 && html`<${Reactions} />`}
    ${
      room.kind === "solo" &&
      html`<a class="button" href="/solo/${variant}"><${Icon} name="plus" />${t("New deal")}</a>`
    }
    <${Tool} icon="flag" label=${t("Done##stop playing")} enabled=${visit.playing} onClick=${() => setStopping(true)} />
    ${
      stopping &&
      visit.playing &&
      html`<${StopDialog} visit=${visit} race=${race} onClose=${() => setStopping(false)} />`
    }
  </div>`;
}

/** Never `disabled`, which would throw the keyboard's focus away at the last undo.
 * @param {{icon: string, label: string, keys?: string, enabled?: boolean, onClick: () => void}} props */
const Tool = ({ icon, label, keys, enabled, onClick }) =>
  html`<button aria-disabled=${!enabled} aria-keyshortcuts=${keys} title=${keys && `${label} (${keys})`}
    data-repeats=${icon === "undo" || icon === "redo" || undefined} onClick=${() => enabled && onClick()}><${Icon} name=${icon} />${label}</button>`;

/** @param {string} reaction */
const react = (reaction) => connection.ask(/** @type {Wire.React} */ ({ type: "react", reaction }));

function Reactions() {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (!isOpen) return;
    const close = (/** @type {Event} */ event) =>
      (event instanceof KeyboardEvent && event.key !== "Escape") || setOpen(false);
    const types = ["click", "keydown"];
    types.forEach((type) => addEventListener(type, close));
    return () => types.forEach((type) => removeEventListener(type, close));
  }, [isOpen]);
  return html`<button aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}><${Icon} name="smile" />${t("React")}</button>
    <div id="reactions" hidden=${!isOpen}>
      ${Object.entries(REACTIONS).map(
        ([reaction, text]) => html`<button onClick=${() => react(reaction)}>${text}</button>`,
      )}
    </div>`;
}
