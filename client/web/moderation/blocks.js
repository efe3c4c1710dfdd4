/** Blocking a player, and the list of those who are blocked. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";
import { answerTo } from "../parts/answer.js";
import { Confirm } from "../parts/dialog.js";
import { Name } from "../parts/name.js";

function useBlocks() {
  const [players, setPlayers] = useState(/** @type {Wire.Player[] | null} */ (null));
  useReply("blocks", (reply) => setPlayers(reply.players));
  useStandingRequest({ type: "list_blocks" }, connection.player?.id);
  return players;
}

/** @param {"block" | "unblock"} type @param {Wire.Player} player */
async function change(type, { id, name }) {
  const { problem } = await answerTo({ type, player: id }, "blocks");
  const done =
    type === "block" ? t("{name} is blocked.", { name }) : t("{name} is unblocked.", { name });
  notices.show(problem?.message ?? done);
}

/** @param {{player: Wire.Player}} props */
export function BlockButton({ player }) {
  const [asking, setAsking] = useState(false);
  const blocked = useBlocks();
  if (!blocked) return null;
  if (blocked.some(({ id }) => id === player.id))
    return html`<button onClick=${() => change("unblock", player)}>${t("Unblock")}</button>`;
  return html`<button onClick=${() => setAsking(true)}>${t("Block##a player")}</button>
    ${
      asking &&
      html`<${Confirm} title=${t("Block {name}?", { name: player.name })} action=${t("Block them")}
        onClose=${() => setAsking(false)} onConfirm=${() => change("block", player)}>
        ${t("You will not be paired with them, and they cannot join your rooms or tournaments.")}
      <//>`
    }`;
}

export function Blocked() {
  const players = useBlocks();
  if (!players?.length) return null;
  return html`<section class="panel stack" aria-label=${t("Blocked players")}>
    <h2>${t("Blocked players")}</h2>
    <ul class="rows">
      ${players.map(
        (player) =>
          html`<li key=${player.id}>
            <div class="grow"><${Name} player=${player} among=${players} linked /></div>
            <button class="link" onClick=${() => change("unblock", player)}>${t("Unblock")}</button>
          </li>`,
      )}
    </ul>
  </section>`;
}
