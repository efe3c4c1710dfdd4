/** What a player can do about someone whom they have met: add them as a friend, and challenge them. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { useObserved } from "../app/observable.js";
import { useReply, useStandingRequest } from "../net/connection.js";
import { inbox } from "../net/inbox.js";
import { answerTo } from "../parts/answer.js";
import { Confirm } from "../parts/dialog.js";
import { Challenge } from "./challenge.js";

/** @param {"add_friend" | "remove_friend"} type @param {Wire.Player} player */
export async function changeFriendship(type, { id }) {
  const { problem } = await answerTo({ type, player: id }, "relation");
  if (problem) notices.show(problem.message);
}

/** Read again when the inbox has word from that player, and when a block changes.
 * @param {string} id */
export function useRelation(id) {
  const [relation, setRelation] = useState(/** @type {Wire.Relation | null} */ (null));
  const [blocked, setBlocked] = useState(false);
  const word = useObserved(inbox).items?.find((it) => it.kind === "friend" && it.player?.id === id);
  useReply("relation", (reply) => reply.player.id === id && setRelation(reply));
  useReply("blocks", ({ players }) => setBlocked(players.some((it) => it.id === id)));
  useStandingRequest({ type: "show_relation", player: id }, `${word?.stage} ${blocked}`);
  return relation?.player.id === id ? relation : null;
}

/** Beside a result the buttons are quiet, and none of them ends a friendship.
 * @param {{id: string, quiet?: boolean}} props */
export function FriendButtons({ id, quiet }) {
  const relation = useRelation(id);
  if (!relation) return null;
  const { player, friendship, may_add, may_challenge } = relation;
  const look = quiet ? "link" : "";
  const add = () => changeFriendship("add_friend", player);
  const takeBack = () => changeFriendship("remove_friend", player);
  return html`${may_challenge && html`<${Challenge} player=${player} class=${look || "primary"}>${t("Challenge##a player")}<//>`}
    ${friendship === "none" && may_add && html`<button class=${look} onClick=${add}>${t("Add friend")}</button>`}
    ${friendship === "asking" && html`<button class=${look} onClick=${add}>${t("Accept friend request")}</button>`}
    ${friendship === "asked" && html`<button class=${look} onClick=${takeBack}>${t("Cancel friend request")}</button>`}
    ${friendship === "friends" && !quiet && html`<${RemoveFriend} player=${player} />`}`;
}

/** @param {{player: Wire.Player}} props */
function RemoveFriend({ player }) {
  const [asking, setAsking] = useState(false);
  return html`<button onClick=${() => setAsking(true)}>${t("Remove friend")}</button>
    ${
      asking &&
      html`<${Confirm} title=${t("Remove this friend?")} action=${t("Remove friend")}
        onClose=${() => setAsking(false)} onConfirm=${() => changeFriendship("remove_friend", player)}>
        ${t("You will no longer see when the other is online. They are not told.")}
      <//>`
    }`;
}
