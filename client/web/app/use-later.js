/** Fetches a module once there is a use for it, so that the first load stays small. */
import { useEffect, useState } from "preact/hooks";

/** @template T @param {(() => Promise<T>) | false | null | undefined} load */
export function useLater(load) {
  const [module, setModule] = useState(/** @type {T | null} */ (null));
  useEffect(() => void (load && load().then(setModule, () => {})), [Boolean(load)]);
  return module;
}
