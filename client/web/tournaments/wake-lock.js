/** Keeps the screen on: a phone that dozes in the break would miss the next deal. */
import { useEffect } from "preact/hooks";

/** A browser takes the lock back whenever the tab is hidden, and Safari gives it only after a tap. */
const CHANCES = ["visibilitychange", "pointerup", "keydown"];

/** @param {boolean} wanted */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    /** @type {WakeLockSentinel | null} */
    let lock = null;
    let asking = false;
    const leaving = new AbortController();
    async function ask() {
      if (document.hidden || asking || (lock && !lock.released)) return;
      asking = true;
      lock = await navigator.wakeLock.request().catch(() => null);
      asking = false;
      if (leaving.signal.aborted) lock?.release();
    }
    ask();
    for (const chance of CHANCES)
      document.addEventListener(chance, ask, { capture: true, signal: leaving.signal });
    return () => {
      leaving.abort();
      lock?.release();
    };
  }, [wanted]);
}
