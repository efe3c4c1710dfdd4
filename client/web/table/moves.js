/** Reads the notation that the moves of every game share. */

/** Where a move starts and ends: "t3.5-t7" is t3.5 and t7, and the pair "p3-p7" is p3 and p7.
 * A move that names only its start ends on the waste. @param {string} move */
export function ends(move) {
  const [from, to = "waste"] = move.split("-");
  return { from, to };
}

/** The numbers in one end of a move: "t3.5" is 3 and 5. @param {string} end */
export const numbers = (end) => end.slice(1).split(".").map(Number);
