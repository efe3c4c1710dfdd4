/** Tells a player which of their runs are marked as a machine's, and lets them ask for a review. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { SPACE, localDay } from "../app/words.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { evidenceText } from "./evidence.js";

/** @param {Wire.Mark} mark */
const outcome = ({ state }) =>
  /** @type {Record<string, string>} */ ({
    asked: t("You have asked for a review. It is saved for whoever runs this server."),
    upheld: t("A moderator has looked at this run, and the mark stays."),
    cleared: t("A moderator has cleared this run."),
  })[state];

/** All of the player's marks, or only that of one race. @param {{code?: string}} props */
export function Marks({ code }) {
  const [answer, setAnswer] = useState(/** @type {Wire.Marks | null} */ (null));
  useReply("marks", setAnswer);
  useStandingRequest({ type: "list_marks" }, JSON.stringify(connection.player));
  const marks = answer?.marks.filter((mark) => !code || mark.code === code) ?? [];
  if (!answer || !(marks.length || answer.declared)) return null;
  const standing = marks.filter(({ state }) => state !== "cleared").length;
  const verdict = code
    ? t("This run is marked as a machine’s.")
    : plural(
        standing,
        "One of your runs is marked as a machine’s.",
        "{count} of your runs are marked as a machine’s.",
      );
  return html`<section class="stack ${code ? "" : "panel"}" aria-label=${t("Marked runs")}>
    ${answer.declared && html`<p>${t("A program has said that this player is a machine, so it is ranked and paired with machines.")}</p>`}
    ${
      standing > 0 &&
      html`<p>
        <b>${verdict}</b>${SPACE}
        ${t("Your results are kept, but while a mark stands you are ranked and paired with machines.")}
      </p>`
    }
    ${marks.map((mark) => html`<${Mark} key=${mark.code} mark=${mark} named=${!code} />`)}
  </section>`;
}

/** @param {{mark: Wire.Mark, named: boolean}} props */
function Mark({ mark, named }) {
  const ask = () => connection.ask({ type: "ask_review", code: mark.code });
  return html`<div class="spread">
    <div>
      ${named && html`<a href="/r/${mark.code}?result">${gameTitle(mark.variant)} · ${localDay(mark.at)}</a>`}
      ${mark.evidence && html`<p class="note">${evidenceText(mark.evidence)}</p>`}
      <p role="status">${outcome(mark)}</p>
    </div>
    ${mark.state === "marked" && html`<button onClick=${ask}>${t("Ask for a review")}</button>`}
  </div>`;
}
