/** Ties a visit to the life of a component. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Visit } from "./visit.js";

/** Stay in a race while a component is shown, and enter afresh when `key` changes.
 * @param {unknown} key @param {Wire.Request} entry @param {Wire.Request} [fallback] */
export function useVisit(key, entry, fallback) {
  const [shown, show] = useState(/** @type {{key: unknown, visit: Visit} | null} */ (null));
  useLayoutEffect(() => {
    const visit = new Visit(entry, fallback);
    visit.observe(() => show({ key, visit }));
    return () => visit.close();
  }, [key]);
  return shown && shown.key === key ? shown.visit : null;
}
