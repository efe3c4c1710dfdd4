/** The frame around every screen but the table, and its states of waiting and of trouble. */
import { html } from "../app/html.js";
import { useObserved } from "../app/observable.js";
import { useTitle } from "../app/title.js";
import { FORGETFUL, connection } from "../net/connection.js";
import { Icon } from "./icon.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** @type {Record<string, string>} */
const HEADINGS = {
  not_found: "Nothing here",
  unknown_code: "This link has expired, or is mistyped",
  unknown_player: "No such player",
  unknown_club: "No such club",
  bad_invite: "This invitation does not work",
  club_full: "This club is full",
  too_many_clubs: "Too many clubs",
  unknown_variant: "No such game",
  bad_seed: "No such deal",
  bad_date: "No daily for that date",
  bad_token: "This private link does not work",
  room_full: "This race is full",
  already_started: "This race has begun",
  race_over: "This race is over",
  not_finished: "This race is not over yet",
  not_allowed: "Not possible just now",
  not_seated: "Your seat was given up",
  sealed: "Still sealed",
  replaced: "You are playing in another tab",
  seat_taken: "You are playing in another tab",
  removed: "You were taken out of the room",
  expired: "This room has closed",
  called_off: "The match was called off",
  unreachable: "No connection",
};

/** @param {{title?: string, wide?: boolean, children: Children}} props */
export function Page({ title = "", wide, children }) {
  const { player, isForgetful } = useObserved(connection);
  useTitle(title);
  return html`<div class="page ${wide ? "wide" : ""}">
    <header>
      <a class="brand" href="/"><img src="/icons/icon.svg" alt="" width="30" height="30" />Samedeal</a>
      <nav aria-label="Site">
        <${Sections} />
      </nav>
      ${player && html`<a class="me" href="/player/${player.id}"><bdi>${player.name}</bdi></a>`}
      <a class="button quiet" href="/settings" aria-label="Settings" title="Settings">
        <${Icon} name="sliders" />
      </a>
    </header>
    <main tabindex="-1">
      ${isForgetful && html`<p class="note">${FORGETFUL} <a href="/settings">Keep my player</a></p>`}
      ${children}
    </main>
    <footer><${Sections} /></footer>
  </div>`;
}

const Sections = () =>
  html`<a href="/daily">Daily</a><a href="/watch">Watch</a><a href="/ladder">Ladder</a>
    <a href="/tournaments">Tournaments</a><a href="/clubs">Clubs</a><a href="/learn">How to play</a>`;

/** @param {{text?: string}} props */
export const Waiting = ({ text = "Loading…" }) =>
  html`<div class="centre waiting"><span class="spinner" /><h1>${text}</h1></div>`;

/** @param {{problem: Wire.Problem, children?: Children}} props */
export function ProblemPage({ problem, children }) {
  const heading = HEADINGS[problem.code] ?? "Something went wrong";
  const worthRetrying = !(problem.code in HEADINGS) || problem.code === "unreachable";
  return html`<${Page} title=${heading}>
    <div class="centre">
      <h1>${heading}</h1>
      <p role="alert">${problem.message}</p>
      <div class="row">
        ${children}
        ${
          worthRetrying &&
          html`<button class="primary" onClick=${() => location.reload()}>Try again</button>`
        }
        <a class="button" href="/">Front page</a>
      </div>
    </div>
  <//>`;
}

/** What to show in place of a screen whose data is not there. @param {{problem?: Wire.Problem | null}} props */
export const Absent = ({ problem }) =>
  problem ? html`<${ProblemPage} problem=${problem} />` : html`<${Page}><${Waiting} /><//>`;
