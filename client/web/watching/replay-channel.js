/** The TV's stand-in for a live race: the best recent ones, labelled as replays. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { localDay } from "../app/words.js";
import { gameTitle } from "../net/games.js";
import { Icon } from "../parts/icon.js";
import { Waiting } from "../parts/page.js";
import { Gallery } from "./gallery.js";
import { useReplays } from "./use-replays.js";

/** @param {{codes: string[]}} props */
export function ReplayChannel({ codes }) {
  const [paused, setPaused] = useState(false);
  const shown = useReplays(codes, paused);
  if (!shown) return html`<${Waiting} />`;
  const { replay, family, goal, players, next } = shown;
  return html`<div class="theatre">
    <div class="spread">
      <div>
        <h1>${t("{game} replay", { game: gameTitle(replay.variant) })}</h1>
        <p class="note">${t("Nobody is racing in public just now")} · ${localDay(replay.start)}</p>
      </div>
      <div class="row">
        <button onClick=${() => setPaused(!paused)}>${paused ? t("Play##a recording") : t("Pause")}</button>
        <a class="button" href="/replay/${replay.code}">${t("Replay and analysis")}</a>
        <button disabled=${codes.length < 2} onClick=${next}>${t("Next race")}<${Icon} name="next" /></button>
      </div>
    </div>
    <${Gallery} key=${replay.code} players=${players} family=${family} goal=${goal} />
  </div>`;
}
