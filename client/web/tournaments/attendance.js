/** This tab's stay at a tournament: watching it, or entered and dealt in to each round. */
import { useLayoutEffect, useState } from "preact/hooks";
import { address } from "../app/address.js";
import { familyOf } from "../games/registry.js";
import { useReply } from "../net/connection.js";
import { useVisit } from "../race/use-visit.js";

/**
 * @typedef {object} Attendance
 * @property {Wire.Tournament | null} tournament
 * @property {import("../race/visit.js").Visit | null} visit
 * @property {Wire.Problem | null} problem Why there is no tournament to show.
 * @property {string} refusal Why this tab is only watching, after it tried to play.
 * @property {() => void} enter
 */

/** An entrant who opens the page plays there. A page that is open already never takes the seat
 * by itself, since the host's laptop would take it from the host's phone.
 * @param {string} code @returns {Attendance} */
export function useAttendance(code) {
  const [mode, setMode] = useState({ entering: false, refusal: "" });
  const [tournament, setTournament] = useState(/** @type {Wire.Tournament | null} */ (null));
  const visit = useVisit(mode.entering, { type: mode.entering ? "enter" : "watch", code });
  const enter = () => setMode({ entering: true, refusal: "" });
  const watch = (refusal = "") => setMode({ entering: false, refusal });

  useReply("tournament", (news) => {
    if (news.code !== code) return;
    if (!tournament && news.you && news.phase !== "finished") enter();
    if (news.next_variant) familyOf(news.next_variant); // fetched before its round
    setTournament(news);
  });
  useReply(
    "snapshot",
    (race) => race.role === "spectator" && address.correct(`/watch/${race.code}`),
  );
  useReply("error", ({ request, message }) => request === "enter" && watch(message));
  useReply("left", ({ reason }) => reason === "left" && visit?.tournament?.entered && watch());

  const problem = visit?.problem ?? null;
  const isLost = !mode.entering || problem?.code === "expired";
  useLayoutEffect(() => void (problem && !isLost && watch(problem.message)), [problem]);
  return { tournament, visit, problem: isLost ? problem : null, refusal: mode.refusal, enter };
}
