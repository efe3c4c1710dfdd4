/** A board on its table. Racing, watching, replays and analysis all draw through it. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../app/html.js";
import { Table } from "./table.js";

/** @param {import("./table.js").Scene & {label: string}} props */
export function Board({ label, ...scene }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const table = useRef(/** @type {Table | null} */ (null));
  useLayoutEffect(() => {
    if (table.current) table.current.show(scene);
    else if (root.current) table.current = new Table(root.current, scene);
  });
  useLayoutEffect(() => () => table.current?.close(), []);
  // With no card to focus, the keyboard needs the table itself to scroll a long pile.
  const tabIndex = !scene.hand && scene.family.picks ? 0 : undefined;
  return html`<div class="table" role="group" aria-label=${label} tabindex=${tabIndex} ref=${root} />`;
}
