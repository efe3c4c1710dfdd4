/** Pyramid: cards leave in pairs, so a card is picked and then its partner. */
import { list, t } from "../../app/language.js";
import { COMMA } from "../../app/words.js";
import { cardName, isFaceUp } from "../../table/cards.js";
import { changed } from "../piles/view.js";
import { layout, shape } from "./layout.js";
import { lesson } from "./lesson.js";
import { cardAt, cardsHome, drawsBlind, likelyMoves, viewAfter } from "./view.js";

/** @type {Family<Wire.PilesView>} */
export const family = {
  kind: "piles",
  changed,
  viewAfter,
  likelyMoves,
  drawsBlind,
  layout,
  // Only a King or a draw needs no second tap.
  bestMove: (piece, _, legal) => legal.find((move) => piece.from?.includes(move)),
  movedCard: (view, move) => cardAt(view, move.split("-")[0]),
  picks: true,
  style: { "--table-ratio": "1.05", "--hand-height": "150px" },
  cardsHome,
  shape,
  moveName(view, move) {
    if (move === "d")
      return cardAt(view, "s") ? t("draw##from the stock") : t("turn the waste over");
    const cards = move.split("-").map((name) => cardAt(view, name));
    return cards.every(isFaceUp) ? list(cards.map(cardName)) : move;
  },
  turnedUp: () => [],
  remark(after, _, before) {
    const [stock, waste] = ["s", "w"].map((name) => {
      const card = cardAt(after, name);
      return card !== cardAt(before, name) && card && cardName(card);
    });
    return [
      stock && t("stock is {card}", { card: stock }),
      waste && t("waste is {card}", { card: waste }),
    ]
      .filter(Boolean)
      .join(COMMA);
  },
  lesson,
};
