/** One player as a moderator sees them: reports, marks, runs, and what was done about them. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { localDay } from "../app/words.js";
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
import { runName } from "../moderation/words.js";
import { useApi } from "../net/api.js";
import { Pager } from "../parts/controls.js";
import { tagOf } from "../parts/name.js";
import { Absent, Page } from "../parts/page.js";

const PAGE = 10;

/** @param {{id: string}} props */
export const Screen = ({ id }) => html`<${PlayerRecord} key=${id} id=${id} />`;

/** @param {{id: string}} props */
function PlayerRecord({ id }) {
  const { data, problem } = useModeration({ type: "open_dossier", player: id }, "dossier");
  if (!data) return html`<${Absent} problem=${problem} />`;
  const { player, reports, marks, scouting, actions, names } = data;
  const measures = [
    "rename",
    player.name_held && "free_name",
    player.declared && "clear",
    player.banned ? "lift_ban" : "ban",
  ];
  const version = actions.length + actions.filter((each) => each.undone_at).length;
  return html`<${Page} title=${player.name}>
    <div class="spread">
      <div>
        <div class="row">
          <h1><bdi>${player.name}</bdi> <small class="tag">${tagOf(player)}</small></h1>
          <${Labels} player=${player} />
        </div>
        <p class="note">
          ${t("Playing since {date}", { date: localDay(player.since) })}${" · "}
          <a href="/player/${player.id}">${t("Profile")}</a> · <a href="/moderation">${t("Queue##of cases")}</a>
        </p>
      </div>
      <${Measures} player=${player} measures=${measures} />
    </div>
    <div class="columns">
      <div class="stack">
        <${Section} title=${t("Reports")}>
          ${reports.length ? html`<${Reports} reports=${reports} names=${names} />` : html`<p class="note">${t("Nobody has reported them.")}</p>`}
        <//>
        ${marks.map(
          (mark) =>
            html`<${Section} key=${mark.code} title=${t("Run {code}", { code: mark.code })}>
              <${MarkEvidence} mark=${mark} />
              <p><${ReplayLink} code=${mark.code} /></p>
              <${Measures} player=${player} code=${mark.code}
                measures=${[mark.state !== "upheld" && "mark", mark.state !== "cleared" && "clear"]} />
            <//>`,
        )}
        ${scouting.map(
          (record) =>
            html`<${Section} key=${record.variant} title=${t("Record of dailies")}>
              <${ScoutingEvidence} record=${record} />
              <${Measures} player=${player} variant=${record.variant} measures=${[record.open && "dismiss"]} />
            <//>`,
        )}
        <${Runs} player=${player} version=${version} />
      </div>
      <${Section} title=${t("Log##of actions")}><${Log} actions=${actions} names=${names} /><//>
    </div>
  <//>`;
}

/** @param {{player: Wire.Person, version: number}} props `version` changes with each action. */
function Runs({ player, version }) {
  const [offset, turn] = useState(0);
  const { data } = useApi(`players/${player.id}?offset=${offset}&limit=${PAGE}&v=${version}`);
  if (!data?.total) return null;
  return html`<${Section} title=${t("Runs")}>
    <ul class="rows">
      ${data.history.map(
        (run) =>
          html`<li key=${run.code}><div class="grow stack">
            <a href="/replay/${run.code}">${runName(run)}</a>
            <${Measures} player=${player} code=${run.code} measures=${["mark", "strike"]} />
          </div></li>`,
      )}
    </ul>
    <${Pager} page=${data} size=${PAGE} onTurn=${turn} />
  <//>`;
}

/** @param {{title: string, children: unknown}} props */
const Section = ({ title, children }) =>
  html`<section class="panel stack" aria-label=${title}><h2>${title}</h2>${children}</section>`;
