/** The solver's account of a run: where it was lost, and how it could have been won. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { counted } from "../app/words.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";
import { Select } from "../parts/controls.js";
import { spokenName } from "../parts/name.js";

/**
 * @typedef {object} Props
 * @property {Wire.Replay} replay
 * @property {number} goal
 * @property {(player: string, n: number) => void} onMove Shows the board before a player's move.
 * @property {(player: string, line: Wire.Line) => void} onLine
 */

/** @param {Props} props */
export function Analysis({ replay: { code, standings }, goal, onMove, onLine }) {
  const me = standings.find(({ id }) => id === connection.player?.id);
  const [player, setPlayer] = useState((me ?? standings[0]).id);
  const [answers, setAnswers] = useState(
    /** @type {Record<string, Wire.Replies["analysed"]>} */ ({}),
  );
  const [refusal, setRefusal] = useState("");
  const analysis = answers[player];
  useStandingRequest(analysis || refusal ? null : { type: "analyse", code, player });
  useReply(
    "analysed",
    (it) => it.code === code && setAnswers((all) => ({ ...all, [it.player]: it })),
  );
  useReply("error", ({ request, message }) => request === "analyse" && setRefusal(message));

  const choices = standings.map((each) => [each.id, spokenName(each)]);
  const standing = standings.find(({ id }) => id === player);
  return html`<section class="panel stack analysis" aria-label="Analysis">
    <div class="spread">
      <h2>Analysis</h2>
      ${
        standings.length > 1 &&
        html`<${Select} bare label="Whose run" value=${player} choices=${choices} onChange=${setPlayer} />`
      }
    </div>
    ${
      analysis
        ? html`<${Findings} analysis=${analysis} goal=${goal} won=${standing?.won}
          onLine=${(/** @type {Wire.Line} */ line) => onLine(player, line)}
          onMove=${(/** @type {number} */ n) => onMove(player, n)} />`
        : refusal
          ? html`<p role="alert">${refusal}</p><button onClick=${() => setRefusal("")}>Try again</button>`
          : html`<p class="note"><span class="spinner" /> The solver is looking…</p>`
    }
  </section>`;
}

/** @param {{analysis: Wire.Replies["analysed"], goal: number, won: boolean, onMove: (n: number) => void, onLine: (line: Wire.Line) => void}} props */
function Findings({ analysis, goal, won, onMove, onLine }) {
  const { winnable, lines, max_cleared, lost_at, needless_draws, longest_chain } = analysis;
  const move = (/** @type {number} */ n) =>
    html`<button class="link" aria-label="move ${n}" onClick=${() => onMove(n)}>${n}</button>`;
  const fromStop = lines.some(({ origin }) => origin === "stop");
  const best = max_cleared === undefined ? "" : `: at most ${max_cleared} of ${goal} cards clear`;
  const verdict = winnable
    ? "This deal can be won."
    : winnable === false
      ? `This deal cannot be won${best}.`
      : "The solver could not decide whether this deal can be won.";
  return html`<p><b>${verdict}</b></p>
    <dl class="facts">
      ${max_cleared !== undefined && html`<dt>Cards that could be cleared</dt><dd>${max_cleared} of ${goal}</dd>`}
      ${lost_at !== undefined && html`<dt>The move that lost it</dt><dd>${move(lost_at)}</dd>`}
      ${!won && fromStop && html`<dt>Where the run stopped</dt><dd>still winnable</dd>`}
      ${longest_chain !== undefined && html`<dt>Longest chain</dt><dd>${counted(longest_chain, "card")}</dd>`}
      ${
        needless_draws &&
        html`<dt>Moves that drew past a playable card</dt>
        <dd>${needless_draws.length ? needless_draws.map(move) : "none"}</dd>`
      }
    </dl>
    <div class="row">
      ${lines.map(
        (line) =>
          html`<button onClick=${() => onLine(line)}>
            ${winnable ? "Winning" : "Best"} line from ${line.origin === "start" ? "the start" : "where it stopped"}
          </button>`,
      )}
    </div>`;
}
