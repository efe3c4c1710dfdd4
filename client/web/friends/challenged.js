/** In a challenge's lobby, in place of the invitation: whom it waits for, and the way to take it back. */
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { answerTo } from "../parts/answer.js";
import { useRelation } from "./relation.js";

/** @param {{id: string}} props */
export function Challenged({ id }) {
  const player = useRelation(id)?.player;
  return html`<section class="panel stack" aria-label=${t("Invitation")}>
    <h2>${player ? parts("Waiting for {name}", { name: html`<bdi>${player.name}</bdi>` }) : t("Loading…")}</h2>
    <p class="note">${t("The challenge is in their inbox. You can go elsewhere, and will be called when they accept.")}</p>
    <button onClick=${withdraw}>${t("Withdraw the challenge")}</button>
  </section>`;
}

async function withdraw() {
  const { problem } = await answerTo({ type: "leave" }, "left");
  if (problem) notices.show(problem.message);
  else address.go("/");
}
