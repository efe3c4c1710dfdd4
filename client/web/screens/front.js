/** The front page: what waits for the player, a game, and the three main ways to play it. */
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { useLater } from "../app/use-later.js";
import { placeText, streakText } from "../front/dailies.js";
import { Games, useGames } from "../front/games.js";
import { connection } from "../net/connection.js";
import { useFriends } from "../net/friends.js";
import { gameTitle } from "../net/games.js";
import { inbox, isOpen } from "../net/inbox.js";
import { useToday } from "../net/today.js";
import { useUnfinished } from "../net/unfinished.js";
import { Icon } from "../parts/icon.js";
import { Page } from "../parts/page.js";
import { rivalsIn, useQueueCounts } from "../race/use-queues.js";
import { Card } from "../table/card.js";
import { FACE_DOWN } from "../table/cards.js";

const HAND = ["TC", "JD", "QS", "KH", "AS"];
const REFRESH_MS = 20_000;
/** The page has at most 20 controls. These many are left for what waits and for friends. */
const OWN_CONTROLS = 4;
const MOST_WAITING = 2;

/** What arrives late either fills a space that was kept for it or comes last, so no button moves. */
export function Screen() {
  const { player, isNewGuest } = useObserved(connection);
  const today = useToday({ refreshMs: REFRESH_MS });
  const unfinished = useUnfinished();
  const queues = useQueueCounts();
  const rivals = queues && rivalsIn(queues, unfinished.waiting);
  const { variant, atHand } = useGames(rivals);

  const items = useObserved(inbox).items?.filter(isOpen) ?? [];
  const lists = [items, unfinished.games, unfinished.tournaments, unfinished.waiting];
  const waiting = useLater(lists.some((it) => it.length) && (() => import("../front/waiting.js")));
  const rows = waiting?.rowsOf(items, unfinished) ?? [];
  const shown = rows.slice(0, MOST_WAITING);
  const friends = useFriends()?.friends.slice(0, OWN_CONTROLS - shown.length) ?? [];
  const list = useLater(friends.length > 0 && (() => import("../friends/list.js")));
  const tournament = today?.tournament;
  const next = useLater(tournament && (() => import("../tournaments/next.js")));
  return html`<${Page} front>
    ${
      waiting && rows.length
        ? html`<section class="hero own" aria-label=${t("Waiting for you")}>
          <div class="spread">
            <h1>${t("Waiting for you")}</h1>
            <p>${rows.length > shown.length ? t("{count} more in your inbox", { count: rows.length - shown.length }) : greeting(today?.you)}</p>
          </div>
          <${waiting.Rows} rows=${shown} />
        </section>`
        : html`<${Welcome} news=${greeting(today?.you)} />`
    }
    <div class="columns">
      <div class="stack" onPointerOver=${fetchTable} onFocusIn=${fetchTable}>
        <${Games} variant=${variant} atHand=${atHand} rivals=${rivals} />
        <ul class="ways">
          <${Way} class="lead" icon="bolt" path="/queue/${variant}" name=${t("Race##verb")}
            note=${t("Against a person, for a rating.")}
            news=${rivals?.[variant] && t("{count} waiting now.", { count: rivals[variant] })} />
          <${Way} icon="friend" path="/new/friend/${variant}" name=${t("Race a friend")} note=${t("Send a link. Up to eight.")} />
          <${Way} icon="calendar" path="/daily/${today?.featured ?? variant}" name=${t("Today’s daily")}
            note=${t("One deal for the world.")} news=${today && dailyNews(today)} />
        </ul>
        <div class="other-ways">
          <a class="button" href="/new/bot/${variant}"><${Icon} name="bot" />${t("Race a bot")}</a>
          <a class="button" href="/solo/${variant}"><${Icon} name="card" />${t("Play solo")}</a>
          <a class="button" href="/join"><${Icon} name="link" />${t("Enter a code")}</a>
        </div>
        ${(isNewGuest || !player) && !friends.length && html`<p class="note">${t("Played before?")} <a href="/me">${t("Get your player back")}</a></p>`}
      </div>
      <div class="stack">
        ${
          list &&
          friends.length > 0 &&
          html`<section class="panel" aria-label=${t("Friends")}>
            <h2>${t("Friends")}</h2><${list.FriendList} brief friends=${friends} featured=${today?.featured} />
          </section>`
        }
        <ul class="ways">
          <${Way} class="wide" icon="flag" path=${tournament ? `/t/${tournament.code}` : "/tournaments"} name=${t("Tournaments")}
            note=${t("Enter one, or follow it.")}
            news=${tournament && next && html`<span><${next.NextTournament} tournament=${tournament} /></span>`} />
        </ul>
        <div class="on-air">${today && html`<${OnAir} today=${today} me=${player?.id} variant=${variant} />`}</div>
      </div>
    </div>
  <//>`;
}

/** @param {{news: unknown}} props */
const Welcome = ({ news }) =>
  html`<section class="hero welcome">
    <div>
      <h1>${t("Same deal.")} <br />${t("Fastest wins.")}</h1>
      <p><${Slot} usual=${t("Solitaire as a live race. Free, and no sign-up.")} news=${news} /></p>
    </div>
    <div class="fan" aria-hidden="true">${HAND.map((card) => html`<${Card} card=${card} />`)}</div>
  </section>`;

/** @param {Wire.OwnDay | null} [you] */
function greeting(you) {
  if (connection.status === "reconnecting") return html`<b>${t("No connection")}</b>`;
  if (!you?.streak) return null;
  // A struck result keeps no streak, but a banned player's does.
  const isSafe = you.dailies.some(({ place }) => place || connection.welcome?.banned);
  return html`<b>${streakText(you.streak)}</b>${" "}
    <span>${isSafe ? t("Safe for today.") : t("A daily keeps it.")}</span>`;
}

/** The featured game, and the player's place in it or else who leads. @param {Wire.Today} today */
function dailyNews({ featured, you, leaders }) {
  const leader = leaders.find(({ variant }) => variant === featured);
  const lead = leader && parts("{name} leads", { name: html`<bdi>${leader.name}</bdi>` });
  return html`<b>${gameTitle(featured)}</b><span class="line">${placeText(you, featured) || lead}</span>`;
}

/** A live race, or else recent ones. @param {{today: Wire.Today, me?: string, variant: string}} props */
function OnAir({ today: { live: best, replays }, me, variant }) {
  const live = best?.players.some(({ id }) => id === me) ? null : best;
  const board = useLater(live && (() => import("../front/live-board.js")));
  const replay = useLater(
    !live && replays.length > 0 && (() => import("../front/replay-board.js")),
  );
  if (live) return board && html`<${board.LiveBoard} live=${live} />`;
  if (replays.length) return replay && html`<${replay.ReplayBoard} codes=${replays} />`;
  return html`<a class="idle" href="/learn/${variant}">
    <div aria-hidden="true">${HAND.map(() => html`<${Card} card=${FACE_DOWN} />`)}</div>
    <b>${t("Learn {game} in a minute", { game: gameTitle(variant) })}</b>
  </a>`;
}

/** Gets a head start on the tap. If it fails, the tap will say so. */
const fetchTable = () => import("./race.js").catch(() => {});

/** News takes the place of the usual words, and no more room.
 * @param {{usual: string, news: unknown}} props */
const Slot = ({ usual, news }) =>
  html`<span class="news-slot"><span>${usual}</span>${news ? html`<span>${news}</span>` : null}</span>`;

/** @param {{icon: string, class?: string, path: string, name: string, note: string, news?: unknown}} props */
const Way = ({ icon, class: look, path, name, note, news }) =>
  html`<li class=${look}>
    <a href=${path}><${Icon} name=${icon} /><b>${name}</b> <small><${Slot} usual=${note} news=${news} /></small></a>
  </li>`;
