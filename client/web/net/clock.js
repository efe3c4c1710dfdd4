/** The server's clock, which is the only one that counts. */
import { useEffect, useState } from "preact/hooks";

let offset = 0;

export const serverNow = () => Date.now() + offset;

/** @param {number} now */
export function setServerNow(now) {
  offset = now - Date.now();
}

/** The server's time, redrawn as it passes. @param {number} everyMs */
export function useNow(everyMs = 250) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return serverNow();
}
