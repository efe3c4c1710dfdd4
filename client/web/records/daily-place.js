/** The player's place in a daily, and a result to share that gives no card away. */
import { html } from "../app/html.js";
import { number, parts, t } from "../app/language.js";
import { ordinal, runText } from "../app/words.js";
import { gameTitle } from "../net/games.js";
import { CopyButton, linkTo } from "../parts/copy.js";
import { useLeaderboard } from "./leaderboard.js";

const SQUARES = 7;

/** @param {{variant: string, date: string}} props */
export function DailyPlace({ variant, date }) {
  const { leaderboard } = useLeaderboard({ variant, date });
  return leaderboard?.me
    ? html`<div class="spread"><${Place} leaderboard=${leaderboard} me=${leaderboard.me} /></div>`
    : null;
}

/** @param {{leaderboard: Wire.Leaderboard, me: NonNullable<Wire.Leaderboard["me"]>}} props */
export function Place({ leaderboard: { variant, date, goal, total }, me: { entry } }) {
  const place = t("{place} of {total}", { place: ordinal(entry.place), total: number(total) });
  const filled = Math.floor((SQUARES * entry.progress) / goal);
  const text = [
    `${t("Samedeal daily")} · ${gameTitle(variant)} · ${date}`,
    `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${runText(entry, goal)} · ${place}`,
    linkTo(`/daily/${variant}/${date}`),
  ].join("\n");
  return html`<p>${parts("You are {place}", { place: html`<b>${place}</b>` })}</p>
    <${CopyButton} text=${text} done=${t("Result copied. It gives no card away.")}>${t("Share result")}<//>`;
}
