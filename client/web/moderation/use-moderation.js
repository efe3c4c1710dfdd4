/** Something that only a moderator may read, kept up to date. */
import { useEffect, useState } from "preact/hooks";
import { useObserved } from "../app/observable.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";

const REFRESH_MS = 30_000;

/** @template {"cases" | "actions" | "dossier"} T @param {Wire.Request} request @param {T} type
 * @returns {import("../net/api.js").Answer<Wire.Replies[T]>} */
export function useModeration(request, type) {
  const { welcome } = useObserved(connection);
  const [answer, setAnswer] = useState({});
  const [round, setRound] = useState(0);
  useReply(type, (data) => setAnswer({ data }));
  useReply("error", (problem) => problem.request === request.type && setAnswer({ problem }));
  // Every action is answered with the player's record.
  useReply("dossier", () => type !== "dossier" && setRound(round + 1));
  useStandingRequest(request, `${welcome?.player.id} ${welcome?.moderator} ${round}`);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setRound((n) => n + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return answer;
}
