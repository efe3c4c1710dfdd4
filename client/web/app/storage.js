/** What this browser remembers. Where storage is blocked, it lasts as long as the page. */

const PREFIX = "samedeal.";
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** Whether something could not be saved, because storage is blocked or full. @param {string} key */
export const isUnsaved = (key) => unsaved.has(key);

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key)) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Hear what other tabs remember. @param {string} key @param {(value: any) => void} listener */
export function overhear(key, listener) {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key && event.newValue) listener(JSON.parse(event.newValue));
  });
}

/** @param {string} key @param {unknown} value null forgets */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
