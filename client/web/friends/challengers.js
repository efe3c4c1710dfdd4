/** The setting for who may challenge the player. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { useFriends } from "../net/friends.js";
import { answerTo } from "../parts/answer.js";
import { Select } from "../parts/controls.js";

const CHOICES = [
  ["anyone", t("Anyone")],
  ["friends", t("Only friends")],
];

export function Challengers() {
  const list = useFriends();
  if (!list) return null;
  return html`<section class="panel stack">
    <h2>${t("Friends")}</h2>
    <${Select} label=${t("Who may challenge you")} choices=${CHOICES} value=${list.challengers} onChange=${allow} />
  </section>`;
}

/** @param {Wire.AllowChallenges["challengers"]} challengers */
async function allow(challengers) {
  const { problem } = await answerTo({ type: "allow_challenges", challengers }, "friends");
  if (problem) notices.show(problem.message);
}
