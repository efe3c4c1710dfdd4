/** Every way into a game leads here: queue, lobby, table and result are one visit. */
import { useLayoutEffect } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { familyOf } from "../games/registry.js";
import { Page, ProblemPage, Waiting } from "../parts/page.js";
import { Arena } from "../race/arena.js";
import { Lobby } from "../race/lobby.js";
import { Queue } from "../race/queue.js";
import { RunOffer } from "../race/run-offer.js";
import { useVisit } from "../race/use-visit.js";
import { useHandOver } from "../tournaments/hand-over.js";

/** @typedef {import("../race/visit.js").Visit} Visit */

const CALLED_OFF = {
  code: "called_off",
  message: t("You were away when it was due to start. Nothing was rated."),
};

/** @param {{entry: Wire.Request, visit: number}} props */
export function Screen({ entry, visit: key }) {
  // An address leads to a deal, or to a room's latest race, so the history entry holds the game.
  const resume = history.state?.code && { type: "join", code: history.state.code, enter: false };
  const latest = entry.type === "join" && location.search !== "?result";
  // A tournament's code leads to its page, which asks for a name, and a run's to a question.
  const afresh = entry.type === "join" ? { ...entry, latest, enter: false } : entry;
  const visit = useVisit(key, resume || afresh, resume && afresh);
  const raceCode = visit?.inRace?.race.code;
  const path = visit && pathOf(visit);
  useLayoutEffect(() => {
    if (!path) return;
    const again = entry.type === "ghost" ? location.pathname : history.state?.again;
    address.correct(path, { again, code: raceCode });
  }, [path, raceCode]);
  useHandOver(visit);

  const state = visit?.state;
  if (state?.kind === "ended") return html`<${Ended} state=${state} entry=${entry} />`;
  if (state?.kind === "queued") return html`<${Queue} queue=${state} />`;
  if (state?.kind === "offered") {
    return html`<${RunOffer} offer=${state.offer} onAccept=${() => visit?.accept(state.offer)} />`;
  }
  const shuffling = html`<${Page}><${Waiting} text=${t("Shuffling…")} /><//>`;
  if (state?.kind !== "race" || !state.seat) return shuffling;
  const { race, seat } = state;
  // Quick matches and races against a bot need no lobby: the player arrives ready.
  const gathering = race.room.kind === "room" && !state.readying && !state.next;
  if (race.phase === "lobby" && gathering) return html`<${Lobby} race=${race} seat=${seat} />`;
  const family = familyOf(race.variant);
  if (family === undefined) return shuffling;
  return html`<${Arena} key=${race.code} visit=${state} race=${race} family=${family} />`;
}

/** @param {Visit} visit */
function pathOf({ state, tournament }) {
  if (tournament) return null;
  if (state.kind === "queued") return `/queue/${state.variant}`;
  if (state.kind !== "race") return null;
  const { race, run } = state;
  if (race.role === "spectator") return `/watch/${race.code}`;
  // Any link of a match leads to its current race, so the address need not change.
  if (race.match?.previous && location.pathname.startsWith("/r/")) return location.pathname;
  return run?.you.seed ? `/solo/${race.variant}/${run.you.seed}` : `/r/${race.code}`;
}

/** @param {{state: import("../race/visit.js").Ended, entry: Wire.Request}} props */
function Ended({ state: { problem, lastRace }, entry }) {
  const isMissed = ["unknown_code", "not_seated"].includes(problem.code);
  if ((isMissed || problem.code === "dropped") && lastRace?.room.kind === "quick") {
    return html`<${ProblemPage} problem=${isMissed ? CALLED_OFF : problem}>
      <a class="button primary" href="/queue/${lastRace.variant}" data-replace>${t("Find another opponent")}</a>
    <//>`;
  }
  const code = lastRace?.code ?? ("code" in entry ? entry.code : "");
  const [page, text] =
    {
      room_full: ["watch", t("Watch it")],
      already_started: ["watch", t("Watch it")],
      race_over: ["replay", t("See the replay")],
      replaced: ["r", t("Play here instead")],
      seat_taken: ["r", t("Play here instead")],
      not_seated: ["r", t("Join again")],
    }[problem.code] ?? [];
  const path = code ? `/${page}/${encodeURIComponent(code)}` : location.pathname;
  return html`<${ProblemPage} problem=${problem}>
    ${page && html`<a class="button primary" href=${path} data-replace>${text}</a>`}
  <//>`;
}
