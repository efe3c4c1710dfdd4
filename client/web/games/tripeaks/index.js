/** TriPeaks: a sprint in which every card has one place to go, so one tap or key plays it. */
import { t } from "../../app/language.js";
import { cardName } from "../../table/cards.js";
import { movesFrom } from "../../table/intents.js";
import { Findings } from "./findings.js";
import { layout, shape } from "./layout.js";
import { lesson } from "./lesson.js";
import * as view from "./view.js";

/** @type {Family<Wire.TriPeaksView>} */
export const family = {
  kind: "tripeaks",
  ...view,
  layout,
  shape,
  bestMove: (piece, _, legal) => movesFrom(piece, legal)[0],
  playsByRank: true,
  moveName(before, move) {
    const card = view.movedCard(before, move);
    return card ? cardName(card) : move === "d" ? t("draw##from the stock") : move;
  },
  remark: (after, move) =>
    move[0] === "p" ? "" : t("waste is {card}", { card: cardName(after.waste) }),
  lesson,
  Findings,
};
