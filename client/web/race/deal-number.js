/** The deal number that a host types. It counts without a press on Set, and before any start. */
import { useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection, useReply } from "../net/connection.js";
import { TextForm } from "../parts/controls.js";

const GAME_IN_LINK = /\/solo\/([^/]+)\//i;

/** @param {import("./visit.js").Race} race */
export function useDealNumber({ room }) {
  /** What is in the field, until the server has taken it. */
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const asked = useRef(/** @type {{seed: string, then?: Wire.Request} | null} */ (null));

  /** @param {string} seed @param {Wire.Request} [then] sent only if the number is taken */
  function set(seed, then) {
    if (asked.current?.seed === seed) return void (asked.current.then ??= then);
    connection.ask({ type: "configure", seed, variant: GAME_IN_LINK.exec(seed)?.[1] });
    // Requests are answered in order, so a pong with no refusal before it means yes.
    if (connection.send({ type: "ping" })) asked.current = { seed, then };
  }
  useReply("pong", () => {
    if (!asked.current) return;
    const { seed, then } = asked.current;
    asked.current = null;
    setTyped((text) => (text === seed ? null : text));
    if (then) connection.ask(then);
  });
  useReply("error", ({ request }) => request === "configure" && (asked.current = null));
  useReply("dropped", () => (asked.current = null));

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
