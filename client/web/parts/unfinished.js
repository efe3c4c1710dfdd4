/** The way back to the games that a player has yet to finish, from any of their devices. */
import { useEffect, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { recall } from "../app/storage.js";
import { clockTime, kindName } from "../app/words.js";
import { serverNow, useNow } from "../net/clock.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";
import { gameNamed, gameTitle } from "../net/games.js";

const SHOWN_AT_FIRST = 2;
const AFTER_DEADLINE_MS = 1000;

/** Most urgent first. The list is read again when the tab is looked at, or a clock runs out. */
export function useUnfinished() {
  const id = useObserved(connection).player?.id;
  const [list, setList] = useState({ id, games: /** @type {Wire.UnfinishedGame[]} */ ([]) });
  // The first release noted one game here, which the server's list may lack.
  const also = recall("unfinished", { code: undefined }).code;
  const request = /** @type {const} */ ({ type: "list_unfinished", also });
  useStandingRequest(request);
  useReply("unfinished", ({ games }) => setList({ id: connection.player?.id, games }));
  useEffect(() => {
    const ask = () => void (document.hidden || connection.send(request));
    const deadline = list.games[0]?.deadline;
    const wait = deadline && Math.max(0, deadline - serverNow()) + AFTER_DEADLINE_MS;
    const timer = wait ? setTimeout(ask, wait) : 0;
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [list]);
  return list.id === id ? list.games : [];
}

/** @param {{games: Wire.UnfinishedGame[]}} props */
export function UnfinishedGames({ games }) {
  const [all, setAll] = useState(false);
  if (!games.length) return null;
  const shown = games.filter((game, i) => all || game.deadline || i < SHOWN_AT_FIRST);
  const more = games.length - shown.length;
  return html`<section class="unfinished-games" aria-label=${t("Unfinished games")}>
    ${shown.map(
      (game) =>
        html`<a class="unfinished" key=${game.code} href="/r/${game.code}">
          <span>${gameTitle(game.variant)} · ${kindName(game.kind)} · <${State} game=${game} /></span>
          <b>${t("Go back to it")}</b>
        </a>`,
    )}
    ${more > 0 && html`<button class="link" onClick=${() => setAll(true)}>${t("Show {count} more", { count: more })}</button>`}
  </section>`;
}

/** @param {{game: Wire.UnfinishedGame}} props */
export function State({ game: { phase, deadline, progress, variant } }) {
  const now = useNow(1000);
  if (phase === "lobby") return t("not begun");
  if (deadline)
    return html`<b role="timer">${t("{time} left", { time: clockTime(deadline - now) })}</b>`;
  return t("{progress} of {goal}", { progress, goal: gameNamed(variant)?.goal ?? "" });
}
