/** A race as a spectator sees it, from its lobby to its standings. */
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { kindName } from "../app/words.js";
import { useFamily } from "../games/registry.js";
import { useNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { CopyButton, linkTo } from "../parts/copy.js";
import { Standings } from "../parts/standings.js";
import { MatchScore, matchTitle, NextRace } from "../race/match.js";
import { Countdown, RaceClock } from "../race/race-clock.js";
import { Gallery } from "./gallery.js";
import { ProgressChart } from "./progress-chart.js";

/** @typedef {import("../race/visit.js").Race} Race */

/** Any children go among the buttons.
 * @param {{visit: import("../race/in-race.js").InRace, race: Race, children?: unknown}} props */
export function Spectator({ visit: { result, reactions, next }, race, children }) {
  const { code, phase, players, goal, room, watchers, rematch } = race;
  const match = result?.match ?? race.match;
  const family = useFamily(race.variant);
  const begun = phase === "racing" || phase === "finished";
  const raced = players.some(({ id, ghost }) => id === connection.player?.id && !ghost);
  const free = phase === "lobby" && players.length < room.seats && room.kind === "room";
  return html`<div class="theatre">
      <div class="spread">
        <div>
          <h1>${gameTitle(race.variant)}</h1>
          <p class="note">${match ? matchTitle(match) : kindName(room.kind)} · ${plural(Math.max(1, watchers), "{count} watching", "{count} watching")}</p>
        </div>
        <div class="row">
          <${RaceClock} race=${race} />
          ${free && html`<a class="button primary" href="/r/${code}">${t("Take a seat")}</a>`}
          ${result && raced && rematch && html`<button class="gold" onClick=${() => accept(rematch)}>${t("Accept rematch")}</button>`}
          ${result && raced && html`<a class="button" href="/r/${code}">${t("Your result")}</a>`}
          ${result?.seed && html`<a class="button primary" href="/replay/${result.replay ?? code}">${t("Watch the replay")}</a>`}
          <${CopyButton} text=${linkTo(`/watch/${code}`)}>${t("Share")}<//>
          ${children}
        </div>
      </div>
      ${
        match &&
        (result || next) &&
        html`<div class="panel stack">
          <${MatchScore} match=${match} players=${players} next=${next} />
          ${next && html`<${NextRace} race=${next} />`}
        </div>`
      }
      ${result && html`<div class="panel"><${Standings} standings=${result.standings} goal=${goal} /></div>`}
      ${!begun && !next && html`<div class="baize"><${Countdown} race=${race} /></div>`}
      <${Gallery} key=${code} players=${players} family=${family} goal=${goal} reactions=${reactions}
        match=${match} />
    </div>
    ${
      room.sealed &&
      !result &&
      html`<p class="note">${t("This race is sealed: only progress shows until it ends. Then the full replay opens.")}</p>`
    }
    ${begun && html`<div class="panel"><${LiveChart} race=${race} /></div>`}`;
}

/** Go to the rematch's lobby, and be ready on arriving there. @param {string} code */
function accept(code) {
  const stop = connection.on("snapshot", (lobby) => {
    stop();
    if (lobby.code === code && lobby.role === "player") connection.send({ type: "ready" });
  });
  address.go(`/r/${code}`);
}

/** @param {{race: Race}} props */
function LiveChart({ race: { players, goal, phase, start } }) {
  const elapsed = useNow(1000) - (start ?? 0);
  const timelines = players.map(({ timeline }) => timeline ?? []);
  const latest = Math.max(1000, ...timelines.map((points) => points.at(-1)?.[0] ?? 0));
  const until = phase === "racing" ? Math.max(latest, elapsed) : latest;
  return html`<${ProgressChart} players=${players} timelines=${timelines} goal=${goal} until=${until} />`;
}
