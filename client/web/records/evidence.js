/** What gave a marked run away, in words for its player and for moderators. */
import { number, t } from "../app/language.js";

/** @param {Wire.Evidence} evidence */
export function evidenceText({ reason, first, last, quick, typical_ms }) {
  const values = { first, last, quick, ms: number(typical_ms) };
  switch (reason) {
    case "reactions":
      return t(
        "Of moves {first} to {last}, {quick} used a card about {ms} ms after it was sent.",
        values,
      );
    case "rhythm":
      return t("Moves {first} to {last} kept time too evenly for a hand.", { first, last });
    case "speed":
      return t("Moves {first} to {last} got further than a person can, at {ms} ms a move.", {
        first,
        last,
        ms: values.ms,
      });
    default:
      return t(
        "Of moves {first} to {last}, {quick} came about {ms} ms after the one before.",
        values,
      );
  }
}
