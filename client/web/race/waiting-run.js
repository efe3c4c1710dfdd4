/** In place of a result, for a player who went first: what happens next, and what to do meanwhile. */
import { useEffect, useRef } from "preact/hooks";
import { Suggestion } from "../account/suggestion.js";
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { SPACE, localDay, raceTime } from "../app/words.js";
import { useRelation } from "../friends/relation.js";
import { NotificationOffer } from "../notifications/controls.js";
import { CopyButton, linkTo } from "../parts/copy.js";
import { Voided } from "./result.js";

/** @typedef {{visit: import("./in-race.js").InRace, race: import("./visit.js").Race}} Props */

/** @param {Props & {result: Wire.Finished, mine: Wire.Standing}} props */
export function WaitingRun({ visit, race: { code, variant, goal, room }, result, mine }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const [progress, time] = [mine.progress, raceTime(mine.ms)];
  const needsLink = !room.rated && !room.kept_for;
  const rival = room.kept_for
    ? html`<${KeptFor} id=${room.kept_for} />`
    : needsLink
      ? t("Send the link to a friend, who races your run when they like.")
      : t("Someone who looks for an opponent will race your run, for rating.");
  return html`<section class="result panel stack" aria-label=${t("Result")} data-won=${mine.won || undefined}>
    <div>
      <h2 tabindex="-1" ref=${heading}>${t("Your run is waiting")}</h2>
      <p class="note">
        ${mine.won ? t("You cleared in {time}.", { time }) : t("You reached {progress} of {goal} in {time}.", { progress, goal, time })}
      </p>
      <${Voided} count=${visit.voided} />
    </div>
    <p class="outlook">${rival}${SPACE}<b>${t("The result will come to your inbox.")}</b></p>
    <div class="next">
      ${needsLink && html`<${CopyButton} text=${linkTo(`/r/${code}`)}>${t("Copy link")}<//>`}
      <a class="button" href="/queue/${variant}">${room.rated ? t("Race again") : t("Quick match")}</a>
      <a class="button" href="/">${t("Front page")}</a>
      ${!needsLink && html`<a class="button" href="/daily/${variant}">${t("Daily##the section")}</a>`}
    </div>
    <p class="note sealed">
      ${t("It waits until {day}. The replay and analysis open with the result.", { day: localDay(result.expires ?? 0) })}
    </p>
    <${NotificationOffer} about="result" />
    <${Suggestion} />
  </section>`;
}

/** @param {{id: string}} props */
function KeptFor({ id }) {
  const name = html`<bdi>${useRelation(id)?.player.name ?? "…"}</bdi>`;
  return parts("{name} is invited to race your run when they like.", { name });
}
