/** Takes on another player, asking first if that would leave anything behind. */
import { useEffect, useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { list, parts, plural, t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { useObserved } from "../app/observable.js";
import { get } from "../net/api.js";
import { connection } from "../net/connection.js";
import { push } from "../notifications/push.js";
import { answerTo, useAction } from "../parts/answer.js";
import { Absent, Page } from "../parts/page.js";
import { LinkDialog } from "./link.js";
import { ownerOf } from "./owner.js";

/** @param {{to: Wire.Player, token: string}} props */
export function SwitchPlayer({ to, token }) {
  const { player, status } = useObserved(connection);
  const [stake, setStake] = useState(/** @type {import("../net/api.js").Answer<string[]>} */ ({}));
  const [linkShown, showLink] = useState(false);
  useEffect(() => void (status === "online" && atStake().then(setStake)), [status]);
  const { attempt, refusal } = useAction();

  /** The other player may have been deleted, or the link replaced, while the question was up. */
  const confirm = () => attempt(() => ownerOf(token)).then((owner) => owner && accept());
  async function accept() {
    if (player?.id !== to.id) await push.turnOff();
    connection.become(token);
    notices.show(t("You are now playing as {name}.", { name: to.name }));
    address.correct("/");
  }
  const safe = stake.data && (!stake.data.length || player?.id === to.id);
  useEffect(() => void (safe && accept()), [safe]);

  if (!stake.data || safe) return html`<${Absent} problem=${stake.problem} />`;
  const warning = parts(
    "This browser is {name}, with {belongings}. To come back to that player you will need its own passkey or private link.",
    { name: html`<bdi>${player?.name}</bdi>`, belongings: list(stake.data) },
  );
  return html`<${Page} title=${t("Switch player")}>
    <div class="centre">
      <h1>${parts("Play as {name}?", { name: html`<bdi>${to.name}</bdi>` })}</h1>
      <p>${warning}</p>
      <div class="row">
        <button onClick=${() => showLink(true)}>${t("Show the old link")}</button>
        <button class="primary" onClick=${confirm}>${t("Switch player")}</button>
        <a class="button" href="/">${t("Cancel")}</a>
      </div>
      ${refusal}
    </div>
    ${linkShown && html`<${LinkDialog} onClose=${() => showLink(false)} />`}
  <//>`;
}

/** What the present player would leave behind, in words.
 * @returns {Promise<import("../net/api.js").Answer<string[]>>} */
async function atStake() {
  const [profile, unfinished, clubs] = await Promise.all([
    get(`players/${connection.player?.id}?limit=1`),
    answerTo({ type: "list_unfinished" }, "unfinished"),
    answerTo({ type: "list_clubs" }, "clubs"),
  ]);
  const failed = [profile, unfinished, clubs].find(({ problem }) => problem);
  if (failed) return { problem: failed.problem };
  const [played, begun, joined] = [
    profile.data?.total,
    unfinished.data?.games.length,
    clubs.data?.clubs.length,
  ];
  const belongings = [
    played && plural(played, "{count} game", "{count} games"),
    begun && plural(begun, "{count} unfinished game", "{count} unfinished games"),
    joined && plural(joined, "{count} club", "{count} clubs"),
  ];
  return { data: belongings.flatMap((each) => each || []) };
}
