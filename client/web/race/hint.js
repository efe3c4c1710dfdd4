/** Asks for a hint, and plays it if the player's next act is to press Enter. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { connection, useReply } from "../net/connection.js";
import { isForGame } from "../table/keys.js";

/** @param {import("./in-race.js").InRace} visit @returns {() => void} asks for one */
export function useHint(visit) {
  /** An Enter that comes before the answer has "accepted" it. */
  const state = useRef(/** @type {"asked" | "accepted" | "shown" | null} */ (null));
  const forget = () => void (state.current = null);

  function play() {
    forget();
    if (visit.hint?.move) visit.play(visit.hint.move);
  }

  useReply("hinted", () => {
    if (state.current === "accepted") play();
    else if (state.current) state.current = visit.hint?.move ? "shown" : null;
  });
  useReply("error", ({ request }) => request === "hint" && forget());
  useReply("dropped", forget);

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      if (event.repeat) return;
      if (!state.current || event.key !== "Enter" || !isForGame(event)) return forget();
      // Neither the card under the cursor nor the focused button may hear it.
      event.preventDefault();
      event.stopPropagation();
      if (state.current === "shown") play();
      else state.current = "accepted";
    }
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal };
    addEventListener("keydown", press, first);
    addEventListener("pointerdown", forget, first);
    return () => listening.abort();
  }, [visit]);

  return () => {
    if (!visit.race.room.hints || !visit.playing) return;
    // Even the same hint again is news to the table, which then lets go of the card in hand.
    visit.hint = null;
    visit.changed();
    connection.ask({ type: "hint" });
    if (connection.status === "online") state.current = "asked";
  };
}
