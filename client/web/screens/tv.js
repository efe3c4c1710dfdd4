/** Follows the best live race, and moves on by itself when it ends or is abandoned.
 * With none, it plays the best recent ones. */
import { useEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useApi } from "../net/api.js";
import { site } from "../net/site.js";
import { useToday } from "../net/today.js";
import { Icon } from "../parts/icon.js";
import { Page, Waiting } from "../parts/page.js";
import { isThrough } from "../race/ranking.js";
import { useVisit } from "../race/use-visit.js";
import { NobodyRacing, REFRESH_MS } from "../watching/nobody-racing.js";
import { ReplayChannel } from "../watching/replay-channel.js";
import { Spectator } from "../watching/spectator.js";

const REPLAYS_REFRESH_MS = 20_000;
const LINGER_MS = 6000;
/** The list can lag, so a race that was left for dead is not gone back to at once. */
const SHUN_MS = 30_000;

export function Screen() {
  const { data } = useApi("live", REFRESH_MS);
  const [code, setCode] = useState("");
  const replays = useToday({ refreshMs: REPLAYS_REFRESH_MS, wanted: !code })?.replays;
  /** When each race that has been on may be on again. */
  const [again] = useState(() => /** @type {Map<string, number>} */ (new Map()));
  const turn = (/** @type {Wire.LiveRace} */ race) => again.get(race.code) ?? 0;
  const [next] = (data?.races ?? [])
    .filter((race) => race.code !== code && turn(race) <= Date.now())
    .sort((a, b) => turn(a) - turn(b));
  useEffect(() => void (!code && next && setCode(next.code)), [code, next?.code]);

  /** @param {number} forMs */
  function leave(forMs) {
    again.set(code, Date.now() + forMs);
    setCode("");
  }
  const skip = html`<button disabled=${!next} title=${next ? undefined : t("No other race is on")}
    onClick=${() => leave(0)}>${t("Next race")}<${Icon} name="next" /></button>`;
  return html`<${Page} title=${t("TV")} wide>
    ${
      code
        ? html`<${Channel} key=${code} code=${code} onOver=${() => leave(SHUN_MS)}>${skip}<//>`
        : data && !next && replays?.length
          ? html`<${ReplayChannel} codes=${replays} />`
          : html`<h1>${t("{site} TV", { site: site.name })}</h1>${data && !next && replays && html`<${NobodyRacing} />`}`
    }
  <//>`;
}

/** @param {{code: string, onOver: () => void, children: unknown}} props */
function Channel({ code, onOver, children }) {
  const visit = useVisit(code, { type: "watch", code });
  const { inRace, problem } = visit ?? {};
  const race = inRace?.race;
  const over = race && isOver(race);
  useEffect(() => {
    if (!over && !problem) return;
    const timer = setTimeout(onOver, problem ? 0 : LINGER_MS);
    return () => clearTimeout(timer);
  }, [over, problem]);
  if (!race) return html`<${Waiting} />`;
  return html`<${Spectator} visit=${inRace} race=${race}>${children}<//>`;
}

/** Whether no person is left to watch. A match's break is worth staying for.
 * @param {Wire.Snapshot} race */
function isOver({ phase, players, match }) {
  if (phase === "finished" || (phase === "lobby" && !match?.previous)) return true;
  return !players.some((it) => !it.bot && !it.ghost && it.connected && !isThrough(it));
}
