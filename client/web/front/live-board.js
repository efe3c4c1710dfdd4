/** The leader's board in a race that is on. It is fetched only when there is one. */
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { styles } from "../app/styles.js";
import { useFamily } from "../games/registry.js";
import { bestOf, ranked } from "../race/ranking.js";
import { useVisit } from "../race/use-visit.js";
import { WholeBoard } from "../watching/boards.js";

await styles("watching");

/** @param {{live: Wire.LiveRace}} props */
export function LiveBoard({ live: { code, variant } }) {
  const race = useVisit(code, { type: "watch", code })?.inRace?.race;
  const family = useFamily(variant);
  const [leader] = ranked(race?.players ?? []);
  const score = race &&
    leader && { name: html`<bdi>${leader.name}</bdi>`, progress: bestOf(leader), goal: race.goal };
  return html`<a href="/watch/${code}">
      <b>${race?.phase === "finished" ? t("Just finished") : t("Live now")}</b>
      <span>${score && parts("{name} has {progress} of {goal}", score)}</span>
    </a>
    <div inert>
      ${family && leader?.board && html`<${WholeBoard} label=${t("Live now")} family=${family} view=${leader.board} />`}
    </div>`;
}
