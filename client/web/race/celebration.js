/** A fountain of cards for a win. */
import { useEffect, useRef } from "preact/hooks";
import { html } from "../app/html.js";
import { preferences } from "../app/preferences.js";
import { sounds } from "../app/sounds.js";
import { Card } from "../table/card.js";
import { SUITS } from "../table/cards.js";

const CARDS = [..."AKQJT987"].flatMap((rank) => [...SUITS].map((suit) => rank + suit));
const FRAMES = 16;

export function Celebration() {
  const sky = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    sounds.win();
    [...(sky.current?.children ?? [])].forEach((card, i) => {
      const [drift, height, spin] = [Math.random() - 0.5, 65 + Math.random() * 40, Math.random()];
      const arc = Array.from({ length: FRAMES + 1 }, (_, frame) => {
        const t = frame / FRAMES;
        const translate = `${drift * t * 130}vw ${-height * 4 * t * (1 - t)}vh`;
        return { translate, rotate: `${drift * t * (1 + 2 * spin)}turn` };
      });
      card.animate(arc, { duration: 1900, delay: 150 + i * 35 });
    });
  }, []);
  if (preferences.calm) return null;
  return html`<div class="celebration" ref=${sky} aria-hidden="true">
    ${CARDS.map((card) => html`<${Card} card=${card} />`)}
  </div>`;
}
