/** The operator's notice and stop, in a strip above every screen. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { SPACE, localDay, localTime } from "../app/words.js";
import { serverNow } from "../net/clock.js";
import { site } from "../net/site.js";
import { IconButton } from "./icon.js";

export function Banner() {
  const { notice, stopAt } = useObserved(site);
  const [closed, close] = useState("");
  const strip = useRef(/** @type {HTMLElement | null} */ (null));
  // Screens that fill the window make room for it, so that it never lies over a card.
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ target }]) =>
      document.body.style.setProperty("--banner", `${target.clientHeight}px`),
    );
    if (strip.current) sizes.observe(strip.current);
    return () => sizes.disconnect();
  }, []);
  const news = `${notice} ${stopAt}`;
  return html`<div class="banner" aria-live="polite" ref=${strip}>
    ${
      Boolean(notice || stopAt) &&
      news !== closed &&
      html`<p tabindex="0">${stopAt > 0 && stopText(stopAt) + SPACE}<bdi>${notice}</bdi></p>
      <${IconButton} icon="close" label=${t("Hide this notice")} onClick=${() => close(news)} />`
    }
  </div>`;
}

/** @param {number} at */
function stopText(at) {
  const isToday = localDay(at) === localDay(serverNow());
  const time = isToday ? localTime(at) : `${localDay(at)} ${localTime(at)}`;
  return t("Maintenance: {time}. No race begins that it would cut short.", { time });
}
