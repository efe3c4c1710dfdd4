/** The few things that most need the player, at the top of the front page. The inbox has them all. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { kindName } from "../app/words.js";
import { tournamentTitle } from "../games/titles.js";
import { gameOf, wordingOf } from "../inbox/words.js";
import { gameTitle } from "../net/games.js";
import { State } from "../parts/unfinished.js";

/** @typedef {import("../inbox/words.js").Wording & {note: unknown, code?: string | null}} Row */

/** A running clock comes first, then people who wait, then news, then what can wait.
 * @param {Wire.InboxItem[]} items @param {import("../net/unfinished.js").Lists} lists */
export function rowsOf(items, { games, tournaments, waiting }) {
  const rows = [
    ...games.filter(({ deadline }) => deadline).map(gameRow),
    ...items.filter(({ urgent }) => urgent).map(itemRow),
    ...items.filter((item) => !item.urgent && !isNewFriend(item)).map(itemRow),
    ...tournaments.map(tournamentRow),
    ...games.filter(({ deadline }) => !deadline).map(gameRow),
    ...waiting.map(runRow),
  ];
  return rows.filter(({ code }, i) => !code || i === rows.findIndex((row) => row.code === code));
}

/** The list of friends, just below, says as much. @param {Wire.InboxItem} item */
const isNewFriend = ({ kind, stage }) => kind === "friend" && stage === "accepted";

/** @param {{rows: Row[]}} props */
export const Rows = ({ rows }) =>
  html`<ul class="waiting-rows">
    ${rows.map(
      ({ text, note, path, action }) =>
        html`<li><a href=${path}><span><b>${text}</b> <small>${note}</small></span> <b class="action">${action}</b></a></li>`,
    )}
  </ul>`;

/** @param {Wire.InboxItem} item @returns {Row} */
const itemRow = (item) => ({ ...wordingOf(item), note: gameOf(item), code: item.code });

/** @param {Wire.UnfinishedGame} game @returns {Row} */
const gameRow = (game) => ({
  code: game.code,
  path: `/r/${game.code}`,
  text: gameTitle(game.variant),
  note: html`${kindName(game.kind)} · <${State} game=${game} />`,
  action: t("Go back to it"),
});

/** @param {Wire.TournamentHeading} tournament @returns {Row} */
const tournamentRow = ({ code, name }) => ({
  code,
  path: `/t/${code}`,
  text: html`<bdi>${tournamentTitle(name)}</bdi>`,
  note: t("Your tournament"),
  action: t("Go back to it"),
});

/** @param {Wire.WaitingRun} run @returns {Row} */
const runRow = ({ code, variant }) => ({
  code,
  path: `/r/${code}`,
  text: gameTitle(variant),
  note: t("Your run waits for a rival"),
  action: t("View##open an item"),
});
