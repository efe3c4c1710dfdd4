/** Fetches a style sheet that only some screens need, so that the front page stays small. */

/** @type {Map<string, Promise<unknown>>} */
const fetched = new Map();

/** A screen awaits this at its top, and so is never drawn unstyled. @param {string[]} names */
export const styles = (...names) => Promise.all(names.map(sheet));

/** @param {string} name */
function sheet(name) {
  if (!fetched.has(name)) {
    const href = new URL(`../styles/${name}.css`, import.meta.url).href;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    fetched.set(name, new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
    document.head.append(link);
  }
  return fetched.get(name);
}
