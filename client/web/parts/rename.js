/** Changes the player's name, or says why the server would not. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { notices } from "../app/notices.js";
import { connection, useReply } from "../net/connection.js";
import { TextForm } from "./controls.js";

/** @param {{onDone?: () => void}} props */
export function Rename({ onDone }) {
  const [state, setState] = useState({ asked: false, refusal: "" });
  useReply("error", ({ request, message }) => {
    if (request === "rename") setState({ asked: false, refusal: message });
  });
  useReply("welcome", () => {
    if (!state.asked) return;
    setState({ asked: false, refusal: "" });
    notices.show("Name saved.");
    onDone?.();
  });
  /** @param {string} name */
  function rename(name) {
    setState({ asked: true, refusal: "" });
    connection.ask({ type: "rename", name });
  }
  return html`<${TextForm} label="Your name" action="Save" key=${connection.player?.name} dir="auto"
      defaultValue=${connection.player?.name} autofocus=${Boolean(onDone)} onSubmit=${rename} />
    ${state.refusal && html`<p class="bad" role="alert">${state.refusal}</p>`}`;
}
