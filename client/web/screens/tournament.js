/** A tournament's one lasting link: the gathering, each round and break, and the podium. */
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { sounds } from "../app/sounds.js";
import { styles } from "../app/styles.js";
import { localDay } from "../app/words.js";
import { tournamentTitle } from "../games/titles.js";
import { useFamily } from "../games/registry.js";
import { apiUrl } from "../net/api.js";
import { useNow } from "../net/clock.js";
import { gameTitle } from "../net/games.js";
import { CopyButton, linkTo } from "../parts/copy.js";
import { Dialog } from "../parts/dialog.js";
import { Guide } from "../parts/guide.js";
import { Icon } from "../parts/icon.js";
import { Absent, Page } from "../parts/page.js";
import { Celebration } from "../race/celebration.js";
import { useAttendance } from "../tournaments/attendance.js";
import { OpenBoards } from "../tournaments/boards.js";
import { Entry } from "../tournaments/entry.js";
import { Entrants, Invitation, Rules } from "../tournaments/gathering.js";
import { HostControls, isHosting } from "../tournaments/hosting.js";
import { Podium, STEPS } from "../tournaments/podium.js";
import { RoundNote, RoundRanking } from "../tournaments/ranking.js";
import { isRunning, Round } from "../tournaments/round.js";
import { Standings } from "../tournaments/standings.js";
import { TournamentClock } from "../tournaments/timer.js";
import { useWakeLock } from "../tournaments/wake-lock.js";
import { localTime, roundName } from "../tournaments/words.js";

await styles("tournament");

/** @typedef {{tournament: Wire.Tournament}} Props */

const COUNTED_DOWN = 3;

/** @param {{code: string, visit: number}} props */
export const Screen = ({ code, visit }) =>
  html`<${Attending} key=${visit} code=${code.normalize("NFKC").replace(/[\W_]/g, "").toUpperCase()} />`;

/** @param {{code: string}} props */
function Attending({ code }) {
  const { tournament, visit, problem, refusal, enter } = useAttendance(code);
  /** The race that its player, being through, has left for the page. */
  const [left, setLeft] = useState("");
  const { phase, you, entered } = tournament ?? {};
  const carried = Boolean(entered) && phase !== "finished" && you?.status !== "out";
  useWakeLock(carried);
  // A podium is celebrated when it happens, not each time its page is opened.
  const seenLive = useRef(false);
  seenLive.current ||= carried;

  if (problem || !tournament) return html`<${Absent} problem=${problem} />`;
  const race = visit?.inRace?.race;
  if (entered && race && race.code !== left && isRunning(race, tournament)) {
    return html`<${Round} key=${race.code} tournament=${tournament} visit=${visit.inRace} race=${race}
      onLeave=${() => setLeft(race.code)} />`;
  }
  const placed = you && you.standing.place <= STEPS && you.standing.progress > 0;
  return html`<${Overview} tournament=${tournament}>
      <${Entry} tournament=${tournament} refusal=${refusal} onEnter=${enter} />
    <//>
    ${carried && phase !== "round" && html`<${Pips} at=${tournament.next_at} />`}
    ${phase === "finished" && placed && seenLive.current && html`<${Celebration} />`}`;
}

/** @param {Props & {children: unknown}} props */
function Overview({ tournament, children }) {
  const { code, name, host, phase, round, current, options, you } = tournament;
  const over = phase === "finished";
  const scored = round > (phase === "round" ? 1 : 0);
  const seesBoards = phase === "round" && options.open_boards && you?.status !== "playing";
  return html`<${Page} title=${tournamentTitle(name)}>
    <div class="spread">
      <div>
        <h1><bdi>${tournamentTitle(name)}</bdi></h1>
        <p class="note">
          ${host ? parts("Hosted by {name}", { name: html`<bdi>${host.name}</bdi>` }) : t("Open to everyone")}
          ${over && current && ` · ${localDay(current.start)}`}
        </p>
      </div>
      ${
        over
          ? html`<${CopyButton} text=${linkTo(`/t/${code}`)}>${t("Share")}<//>`
          : html`<${HowToPlay} variant=${phase === "round" ? current?.variant : tournament.next_variant} />`
      }
    </div>
    <div class="baize marquee" data-phase=${phase}>
      ${over ? html`<${Podium} tournament=${tournament} linked />` : html`<${Now} tournament=${tournament} />`}
      ${children}
    </div>
    ${isHosting(tournament) && html`<div class="panel"><${HostControls} tournament=${tournament} /></div>`}
    ${seesBoards && html`<${OpenBoards} tournament=${tournament} />`}
    <div class="columns">
      <div class="stack">
        ${phase === "waiting" && html`<section class="panel stack"><${Entrants} tournament=${tournament} /></section>`}
        ${phase === "round" && html`<${Leaders} tournament=${tournament} title=${t("Live ranking")} />`}
        ${scored && html`<${Standings} tournament=${tournament} />`}
      </div>
      <div class="stack">
        ${phase === "break" && html`<${Leaders} tournament=${tournament} title=${t("Round {round}", { round })} />`}
        ${!over && html`<${Invitation} tournament=${tournament} />`}
        <${Rules} tournament=${tournament} />
      </div>
    </div>
  <//>`;
}

/** What is going on, and until when. @param {Props} props */
function Now({ tournament }) {
  const { code, phase, round, current, next_variant, options } = tournament;
  const calendar = apiUrl(`tournaments/${code}.ics?site=${encodeURIComponent(location.origin)}`);
  const game = gameTitle((phase === "round" ? current?.variant : next_variant) ?? "");
  return html`<div class="now">
    <${TournamentClock} tournament=${tournament} />
    ${phase !== "waiting" && html`<p>${roundName(tournament, phase === "round" ? round : round + 1)} · ${game}</p>`}
    ${
      phase === "waiting" &&
      (options.starts_at
        ? html`<p>${localTime(options.starts_at)}</p>
          <a class="button link" href=${calendar} download><${Icon} name="calendar" />${t("Add to calendar")}</a>`
        : html`<p class="tournament-clock"><small>${t("Starts")}</small><b>${t("When the host says")}</b></p>`)
    }
  </div>`;
}

/** @param {Props & {title: string}} props */
const Leaders = ({ tournament, title }) =>
  html`<section class="panel stack">
    <h2>${title}</h2>
    <${RoundRanking} tournament=${tournament} own />
    <${RoundNote} tournament=${tournament} />
  </section>`;

/** @param {{variant?: string | null}} props */
function HowToPlay({ variant }) {
  const [open, setOpen] = useState(false);
  const family = useFamily(variant ?? "");
  return html`<button class="quiet" onClick=${() => setOpen(true)}><${Icon} name="help" />${t("How to play")}</button>
    ${
      open &&
      family &&
      html`<${Dialog} title=${t("How to play")} onClose=${() => setOpen(false)}><${Guide} lesson=${family.lesson} /><//>`
    }`;
}

/** Counts the last seconds before a deal aloud. @param {{at: number | null}} props */
function Pips({ at }) {
  const left = Math.ceil(((at ?? 0) - useNow()) / 1000);
  useEffect(() => void (left > 0 && left <= COUNTED_DOWN && sounds.count()), [left]);
  return null;
}
