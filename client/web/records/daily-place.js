/** The player's place in a daily, and a result to share that gives no card away. */
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { isGoodPlace, placeAmong, runText } from "../app/words.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { site } from "../net/site.js";
import { CopyButton, linkTo } from "../parts/copy.js";

const SQUARES = 7;

/** @param {{leaderboard: Wire.Leaderboard, me: NonNullable<Wire.Leaderboard["me"]>, isFinal: boolean}} props */
export function Place({ leaderboard, me, isFinal }) {
  const place = html`<b>${placeAmong(me.entry.place, leaderboard.total)}</b>`;
  const told = isFinal ? parts("You came {place}", { place }) : parts("You are {place}", { place });
  return html`<p>${told}</p><${ShareResult} leaderboard=${leaderboard} />`;
}

/** It is there, and off, until the player is on the leaderboard. @param {{leaderboard?: Wire.Leaderboard}} props */
export function ShareResult({ leaderboard }) {
  if (connection.welcome?.banned) return null;
  const text = leaderboard?.me && sharedText(leaderboard, leaderboard.me.entry);
  return html`<${CopyButton} text=${text} disabled=${!text}
    done=${t("Result copied. It gives no card away.")}>${t("Share result")}<//>`;
}

/** @param {Wire.Leaderboard} leaderboard @param {Wire.Entry} entry */
function sharedText({ variant, date, goal, total }, entry) {
  const filled = Math.floor((SQUARES * entry.progress) / goal);
  const place = isGoodPlace(entry.place, total) ? ` · ${placeAmong(entry.place, total)}` : "";
  return [
    `${t("{site} daily", { site: site.name })} · ${gameTitle(variant)} · ${date}`,
    `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${runText(entry, goal)}${place}`,
    linkTo(`/daily/${variant}/${date}`),
  ].join("\n");
}
