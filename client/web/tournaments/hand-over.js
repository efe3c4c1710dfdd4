/** Races and tournaments share one kind of code, so a race's screen may find itself at a tournament. */
import { useLayoutEffect } from "preact/hooks";
import { address } from "../app/address.js";

/** @param {import("../race/visit.js").Visit | null} visit */
export function useHandOver(visit) {
  const code = visit?.tournament?.code;
  useLayoutEffect(() => void (code && address.correct(`/t/${code}`)), [code]);
}
