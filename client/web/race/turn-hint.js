/** Suggests turning the phone, until the first move, in a game whose cards that makes much wider. */
import { useMemo } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { isFaceUp } from "../table/cards.js";

const FINGER_PX = 32;
const MUCH_WIDER = 1.3;
/** About this much of the screen's long side is table, whichever way it is held. */
const TABLE_SHARE = 0.8;

/** The styles show it only on an upright touch screen. @param {{family: Family, view: Wire.View}} props */
export function TurnHint({ family, view }) {
  const helps = useMemo(() => {
    const short = Math.min(innerWidth, innerHeight);
    const long = Math.max(innerWidth, innerHeight) * TABLE_SHARE;
    /** @param {number} width @param {number} height */
    function narrowest(width, height) {
      const { pieces } = family.layout(view, width, height);
      return Math.min(...pieces.filter(({ card }) => isFaceUp(card)).map(({ w }) => w));
    }
    const upright = narrowest(short, long);
    return upright < FINGER_PX && narrowest(long, short) > upright * MUCH_WIDER;
  }, [family]);
  return helps && html`<p class="turn-hint">${t("Turn your phone for wider cards.")}</p>`;
}
