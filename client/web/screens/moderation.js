/** The moderators' page: the cases that wait, and the log of what was done. */
import { useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import {
  Labels,
  MarkEvidence,
  ReplayLink,
  Reports,
  ScoutingEvidence,
} from "../moderation/evidence.js";
import { Log } from "../moderation/log.js";
import { Measures } from "../moderation/measures.js";
import { useModeration } from "../moderation/use-moderation.js";
import { moment } from "../moderation/words.js";
import { TextForm } from "../parts/controls.js";
import { Absent, Page } from "../parts/page.js";

export function Screen() {
  const [offset, turn] = useState(0);
  const { data, problem } = useModeration({ type: "list_cases", offset }, "cases");
  if (!data) return html`<${Absent} problem=${problem} />`;
  /** @param {string} text */
  const lookUp = (text) =>
    address.go(
      `/moderation/${encodeURIComponent(/\/player\/(\w+)/i.exec(text)?.[1] ?? text.trim())}`,
    );
  return html`<${Page} title=${t("Moderation")}>
    <div class="spread">
      <h1>${t("Moderation")}</h1>
      <a class="button" href="/usage">${t("Usage")}</a>
    </div>
    <div class="columns">
      <section class="stack" aria-label=${t("Queue##of cases")}>
        ${data.cases.map(
          (it) =>
            html`<${Case} key="${it.player.id} ${it.code} ${it.scouting?.variant}" it=${it} names=${data.names} />`,
        )}
        ${!data.cases.length && html`<p class="panel">${t("Nothing is waiting.")}</p>`}
        <${More} offset=${offset} shown=${data.cases.length} more=${data.more} onTurn=${turn} />
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>${t("Look up a player")}</h2>
          <${TextForm} label=${t("Profile link or id")} action=${t("Look up")} onSubmit=${lookUp} />
        </section>
        <${WholeLog} />
      </div>
    </div>
  <//>`;
}

/** @param {{it: Wire.Case, names: Record<string, string>}} props */
function Case({ it: { player, since, code, reported, reports, mark, scouting }, names }) {
  const stands = mark && mark.state !== "cleared";
  const measures = code
    ? ["mark", stands && "clear", "strike", mark?.state !== "asked" && "dismiss"]
    : [!scouting && "rename", "dismiss"];
  const what = scouting ? t("Record of dailies") : code ? t("Run {code}", { code }) : t("Name");
  const count = reported ? plural(reported, "{count} report", "{count} reports") : "";
  return html`<article class="panel stack">
    <div>
      <div class="row">
        <h2><a href="/moderation/${player.id}"><bdi>${player.name}</bdi></a></h2>
        <${Labels} player=${player} />
      </div>
      <p class="note">${[what, count, moment(since)].filter(Boolean).join(" · ")}</p>
    </div>
    ${mark && html`<${MarkEvidence} mark=${mark} />`}
    ${scouting && html`<${ScoutingEvidence} record=${scouting} />`}
    ${Boolean(reported) && html`<${Reports} reports=${reports} names=${names} />`}
    ${code && html`<p><${ReplayLink} code=${code} /></p>`}
    <${Measures} player=${player} code=${code} variant=${scouting?.variant}
      measures=${[...measures, !player.banned && "ban"]} />
  </article>`;
}

function WholeLog() {
  const [offset, turn] = useState(0);
  const { data } = useModeration({ type: "list_actions", offset }, "actions");
  if (!data) return null;
  return html`<section class="panel stack" aria-label=${t("Log##of actions")}>
    <h2>${t("Log##of actions")}</h2>
    <${Log} actions=${data.actions} names=${data.names} />
    <${More} offset=${offset} shown=${data.actions.length} more=${data.more} onTurn=${turn} />
  </section>`;
}

/** @param {{offset: number, shown: number, more: boolean, onTurn: (offset: number) => void}} props */
const More = ({ offset, shown, more, onTurn }) =>
  (more || offset > 0) &&
  html`<div class="row">
    <button disabled=${!offset} onClick=${() => onTurn(0)}>${t("First page")}</button>
    <button disabled=${!more} onClick=${() => onTurn(offset + shown)}>${t("Next page")}</button>
  </div>`;
