/** The solver's account of a run: where it was lost, and how it could have been won. */
import { Fragment } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";
import { Select } from "../parts/controls.js";
import { distinctName } from "./names.js";

/**
 * @typedef {object} Props
 * @property {Wire.Replay} replay
 * @property {Family} family
 * @property {number} goal
 * @property {(player: string, n: number) => void} onMove Shows the board before a player's move.
 * @property {(player: string, line: Wire.Line) => void} onLine
 */

/** @param {Props} props */
export function Analysis({ replay: { code, standings }, family, goal, onMove, onLine }) {
  const me = standings.find(({ id }) => id === connection.player?.id);
  const [player, setPlayer] = useState((me ?? standings[0]).id);
  const { analysis, refusal, retry } = useAnalysis(code, player);

  const choices = standings.map((each) => [each.id, distinctName(each, standings)]);
  const standing = standings.find(({ id }) => id === player);
  return html`<section class="panel stack analysis" aria-label=${t("Analysis")}>
    <div class="spread">
      <h2>${t("Analysis")}</h2>
      ${
        standings.length > 1 &&
        html`<${Select} bare label=${t("Whose run")} value=${player} choices=${choices} onChange=${setPlayer} />`
      }
    </div>
    ${
      analysis
        ? html`<${Report} family=${family} analysis=${analysis} goal=${goal} won=${standing?.won}
          onLine=${(/** @type {Wire.Line} */ line) => onLine(player, line)}
          onMove=${(/** @type {number} */ n) => onMove(player, n)} />`
        : refusal
          ? html`<p role="alert">${refusal}</p><button onClick=${retry}>${t("Try again")}</button>`
          : html`<p class="note"><span class="spinner" /> ${t("The solver is looking…")}</p>`
    }
  </section>`;
}

/** The solver takes only so many requests from one player, so one is out at a time.
 * @param {string} code @param {string} player */
function useAnalysis(code, player) {
  /** @typedef {{analysis?: Wire.Analysed, refusal?: string}} Answer */
  const [answers, setAnswers] = useState(/** @type {Record<string, Answer | null>} */ ({}));
  const [asked, setAsked] = useState(player);
  /** @param {string} id @param {Answer | null} answer */
  const keep = (id, answer) => setAnswers((all) => ({ ...all, [id]: answer }));
  useLayoutEffect(() => {
    if (answers[asked] && !answers[player]) setAsked(player);
  });
  useStandingRequest(answers[asked] ? null : { type: "analyse", code, player: asked });
  useReply("analysed", (analysis) => analysis.code === code && keep(analysis.player, { analysis }));
  useReply("error", (it) => it.request === "analyse" && keep(asked, { refusal: it.message }));
  return { ...answers[player], retry: () => keep(player, null) };
}

/** @param {{family: Family, analysis: Wire.Analysed, goal: number, won: boolean, onMove: (n: number) => void, onLine: (line: Wire.Line) => void}} props */
function Report({ family, analysis, goal, won, onMove, onLine }) {
  const { winnable, lines, max_cleared } = analysis;
  // The result's "See the best line" asks for it in the address, once.
  useLayoutEffect(() => {
    if (location.search !== "?line" || !lines.length) return;
    history.replaceState(history.state, "", location.pathname);
    onLine(lines[0]);
  }, []);
  const link = (/** @type {number} */ n) =>
    html`<button class="link" aria-label=${t("move {number}", { number: n })} onClick=${() => onMove(n)}>${n}</button>`;
  const fromStop = lines.some(({ origin }) => origin === "stop");
  const lost =
    max_cleared == null
      ? t("This deal cannot be won.")
      : t("This deal cannot be won: at most {most} of {goal} cards clear.", {
          most: max_cleared,
          goal,
        });
  /** @param {Wire.Line} line */
  function lineName({ origin }) {
    if (origin === "start")
      return winnable ? t("Winning line from the start") : t("Best line from the start");
    return winnable
      ? t("Winning line from where it stopped")
      : t("Best line from where it stopped");
  }
  const verdict = winnable
    ? t("This deal can be won.")
    : winnable === false
      ? lost
      : t("The solver could not decide whether this deal can be won.");
  return html`<p><b>${verdict}</b></p>
    <dl class="facts">
      <${family.Findings ?? Fragment} analysis=${analysis} goal=${goal} link=${link}>
        ${!won && fromStop && html`<dt>${t("Where the run stopped")}</dt><dd>${t("still winnable")}</dd>`}
      <//>
    </dl>
    <div class="row">
      ${lines.map((line) => html`<button onClick=${() => onLine(line)}>${lineName(line)}</button>`)}
    </div>`;
}
