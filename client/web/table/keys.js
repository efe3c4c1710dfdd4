/** Reads a key press the same way on every keyboard layout. */

/** Whether a key press is meant for the game, and not for a field or a dialog.
 * @param {KeyboardEvent} event */
export const isForGame = (event) =>
  !event.altKey &&
  !(event.target instanceof Element && event.target.closest("input, select, dialog"));

/** The letter or digit, in lower case. Where the layout has no Latin one, the key's place says.
 * @param {KeyboardEvent} event */
export function keyOf({ key, code }) {
  if (/^[?؟]$/.test(key)) return "?";
  const latin = /^[a-z0-9]$/i.test(key) ? key : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return latin?.toLowerCase() ?? key;
}
