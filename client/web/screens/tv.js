/** Follows the best live race, and moves on by itself when it ends. */
import { useEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { useApi } from "../net/api.js";
import { Page, Waiting } from "../parts/page.js";
import { useVisit } from "../race/use-visit.js";
import { NobodyRacing, REFRESH_MS } from "../watching/nobody-racing.js";
import { Spectator } from "../watching/spectator.js";

const RESULT_MS = 6000;

export function Screen() {
  const [code, setCode] = useState("");
  const [seen, setSeen] = useState(/** @type {string[]} */ ([]));
  function moveOn() {
    setSeen([...seen, code]);
    setCode("");
  }
  return html`<${Page} title="TV" wide>
    ${
      code
        ? html`<${Channel} key=${code} code=${code} onOver=${moveOn} />`
        : html`<${Search} seen=${seen} onFound=${setCode} />`
    }
  <//>`;
}

/** @param {{seen: string[], onFound: (code: string) => void}} props */
function Search({ seen, onFound }) {
  /** @type {import("../net/api.js").Answer<Wire.Live>} */
  const { data } = useApi("live", REFRESH_MS);
  const best = data?.races.find((race) => !seen.includes(race.code));
  useEffect(() => best && onFound(best.code), [best?.code]);
  return html`<h1>Samedeal TV</h1>${data && !best && html`<${NobodyRacing} />`}`;
}

/** @param {{code: string, onOver: () => void}} props */
function Channel({ code, onOver }) {
  const visit = useVisit(code, { type: "watch", code });
  const { race, problem } = visit ?? {};
  // A rematch that is still in its lobby may never start.
  const over = race?.phase === "finished" || race?.phase === "lobby";
  useEffect(() => {
    if (!over && !problem) return;
    const timer = setTimeout(onOver, problem ? 0 : RESULT_MS);
    return () => clearTimeout(timer);
  }, [over, problem]);
  return race ? html`<${Spectator} visit=${visit} race=${race} />` : html`<${Waiting} />`;
}
