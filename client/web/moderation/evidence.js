/** What there is against a player: reports, a mark, or a record of dailies. */
import { html } from "../app/html.js";
import { locale, t } from "../app/language.js";
import { dateName } from "../app/words.js";
import { gameTitle } from "../net/games.js";
import { evidenceText } from "../records/evidence.js";
import { moment, stateOf } from "./words.js";

/** @param {{player: Wire.Person}} props */
export function Labels({ player }) {
  const labels = [
    player.shown_as && t("shown as {name}", { name: player.shown_as }),
    player.name_held && t("name held"),
    player.machine && t("machine"),
    player.banned && t("banned"),
    player.moderator && t("moderator"),
  ];
  return labels.map((label) => label && html`<small class="label">${label}</small>`);
}

/** @param {{code: string}} props */
export const ReplayLink = ({ code }) =>
  html`<a href="/replay/${code}">${t("Replay of {code}", { code })}</a>`;

/** @param {{reports: Wire.Report[], names: Record<string, string>}} props */
export const Reports = ({ reports, names }) =>
  html`<ul class="rows">
    ${reports.map(
      ({ by, at, code, name, note }) =>
        html`<li><div class="grow">
          ${note && html`<p class="typed" dir="auto">${note}</p>`}
          <small>
            <a href="/moderation/${by}"><bdi>${names[by]}</bdi></a> · ${moment(at)}${" · "}
            ${code ? t("Run {code}", { code }) : html`<q><bdi>${name}</bdi></q>`}
          </small>
        </div></li>`,
    )}
  </ul>`;

/** @param {{mark: Wire.Mark}} props */
export const MarkEvidence = ({ mark }) =>
  html`<p>${stateOf(mark)}</p>
    ${mark.evidence && html`<p class="note">${evidenceText(mark.evidence)}</p>`}`;

/** @param {{record: Wire.Scouting}} props */
export function ScoutingEvidence({ record: { variant, played, wins } }) {
  const counts = { game: gameTitle(variant), wins: wins.length, played };
  /** @param {number} share */
  const odds = (share) =>
    t("Blind play wins {share}", { share: share.toLocaleString(locale, { style: "percent" }) });
  return html`<p>${t("{game}: {wins} of {played} dailies won with no undo. It may be luck.", counts)}</p>
    <ul class="rows">
      ${wins.map(
        ({ date, code, blind }) =>
          html`<li><a class="grow" href="/replay/${code}">${dateName(date)}</a><small>${odds(blind)}</small></li>`,
      )}
    </ul>`;
}
