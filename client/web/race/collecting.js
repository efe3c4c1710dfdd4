/** Sends many cards to the foundations: on a right click on the felt, or by a setting. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "../app/preferences.js";
import { ends } from "../table/moves.js";

/** A quick hand's pace, which the eye can follow. */
const CARD_MS = 280;
/** After these, a collect would only take back what the player did. */
const STEP_BACK = /^(undo|redo|f)/;

/** @param {import("./in-race.js").InRace} visit @param {import("./visit.js").Race} race
 * @returns {() => void} sends up every card that can go, until the player does anything else */
export function useCollecting(visit, { room }) {
  const { run } = visit;
  // Where times are compared, nobody may gain any by a private setting.
  const automatic = preferences.values.autoCollect && room.kind === "solo";
  useLayoutEffect(() => {
    if (automatic && run?.last && !STEP_BACK.test(run.last.move)) visit.play("collect");
  }, [run?.last]);

  const timer = useRef(0);
  const stop = () => clearTimeout(timer.current);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, stop, { capture: true, signal: listening.signal });
    }
    return () => (listening.abort(), stop());
  }, []);

  return function sendNext() {
    if (!run || !visit.playing) return;
    const move = run.also.includes("collect")
      ? "collect"
      : run.legal.find((each) => ends(each).to === "f");
    if (move) visit.play(move);
    if (!run.settled) timer.current = setTimeout(sendNext, CARD_MS);
  };
}
