/** Plays finished races one after another, by themselves, for when nothing is live. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { useFamily } from "../games/registry.js";
import { useApi } from "../net/api.js";
import { momentAt, momentsOf, stopsOf } from "./recording.js";

/** Long thought is cut short, and a burst of moves is slowed, so that there is always play to follow. */
const LONGEST_STEP_MS = 1200;
const SHORTEST_STEP_MS = 120;
const LINGER_MS = 5000;

/** @param {string[]} codes of replays, best first @param {boolean} [paused] */
export function useReplays(codes, paused) {
  const [{ code, step }, setAt] = useState({ code: codes[0], step: 0 });
  const { data: replay, problem } = useApi(`replays/${code}`);
  const { data: frames, problem: lack } = useApi(`replays/${code}/frames`);
  const family = useFamily(replay?.variant ?? "");
  const runs = useMemo(
    () =>
      frames && family?.kind === frames.board.kind
        ? frames.players.map(({ steps }) => momentsOf(family, frames.board, steps))
        : [],
    [frames, family],
  );
  const stops = useMemo(() => stopsOf(runs), [runs]);
  const following = codes[(codes.indexOf(code) + 1) % codes.length];
  const next = () => setAt({ code: following, step: 0 });
  const isOver = Boolean(problem ?? lack) || step === stops.length - 1;
  useEffect(() => {
    if (paused || !(isOver || stops.length)) return;
    const gap = Math.max(SHORTEST_STEP_MS, stops[step + 1] - stops[step]);
    const timer = isOver
      ? setTimeout(next, LINGER_MS)
      : setTimeout(setAt, Math.min(gap, LONGEST_STEP_MS), { code, step: step + 1 });
    return () => clearTimeout(timer);
  }, [code, step, stops, isOver, paused, following]);

  if (!replay || !frames || !family || !runs.length) return null;
  const players = frames.players.flatMap(({ id }, i) => {
    const player = replay.players.find((each) => each.id === id);
    return player ? { ...player, ...momentAt(runs[i], stops[step]) } : [];
  });
  return { replay, family, goal: frames.goal, players, next };
}
