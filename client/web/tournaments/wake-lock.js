/** Keeps the screen on: a phone that dozes in the break would miss the next deal. */
import { useEffect } from "preact/hooks";

/** @param {boolean} wanted */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let lock;
    // A browser may lack it or refuse it, and takes it back whenever the tab is hidden.
    const ask = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
