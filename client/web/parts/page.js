/** The frame around every screen but the table, and its states of waiting and of trouble. */
import { html } from "../app/html.js";
import { locale, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { useTitle } from "../app/title.js";
import { FORGETFUL, connection } from "../net/connection.js";
import { inbox } from "../net/inbox.js";
import { site } from "../net/site.js";
import { Icon } from "./icon.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** Among the release's files, so that it is kept for when there is no signal. */
const LOGO = new URL("../icons/icon.svg", import.meta.url).href;

/** @type {Record<string, string>} */
const HEADINGS = {
  not_found: t("Nothing here"),
  unknown_code: t("This link has expired, or is mistyped"),
  unknown_player: t("No such player"),
  unknown_club: t("No such club"),
  bad_invite: t("This invitation does not work"),
  club_full: t("This club is full"),
  too_many_clubs: t("Too many clubs"),
  unknown_variant: t("No such game"),
  bad_seed: t("No such deal"),
  bad_date: t("No daily for that date"),
  bad_token: t("This private link does not work"),
  room_full: t("This race is full"),
  already_started: t("This race has begun"),
  race_over: t("This race is over"),
  not_finished: t("This race is not over yet"),
  banned: t("You are banned from public play"),
  not_moderator: t("For moderators only"),
  not_allowed: t("Not possible just now"),
  not_seated: t("Your seat was given up"),
  sealed: t("Still sealed"),
  replaced: t("You are playing in another tab"),
  seat_taken: t("You are playing in another tab"),
  removed: t("You were taken out of the room"),
  declined: t("Your challenge was declined"),
  friends_only: t("Only friends may challenge them"),
  too_many_challenges: t("Too many challenges"),
  expired: t("This room has closed"),
  dropped: t("Nothing was rated"),
  called_off: t("The match was called off"),
  stopping: t("Paused for maintenance"),
  unreachable: t("No connection"),
};

/** The front page has its sections in the footer alone, which keeps its first screen for play.
 * @param {{title?: string, wide?: boolean, front?: boolean, children: Children}} props */
export function Page({ title = "", wide, front, children }) {
  const { player, isForgetful } = useObserved(connection);
  const { name, contact } = useObserved(site);
  useTitle(title);
  return html`<div class="page ${wide ? "wide" : ""} ${front ? "front" : ""}">
    <header>
      <a class="brand" href="/"><img src=${LOGO} alt="" width="30" height="30" /><bdi>${name}</bdi></a>
      <nav aria-label=${t("Site")}>
        <${Sections} />
      </nav>
      ${player && html`<a class="me" href="/player/${player.id}"><bdi>${player.name}</bdi></a>`}
      <${InboxLink} />
      <a class="button quiet" href="/settings" aria-label=${t("Settings")} title=${t("Settings")}>
        <${Icon} name="sliders" />
      </a>
    </header>
    <main tabindex="-1">
      ${isForgetful && html`<p class="note">${FORGETFUL} <a href="/settings">${t("Keep my player")}</a></p>`}
      ${children}
    </main>
    <footer>
      <div class="sections"><${Sections} /></div>
      <div class="about">
        <bdi>${name}</bdi>
        <a href="/privacy?lang=${locale}" target="_self">${t("Privacy")}</a>
        ${contact && html`<${Contact} text=${contact} />`}
      </div>
    </footer>
  </div>`;
}

/** An email address or a URL is a link, and anything else is plain words. @param {{text: string}} props */
function Contact({ text }) {
  const target = /^[\w.+-]+@[\w-]+(\.[\w-]+)+$/.test(text) ? `mailto:${text}` : text;
  const shown = html`<bdi>${text}</bdi>`;
  const isLink = /^(https?:\/\/|mailto:)\S+$/i.test(target);
  return isLink ? html`<a href=${target} target="_self">${shown}</a>` : shown;
}

function InboxLink() {
  const { unread } = useObserved(inbox);
  const label = unread ? t("Inbox: {count} new", { count: unread }) : t("Inbox");
  return html`<a class="button quiet inbox" href="/inbox" aria-label=${label} title=${label}>
    <${Icon} name="bell" />${unread > 0 && html`<span class="badge">${unread}</span>`}
  </a>`;
}

const Sections = () =>
  html`<a href="/daily">${t("Daily##the section")}</a><a href="/watch">${t("Watch##the section")}</a><a href="/ladder">${t("Ladder")}</a>
    <a href="/tournaments">${t("Tournaments")}</a><a href="/friends">${t("Friends")}</a><a href="/clubs">${t("Clubs")}</a><a href="/learn">${t("How to play")}</a>`;

export const OFFLINE = {
  code: "unreachable",
  message: t("This device cannot reach the server just now. Your games are safe."),
};

/** With no signal, it does not pretend that anything is on its way. @param {{text?: string}} props */
export function Waiting({ text = t("Loading…") }) {
  const { status, refusal } = useObserved(connection);
  return status === "reconnecting" && !refusal
    ? html`<div class="centre"><h1>${HEADINGS.unreachable}</h1><p>${OFFLINE.message}</p></div>`
    : html`<div class="centre waiting"><span class="spinner" /><h1>${text}</h1></div>`;
}

/** @param {{problem: Wire.Problem, children?: Children}} props */
export function ProblemPage({ problem, children }) {
  const heading = HEADINGS[problem.code] ?? t("Something went wrong");
  const worthRetrying =
    !(problem.code in HEADINGS) || ["unreachable", "stopping"].includes(problem.code);
  return html`<${Page} title=${heading}>
    <div class="centre">
      <h1>${heading}</h1>
      <p role="alert">${problem.message}</p>
      <div class="row">
        ${children}
        ${
          worthRetrying &&
          html`<button class="primary" onClick=${() => location.reload()}>${t("Try again")}</button>`
        }
        <a class="button" href="/">${t("Front page")}</a>
      </div>
    </div>
  <//>`;
}

/** What to show in place of a screen whose data is not there. @param {{problem?: Wire.Problem | null}} props */
export const Absent = ({ problem }) =>
  problem ? html`<${ProblemPage} problem=${problem} />` : html`<${Page}><${Waiting} /><//>`;
