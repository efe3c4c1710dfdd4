/** The buttons under the table, and their keys. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection } from "../net/connection.js";
import { Icon } from "../parts/icon.js";
import { isForGame, keyOf } from "../table/keys.js";
import { useHint } from "./hint.js";
import { NewDeal, Restart } from "./new-deal.js";
import { REACTIONS } from "./racers.js";
import { StopDialog } from "./stopping.js";

/** @param {{visit: import("./in-race.js").InRace, race: import("./visit.js").Race, family: Family | null, onHelp: () => void}} props */
export function Tools({ visit, race, family, onHelp }) {
  const [asking, ask] = useState(/** @type {"stop" | "deal" | "restart" | null} */ (null));
  const close = () => ask(null);
  const { room, variant } = race;
  const can = (/** @type {string} */ move) => visit.playing && visit.run?.also.includes(move);

  const hint = useHint(visit);
  const solo = room.kind === "solo";
  const seed = (solo || room.retried_at != null) && visit.run?.you.seed;
  const begun = (visit.run?.n ?? 0) > (room.retried_at ?? 0);

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const key = keyOf(event);
      const play = (/** @type {string} */ move) => () => visit.play(move);
      const [undo, redo] = [play("undo"), play("redo")];
      /** @type {Record<string, (() => void) | false>} */
      const actions =
        event.ctrlKey || event.metaKey
          ? { z: event.shiftKey ? redo : undo, y: redo }
          : {
              u: undo,
              r: redo,
              c: play("collect"),
              d: play("d"),
              h: hint,
              "?": onHelp,
              F1: onHelp,
              F2: solo && (() => ask("deal")),
            };
      const action = actions[key];
      if (!isForGame(event) || !action || (event.repeat && "dh".includes(key))) return;
      event.preventDefault();
      action();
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
    ${race.players.filter(({ ghost, recorded }) => !ghost && !recorded).length > 1 && html`<${Reactions} />`}
    ${seed && html`<${Tool} icon="restart" label=${t("Restart")} enabled=${begun} onClick=${() => ask("restart")} />`}
    ${solo && html`<${Tool} icon="plus" label=${t("New deal")} keys="F2" enabled onClick=${() => ask("deal")} />`}
    <${Tool} icon="flag" label=${t("Done##stop playing")} enabled=${visit.playing} onClick=${() => ask("stop")} />
    ${asking === "stop" && visit.playing && html`<${StopDialog} visit=${visit} race=${race} onClose=${close} />`}
    ${asking === "restart" && html`<${Restart} race=${race} seed=${seed} onClose=${close} />`}
    ${asking === "deal" && html`<${NewDeal} variant=${variant} inPlay=${begun && visit.playing} onClose=${close} />`}
  </div>`;
}

/** Never `disabled`, which would throw the keyboard's focus away at the last undo.
 * @param {{icon: string, label: string, keys?: string, enabled?: boolean, onClick: () => void}} props */
const Tool = ({ icon, label, keys, enabled, onClick }) =>
  html`<button aria-disabled=${!enabled} aria-keyshortcuts=${keys} title=${keys && `${label} (${keys})`}
    data-tool=${icon} data-repeats=${icon === "undo" || icon === "redo" || undefined} onClick=${() => enabled && onClick()}><${Icon} name=${icon} />${label}</button>`;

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
