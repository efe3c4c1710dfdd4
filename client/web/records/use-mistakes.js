/** Finds the mistakes in a player's last lost games, whose analyses they may never have opened. */
import { useState } from "preact/hooks";
import { get } from "../net/api.js";
import { useReply, useStandingRequest } from "../net/connection.js";

const GAMES = 5;
/** The replays that this page has had analysed. @type {Set<string>} */
const analysed = new Set();

/** The server keeps a mistake when it analyses the run, so this asks it to, one game at a time.
 * @param {Wire.Profile} profile The reader's own. */
export function useMistakes({ id, history, offset, mistakes: known = [] }) {
  const [found, setFound] = useState(/** @type {Wire.Mistake[] | undefined} */ (undefined));
  const [passed, setPassed] = useState(/** @type {string[]} */ ([]));
  const mistakes = found ?? known;
  const lost = offset ? [] : history.filter(({ won }) => !won).slice(0, GAMES);
  const next = lost
    .filter(({ code }) => !mistakes.some((mistake) => mistake.code === code))
    .map(({ replay, code }) => replay ?? code)
    .find((code) => !analysed.has(code) && !passed.includes(code));
  const pass = () => next && setPassed([...passed, next]);

  useStandingRequest(next ? { type: "analyse", code: next } : null);
  // A deal that is still sealed, or a busy solver, is left for the next visit.
  useReply("error", ({ request }) => request === "analyse" && pass());
  useReply("analysed", async ({ code, player, foreseeable }) => {
    if (player !== id) return;
    analysed.add(code);
    if (code === next) pass();
    if (!foreseeable) return;
    const { data } = await get(`players/${id}?limit=1`);
    if (data) setFound(data.mistakes);
  });
  return mistakes;
}
