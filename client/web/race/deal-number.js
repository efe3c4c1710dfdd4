/** The deal number that a host types. It counts without a press on Set, and before any start. */
import { useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection } from "../net/connection.js";
import { TextForm } from "../parts/controls.js";

const GAME_IN_LINK = /\/solo\/([^/]+)\//i;

/** @param {import("./visit.js").Race} race */
export function useDealNumber({ room }) {
  /** What is in the field, until the server has taken it. */
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const asked = useRef(/** @type {{seed: string, then?: Wire.Request} | null} */ (null));

  /** @param {string} seed @param {Wire.Request} [then] sent only if the number is taken */
  async function set(seed, then) {
    if (asked.current?.seed === seed) return void (asked.current.then ??= then);
    /** @type {Wire.Configure} */
    const request = { type: "configure", seed, variant: GAME_IN_LINK.exec(seed)?.[1] };
    if (!connection.isOpen) return connection.ask(request); // which says so
    const asking = (asked.current = { seed, then });
    const answer = await connection.call(request);
    if (asked.current !== asking) return; // another number was typed meanwhile
    asked.current = null;
    if (answer?.type !== "ok") return;
    setTyped((text) => (text === seed ? null : text));
    if (asking.then) connection.ask(asking.then);
  }

  return {
    text: typed ?? room.seed ?? "",
    type: setTyped,
    set,
    /** @param {Wire.Request} request */
    setAndAsk: (request) => (typed === null ? connection.ask(request) : set(typed, request)),
  };
}

/** @param {{deal: ReturnType<typeof useDealNumber>}} props */
export function DealNumber({ deal: { text, type, set } }) {
  /** @param {(text: string) => void} action */
  const withText = (action) => (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    action(event.currentTarget.value);
  return html`<div class="field">
    <${TextForm} label=${t("Deal number (optional)")} action=${t("Set")} optional value=${text}
      onInput=${withText(type)} onChange=${withText(set)} onSubmit=${set} />
  </div>`;
}
