/** The front page: pick a game, and every way to play it is one tap away. */
import { useEffect, useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { recall } from "../app/storage.js";
import { Dailies, dailyOf, placeText, streakText } from "../front/dailies.js";
import { connection } from "../net/connection.js";
import { gameNamed, gameTitle } from "../net/games.js";
import { useToday } from "../net/today.js";
import { GameChooser } from "../parts/chooser.js";
import { BOT_LEVELS, Select, TextForm } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Page } from "../parts/page.js";
import { State, UnfinishedGames, useUnfinished } from "../parts/unfinished.js";
import { useQueues } from "../race/use-queues.js";
import { Card } from "../table/card.js";
import { FACE_DOWN } from "../table/cards.js";

const HAND = ["TC", "JD", "QS", "KH", "AS"];
const DEAL_LINK = /\/solo\/[^/\s]+\/[^/\s?#]+/i;
/** Whatever its host, for a server may have several names. */
const PAGE_LINK = /\/(me#token=|(watch|replay|ghost|solo|daily|invite|club|t|stage)\/)\S+/i;
const REFRESH_MS = 20_000;
const ON_HOME_SCREEN =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");

/** What arrives late either fills a space that was kept for it or comes last, so no button moves. */
export function Screen() {
  const { games, player } = useObserved(connection);
  const { variant: remembered, botLevel } = useObserved(preferences).values;
  // The server may no longer offer the game that was chosen last.
  const variant = (gameNamed(remembered) ?? games[0])?.name ?? remembered;
  const waiting = useQueues();
  const unfinished = useUnfinished();
  const today = useToday({ refreshMs: REFRESH_MS });
  const daily = dailyOf(today?.you?.dailies, variant);
  const live = today?.live?.players.some(({ id }) => id === player?.id) ? null : today?.live;
  const board = useLater(live && (() => import("../front/live-board.js")));
  const tournament = today?.tournament;
  const clubs = today?.you?.clubs ?? [];
  const banners = useLater(
    (tournament || recall("tournaments", []).length > 0) &&
      (() => import("../tournaments/next.js")),
  );
  const lead = waiting[variant] ? "bolt" : daily ? "bot" : "calendar";
  const setLevel = (/** @type {typeof botLevel} */ level) => preferences.set({ botLevel: level });
  const playDeal = (/** @type {string} */ text) =>
    address.go(DEAL_LINK.exec(text)?.[0] ?? `/solo/${variant}/${encodeURIComponent(text.trim())}`);
  return html`<${Page}>
    <section class="hero">
      <div>
        <h1>${t("Same deal.")} <br />${t("Fastest wins.")}</h1>
        <p><${Slot} usual=${t("Solitaire as a live race. Free, and no sign-up.")}
          news=${greeting(unfinished[0], today?.you)} /></p>
      </div>
      <div class="fan" aria-hidden="true">${HAND.map((card) => html`<${Card} card=${card} />`)}</div>
    </section>
    <${GameChooser} variant=${variant} waiting=${waiting} />
    <ul class="ways" onPointerOver=${fetchTable} onFocusIn=${fetchTable}>
      <${Way} lead=${lead} icon="calendar" path="/daily/${variant}" name=${t("Today’s daily")}
        note=${t("One deal for the world.")} news=${placeText(today?.you, variant)} />
      <${Way} lead=${lead} icon="bot" path="/new/bot/${variant}" name=${t("Race a bot")} note=${t("Starts right away.")}>
        <${Select} bare label=${t("Bot’s level")} value=${botLevel} choices=${BOT_LEVELS} onChange=${setLevel} />
      <//>
      <${Way} icon="card" path="/solo/${variant}" name=${t("Play solo")} note=${t("No limit, with hints.")} />
      <${Way} icon="friend" path="/new/friend/${variant}" name=${t("Race a friend")} note=${t("Send a link. Up to eight.")} />
      <${Way} lead=${lead} icon="bolt" path="/queue/${variant}" name=${t("Quick match")} note=${t("A stranger, for a rating.")}
        news=${waiting[variant] && t("{count} waiting now.", { count: waiting[variant] })} />
      <${Way} icon="eye" path="/watch" name=${t("Watch##the section")} note=${t("Races going on now.")} />
    </ul>
    ${
      games.length > 0 &&
      html`<div class="columns">
          <${Dailies} today=${today} />
          <div class="stack">
            <div class="on-air">
              ${
                live && board
                  ? html`<${board.LiveBoard} live=${live} />`
                  : today && !live && html`<${NoRace} variant=${variant} />`
              }
            </div>
            <${TextForm} label=${t("Race code or link")} action=${t("Join")} autocapitalize="characters" onSubmit=${join} />
            <${TextForm} label=${t("Deal number")} action=${t("Deal##verb")} inputmode="numeric" onSubmit=${playDeal} />
          </div>
        </div>
        <ul class="ways crowds">
          <${Way} icon="flag" path=${tournament ? `/t/${tournament.code}` : "/tournaments"} name=${t("Tournaments")}
            note=${t("Enter one, or follow it.")}
            news=${tournament && banners && html`<${banners.NextTournament} tournament=${tournament} />`} />
          <${Way} icon="plus" path="/new/tournament" name=${t("Hold a tournament")} note=${t("An evening for any crowd.")} />
          <${Way} icon="friend" path=${clubs.length === 1 ? `/club/${clubs[0].id}` : "/clubs"} name=${t("Clubs")}
            note=${t("A private league on the daily.")}
            news=${clubs.length > 0 && clubs.map(({ name }, i) => html`${i > 0 && " · "}<bdi>${name}</bdi>`)} />
        </ul>`
    }
    ${connection.isNewGuest && !ON_HOME_SCREEN && html`<p class="note">${t("Played before?")} <a href="/me">${t("Get your player back")}</a></p>`}
    <${UnfinishedGames} games=${unfinished} />
    ${banners && html`<${banners.Recent} except=${tournament?.code} />`}
  <//>`;
}

/** @param {Wire.UnfinishedGame | undefined} game @param {Wire.OwnDay | null} [you] */
function greeting(game, you) {
  if (connection.status === "reconnecting") return html`<b>${t("No connection")}</b>`;
  if (game) {
    return html`<a href="/r/${game.code}"><b>${t("Resume {game}", { game: gameTitle(game.variant) })}</b></a>
      <span><${State} game=${game} /></span>
      ${you?.streak ? html`<b>${streakText(you.streak)}</b>` : null}`;
  }
  // An iPhone gives the app storage of its own, so it starts as a stranger.
  if (!you?.streak && ON_HOME_SCREEN && connection.isNewGuest) {
    return html`<span>${t("Played before?")}</span><a href="/me"><b>${t("Get your player back")}</b></a>`;
  }
  if (!you?.streak) return null;
  // A struck result keeps no streak, but a banned player's does.
  const isSafe = you.dailies.some(({ place }) => place || connection.welcome?.banned);
  return html`<b>${streakText(you.streak)}</b>
    <span>${isSafe ? t("Safe for today.") : t("A daily keeps it.")}</span>`;
}

/** @param {{variant: string}} props */
const NoRace = ({ variant }) =>
  html`<a class="idle" href="/new/bot/${variant}">
    <div aria-hidden="true">${HAND.map(() => html`<${Card} card=${FACE_DOWN} />`)}</div>
    <span>${t("No race to show just now.")}<br /><b>${t("Race a bot")}</b></span>
  </a>`;

/** A module that is fetched once there is a use for it.
 * @template T @param {(() => Promise<T>) | false | null | undefined} load */
function useLater(load) {
  const [module, setModule] = useState(/** @type {T | null} */ (null));
  useEffect(() => void (load && load().then(setModule, () => {})), [Boolean(load)]);
  return module;
}

/** Gets a head start on the tap. If it fails, the tap will say so. */
const fetchTable = () => import("./race.js").catch(() => {});

/** A link to a page is followed; the server reads anything else as a code. @param {string} text */
function join(text) {
  const path = text.replace(/^\s*\w+:\/\/[^/]*/, "");
  address.go(PAGE_LINK.exec(path)?.[0] ?? `/r/${encodeURIComponent(text.trim() || text)}`);
}

/** News takes the place of the usual words, and no more room.
 * @param {{usual: string, news: unknown}} props */
const Slot = ({ usual, news }) =>
  html`<span class="news-slot"><span>${usual}</span>${news ? html`<span>${news}</span>` : null}</span>`;

/** @param {{icon: string, lead?: string, path: string, name: string, note: string, news?: unknown, children: unknown}} props */
const Way = ({ icon, lead, path, name, note, news, children }) =>
  html`<li class=${lead === icon ? "suggested" : ""}>
    <a href=${path}><${Icon} name=${icon} /><b>${name}</b><small><${Slot} usual=${note} news=${news} /></small></a>
    ${children}
  </li>`;
