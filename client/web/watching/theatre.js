/** A replay's first screen: the analysis, the boards, and the timeline that they share. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { clockTime } from "../app/words.js";
import { Analysis, arrowsAt } from "./analysis.js";
import { Gallery } from "./gallery.js";
import { distinctName } from "./names.js";
import { Playback } from "./playback.js";
import { momentAt, momentsOf, stopsOf } from "./recording.js";
import { turningPoint } from "./turning-point.js";
import { runVerdict } from "./verdict.js";

/**
 * @typedef {import("./recording.js").Moment} Moment
 *
 * @typedef {object} Shown
 * @property {number} ms
 * @property {Wire.Line} [line] A solver's line, in place of the race.
 * @property {boolean} [alone] Whether only the chosen run is shown, with its next move pointed out.
 * @property {boolean} [untouched] Whether the reader has not yet chosen a moment.
 * @property {object} [cue] New each time that the reader chooses one from outside the playback.
 *
 * @typedef {object} Chosen The run that is analysed.
 * @property {Wire.Standing} standing
 * @property {Wire.Step[]} steps
 * @property {Moment[]} moments
 * @property {boolean} isOwn
 * @property {ReturnType<typeof import("./use-analysis.js").useAnalysis>} answer
 *
 * @typedef {object} Props
 * @property {Wire.Replay} replay
 * @property {Family} family
 * @property {number} goal
 * @property {(Wire.ReplayPlayer | undefined)[]} racers
 * @property {Moment[][]} race Each racer's run.
 * @property {Chosen} chosen
 * @property {Shown} shown
 * @property {(shown: Shown) => void} show
 */

/** @param {Props} props */
export function Theatre({ replay, family, goal, racers, race, chosen, shown, show }) {
  const { standing, steps, moments, isOwn, answer } = chosen;
  const { analysis } = answer;
  const { ms, line, alone, untouched, cue } = shown;
  const point = useMemo(() => analysis && turningPoint(analysis, steps), [analysis]);
  const turning = point && moments[point.before];
  // The answer must not take the board from a reader who is already using it.
  useLayoutEffect(() => {
    if (turning && untouched) show({ ms: turning.ms, alone: true });
  }, [turning, untouched]);

  const isLineFromPoint = Boolean(line) && line === point?.line;
  const runs = useMemo(() => {
    if (!line) return race;
    return [momentsOf(family, line.board, line.steps, isLineFromPoint ? turning?.progress : 0)];
  }, [line, race]);
  const stops = useMemo(() => stopsOf(alone ? [moments] : runs), [runs, alone, moments]);
  const followed = line ? runs[0] : moments;
  const now = momentAt(followed, ms);
  const n = followed.indexOf(now);
  const isAtPoint = now === turning && (alone || race.length === 1);

  const arrows = useMemo(() => {
    if (isAtPoint && analysis && point) return arrowsAt(analysis, point);
    const kind = /** @type {const} */ ("wins");
    return line && now.next ? [{ move: now.next, kind, label: t("Next move") }] : [];
  }, [now, isAtPoint, analysis]);
  const people = line ? [{ id: "line", name: t("The solver’s line") }] : racers;
  const players = runs.map((run, i) => {
    const { next, ...moment } = momentAt(run, ms);
    const marks = arrows.length ? { arrows } : alone && { hint: next };
    return { ...people[i], ...moment, ...marks };
  });
  const caption = line
    ? t("Move {number} of {total}", { number: n, total: line.steps.length })
    : `${clockTime(ms)} / ${clockTime(stops.at(-1) ?? 0)}`;

  const other = isOwn ? undefined : distinctName(standing, replay.standings);
  const verdict = analysis && runVerdict({ analysis, point, goal, won: standing.won, other });
  /** @param {string} move */
  const moveName = (move) =>
    move === "collect" ? t("collect##a move, spoken") : family.moveName(now.board, move);
  /** @param {string} text @param {Shown} what */
  const button = (text, what) =>
    html`<button onClick=${() => show({ ...what, cue: {} })}>${text}</button>`;
  const place = line ? (isLineFromPoint && point?.before) || 0 : n;
  const retried = point && place === point.before ? point.n : place;
  // So that Back from the practice leads to this position.
  const keepPlace = () => address.correct(`${location.pathname}?after=${place}`);
  const isOver = !line && standing.won && n === steps.length;
  return html`
    <${Analysis} answer=${answer} verdict=${verdict} arrows=${arrows} moveName=${moveName}
      isUnproven=${Boolean(point?.played) && analysis?.lost_at == null}>
      ${
        isOwn &&
        (isOver
          ? html`<button disabled>${t("Try again from here")}</button>`
          : html`<a class="button ${isAtPoint ? "primary" : ""}" href="/retry/${replay.code}/${retried}"
            onClick=${keepPlace}>${line ? t("Try it yourself") : t("Try again from here")}</a>`)
      }
      ${
        turning &&
        (isAtPoint
          ? button(t("See how to win"), { ms: 0, line: point.line })
          : button(t("Go to the turning point"), { ms: turning.ms, alone: true }))
      }
      ${(line ? !turning || race.length > 1 : alone && race.length > 1) && button(t("Back to the race"), { ms: line ? 0 : ms })}
    <//>
    <${Gallery} players=${players} family=${family} goal=${goal} alone=${alone ? standing.id : undefined} />
    <${Playback} cue=${cue} stops=${stops} ms=${ms} caption=${caption} turning=${line ? undefined : turning?.ms}
      onSeek=${(/** @type {number} */ ms) => show({ ...shown, ms, untouched: false })} />`;
}
