/** A player: ratings, best times, streaks, rivals and history. */
import { useState } from "preact/hooks";
import { Suggestion } from "../account/suggestion.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { localDay, raceTime, ratingText } from "../app/words.js";
import { FriendButtons } from "../friends/relation.js";
import { OwnStatus, StruckResults } from "../moderation/own.js";
import { ReportOrBlock } from "../moderation/report.js";
import { useApi } from "../net/api.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { Chart } from "../parts/chart.js";
import { Pager } from "../parts/controls.js";
import { Name, tagOf } from "../parts/name.js";
import { Absent, Page } from "../parts/page.js";
import { Badges, Figures } from "../records/figures.js";
import { GhostTries } from "../records/ghost-tries.js";
import { History } from "../records/history.js";
import { Marks } from "../records/marks.js";
import { Mistakes } from "../records/mistakes.js";
import { statistics, Trend } from "../records/statistics.js";
import { PlayedTournaments } from "../tournaments/played.js";

const PAGE = 15;

/** @param {{id: string}} props */
export function Screen({ id }) {
  const mine = useObserved(connection).player?.id === id;
  const [offsets, setOffsets] = useState(/** @type {Record<string, number>} */ ({}));
  const query = `offset=${offsets[id] ?? 0}&limit=${PAGE}`;
  const { data: profile, problem } = useApi(`players/${encodeURIComponent(id)}?${query}`);
  if (!profile) return html`<${Absent} problem=${problem} />`;
  const { rivals, ghost_tries: tries } = profile;
  return html`<${Page} title=${profile.name}>
    <div class="spread">
      <div>
        <h1><bdi>${profile.name}</bdi> <small class="tag">${tagOf(profile)}</small></h1>
        ${profile.machine && html`<small class="label">${t("machine")}</small>`}
        <p class="note">${t("Playing since {date}", { date: localDay(profile.since) })}</p>
      </div>
      ${mine && html`<a class="button" href="/settings">${t("Change name")}</a>`}
      ${!mine && html`<div class="row" key=${profile.id}><${FriendButtons} id=${profile.id} /><${ReportOrBlock} profile=${profile} /></div>`}
    </div>
    ${mine && "machine" in profile && html`<${Marks} />`}
    ${mine && html`<${OwnStatus} /><${StruckResults} /><${Suggestion} />`}
    ${mine && html`<${Mistakes} key=${id} profile=${profile} />`}
    ${
      Boolean(profile.best_streak) &&
      html`<section class="panel stack">
        <h2>${t("All games")}</h2>
        <${Figures} figures=${[
          [t("Day streak"), profile.streak],
          [t("Best streak"), profile.best_streak],
        ]} />
      </section>`
    }
    ${profile.games.filter((it) => it.played || it.rating).map((it) => html`<${Record} record=${it} />`)}
    <div class="columns">
      <section class="panel stack">
        <h2>${t("History")}</h2>
        ${mine && html`<p class="note">${t("Others see only your ranked and listed games.")}</p>`}
        ${profile.total ? html`<${History} profile=${profile} />` : html`<p class="note">${t("No games yet.")}</p>`}
        <${Pager} page=${profile} size=${PAGE}
          onTurn=${(/** @type {number} */ offset) => setOffsets({ [id]: offset })} />
      </section>
      <div class="stack">
        <${PlayedTournaments} key=${profile.id} id=${profile.id} />
        <section class="panel stack">
          <h2>${t("Rivals")}</h2>
          ${rivals.length ? html`<${Rivals} profile=${profile} />` : html`<p class="note">${t("Nobody yet.")}</p>`}
        </section>
        ${
          tries.length > 0 &&
          html`<section class="panel stack"><h2>${t("Ghost challengers")}</h2><${GhostTries} tries=${tries} /></section>`
        }
      </div>
    </div>
  <//>`;
}

/** @param {{record: Wire.GameRecord}} props */
function Record({ record }) {
  const { rating, best, chart } = record;
  const values = chart.map(([, value]) => value);
  const figures = [
    [t("Rating"), rating ? ratingText(rating) : "–"],
    [t("Played##a count of games"), record.played],
    [t("Cleared"), record.wins],
    ...statistics(record),
    [t("Best time"), best ? html`<a href="/replay/${best.replay}">${raceTime(best.ms)}</a>` : "–"],
    [t("Day streak"), record.streak],
    [t("Best streak"), record.best_streak],
  ];
  return html`<section class="panel stack">
    <h2>${gameTitle(record.variant)}</h2>
    <${Figures} figures=${figures} />
    <${Trend} record=${record} />
    ${
      chart.length > 1 &&
      html`<${Chart} label=${t("Rating over time")} lines=${[chart]} caption=${localDay}
      across=${[chart[0][0], chart.at(-1)?.[0]]} up=${[Math.min(...values) - 10, Math.max(...values) + 10]} />`
    }
    <${Badges} record=${record} />
  </section>`;
}

/** @param {{profile: Wire.Profile}} props */
const Rivals = ({ profile }) =>
  html`<table class="list" aria-label=${t("Score against each rival")}>
    <thead>
      <tr><th>${t("Player")}</th>${[t("Won"), t("Tied"), t("Lost")].map((it) => html`<th class="figure">${it}</th>`)}</tr>
    </thead>
    <tbody>
      ${profile.rivals.map(
        (rival) =>
          html`<tr>
            <td class="grow"><${Name} player=${rival} among=${[profile, ...profile.rivals]} linked /></td>
            ${[rival.wins, rival.draws, rival.losses].map((it) => html`<td class="figure">${it}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
