/** A daily, weekly or monthly leaderboard, kept up to date while it is on show. */
import { useLayoutEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { raceTime } from "../app/words.js";
import { Challenge } from "../friends/challenge.js";
import { serverNow } from "../net/clock.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { Pager, Tabs } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Name } from "../parts/name.js";
import { FieldTabs, ownField } from "./fields.js";
import { PERIODS, periodName } from "./periods.js";
import { TakeAway } from "./take-away.js";

/**
 * @typedef {{period: Wire.Follow["period"], offset: number, field: import("./fields.js").Field}} Page
 * @typedef {{leaderboard?: Wire.Leaderboard, day?: Wire.Leaderboard, problem?: Wire.Problem}} Followed
 */

const PAGE = 20;
/** @returns {Page} */
export const firstPage = () => ({ period: "daily", offset: 0, field: ownField() });

/** Earlier answers stay up until the next arrives, so that turning a page does not blink.
 * `day` has the date's own winner and the player's place, whichever page or field is on show.
 * @param {{variant: string, date: string, club?: string} & Partial<Page> | null} which */
export function useLeaderboard(which) {
  const [answer, setAnswer] = useState(/** @type {Followed} */ ({}));
  useReply("leaderboard", ({ board, day }) => {
    const fresh = board.period === "daily" && !board.offset ? board : day;
    const isOwn = board.field === ownField();
    setAnswer((last) => ({
      leaderboard: board,
      day: (isOwn && fresh) || last.day || fresh || undefined,
    }));
  });
  useReply("error", (problem) => problem.request === "follow" && setAnswer({ problem }));
  useStandingRequest(which && { type: "follow", limit: PAGE, field: ownField(), ...which });
  useLayoutEffect(() => () => void (which && connection.send({ type: "unfollow" })), []);
  return answer;
}

/** @param {{leaderboard: Wire.Leaderboard, date: string, page: Page, onTurn: (page: Page) => void}} props */
export function Leaderboard({ leaderboard, date, page, onTurn }) {
  const { me, entries, variant, period, club } = leaderboard;
  const onPage = entries.some(({ id }) => id === me?.entry.id);
  const [path, query] = [
    `${period}/${variant}/${date}`,
    club ? `?club=${club}` : `?field=${page.field}`,
  ];
  return html`<section class="panel stack" aria-label=${t("Leaderboard")}>
    <div class="spread">
      <div>
        <h2>${t("Leaderboard")}</h2>
        <p class="note">${periodName(period, leaderboard.date)}</p>
      </div>
      <${Tabs} label=${t("Period")} value=${page.period} choices=${PERIODS}
        onChange=${(/** @type {Page["period"]} */ period) => onTurn({ ...page, period, offset: 0 })} />
    </div>
    ${
      leaderboard.total
        ? html`<${Entries} leaderboard=${leaderboard} entries=${entries} label=${t("Leaders")} />`
        : html`<p class="note">${t("No results yet.")}</p>`
    }
    <${Pager} page=${leaderboard} size=${PAGE}
      onTurn=${(/** @type {number} */ offset) => onTurn({ ...page, offset })} />
    ${
      me &&
      !onPage &&
      html`<h3>${t("Around you")}</h3><${Entries} leaderboard=${leaderboard} entries=${me.entries} label=${t("Around you")} />`
    }
    ${me && !club && html`<p class="note">${standing(me.percentile, leaderboard)}</p>`}
    <div class="spread">
      <${TakeAway} csv="${path}.csv${query}" embed="${path}${query}"
        title=${t("{game} leaderboard", { game: gameTitle(variant) })} />
      ${
        !club &&
        html`<${FieldTabs} field=${page.field}
        onChange=${(/** @type {Page["field"]} */ field) => onTurn({ ...page, field, offset: 0 })} />`
      }
    </div>
  </section>`;
}

/** Whether the last attempt that can count has run out. @param {Wire.Leaderboard} leaderboard */
export const isFinal = ({ opens }) => serverNow() >= opens;

/** @param {number} percent @param {Wire.Leaderboard} leaderboard */
const standing = (percent, leaderboard) =>
  isFinal(leaderboard)
    ? t("You were level with or ahead of {percent}% of players.", { percent })
    : t("You are level with or ahead of {percent}% of players.", { percent });

/** @param {{leaderboard: Wire.Leaderboard, entries: Wire.Entry[], label: string}} props */
const Entries = ({ leaderboard, entries, label }) =>
  html`<table class="list" aria-label=${label}>
    <thead>
      <tr><th>${t("Place")}</th><th>${t("Player")}</th><th class="figure">${t("Progress")}</th><th class="figure">${t("Time")}</th>
        ${leaderboard.club && html`<th><span class="unseen">${t("Challenge##a player")}</span></th>`}</tr>
    </thead>
    <tbody>
      ${entries.map(
        (entry) =>
          html`<tr key=${entry.id} class=${entry.id === connection.player?.id ? "mine" : ""}>
            <td class="place"><span data-place=${entry.place}>${entry.place}</span></td>
            <td class="grow">
              <${Name} player=${entry} among=${[...leaderboard.entries, ...entries, connection.player ?? entry]} linked />
              ${Boolean(entry.undos) && html`<small>${plural(Number(entry.undos), "{count} undo", "{count} undos")}</small>`}
            </td>
            <td class="figure">${entry.progress}</td>
            <td class="figure">
              ${
                entry.code
                  ? html`<a href="/replay/${entry.code}" title=${t("Replay")}>${raceTime(entry.ms)}</a>`
                  : raceTime(entry.ms)
              }
            </td>
            ${leaderboard.club && html`<td class="action">${challenge(entry)}</td>`}
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {Wire.Entry} entry */
function challenge(entry) {
  if (entry.id === connection.player?.id) return null;
  const label = t("Challenge {name}", { name: entry.name });
  return html`<${Challenge} player=${entry} class="quiet" aria-label=${label} title=${label}><${Icon} name="bolt" /><//>`;
}
