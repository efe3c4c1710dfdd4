/** Asks the solver about a run, and follows its progress. */
import { useLayoutEffect, useState } from "preact/hooks";
import { useReply, useStandingRequest } from "../net/connection.js";

/** @typedef {{analysis?: Wire.Analysed, refusal?: string, percent?: number}} Answer */

/** The solver takes only so many requests from one player, so one is out at a time.
 * @param {string} code @param {string} player */
export function useAnalysis(code, player) {
  const [answers, setAnswers] = useState(/** @type {Record<string, Answer>} */ ({}));
  const [asked, setAsked] = useState(player);
  /** @param {string} id @param {Answer} answer */
  const keep = (id, answer) => setAnswers((all) => ({ ...all, [id]: answer }));
  const isAnswered = (/** @type {string} */ id) => answers[id]?.analysis ?? answers[id]?.refusal;
  useLayoutEffect(() => {
    if (isAnswered(asked) && !isAnswered(player)) setAsked(player);
  });
  useStandingRequest(isAnswered(asked) ? null : { type: "analyse", code, player: asked });
  useReply("analysing", ({ percent, ...of }) => {
    if (of.code === code)
      setAnswers((all) => ({ ...all, [of.player]: { ...all[of.player], percent } }));
  });
  useReply("analysed", (analysis) => analysis.code === code && keep(analysis.player, { analysis }));
  useReply("error", (it) => it.request === "analyse" && keep(asked, { refusal: it.message }));
  return { ...answers[player], askAgain: () => keep(player, {}) };
}
