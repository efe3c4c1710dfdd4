/** How runs, marks and moderators' actions are put into words. */
import { locale, t } from "../app/language.js";
import { kindName, runText } from "../app/words.js";
import { gameNamed, gameTitle } from "../net/games.js";

/** @param {number} ms */
export const moment = (ms) =>
  new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {Wire.Result} run */
export function runName(run) {
  const result = runText(run, gameNamed(run.variant)?.goal ?? 0);
  return [gameTitle(run.variant), kindName(run.kind), result, moment(run.at)].join(" · ");
}

/** @type {Record<string, string>} */
const STATES = {
  marked: t("Marked by the server"),
  asked: t("Marked by the server, and the player asks for a review"),
  upheld: t("Marked by a moderator"),
  cleared: t("Mark cleared"),
};

/** @param {Wire.Mark} mark */
export const stateOf = ({ state }) => STATES[state] ?? state;

/** @param {Wire.Action} action */
export function actionText({ kind, code, variant, before, after }) {
  if (code) {
    if (kind === "strike") return t("Struck run {code}", { code });
    if (kind === "mark") return t("Marked run {code}", { code });
    if (kind === "clear") return t("Cleared run {code}", { code });
    if (kind === "dismiss") return t("Dismissed the reports of run {code}", { code });
  }
  /** @type {Record<string, string>} */
  const texts = {
    rename: t("Renamed from {before} to {after}", { before: before ?? "", after: after ?? "" }),
    free_name: t("Allowed to choose a name"),
    clear: t("No longer a declared machine"),
    ban: t("Banned"),
    lift_ban: t("Ban lifted"),
    dismiss: variant
      ? t("Dismissed the record of dailies")
      : t("Dismissed the reports of the name"),
    appoint: t("Made a moderator"),
    retire: t("No longer a moderator"),
  };
  return texts[kind] ?? kind;
}
