/** Before and around a tournament: how to invite more, who is in, and what will be played. */
import { html } from "../app/html.js";
import { counted } from "../app/words.js";
import { CopyButton, linkTo } from "../parts/copy.js";
import { Name } from "../parts/name.js";
import { QrCode } from "../parts/qr.js";
import { duration, figure, formatOf, gamesOf, isKnockout, limitOf, takesEntries } from "./words.js";

/** @typedef {{tournament: Wire.Tournament}} Props */

/** @param {Props} props */
export function Invitation({ tournament }) {
  const link = linkTo(`/t/${tournament.code}`);
  return html`<section class="panel invite" aria-label="Invitation">
    <div class="stack">
      <p>${takesEntries(tournament) ? "Send the link, or say the code" : "Anyone with the link can watch"}</p>
      <p class="code">${tournament.code}</p>
      <${CopyButton} text=${link}>Copy link<//>
    </div>
    <${QrCode} link=${link} label="QR code of the link to this tournament" />
  </section>`;
}

/** The newest come first. @param {Props} props */
export function Entrants({ tournament: { total, newest } }) {
  return html`<h2>${total ? `${figure(total)} ${total === 1 ? "is" : "are"} in` : "Nobody is in yet"}</h2>
    <ul class="chips entrants" aria-label="Entrants">
      ${newest.map((player) => html`<li key=${player.id}><${Name} player=${player} among=${newest} /></li>`)}
      ${total > newest.length && html`<li>and ${figure(total - newest.length)} more</li>`}
    </ul>`;
}

/** @param {Props} props */
export function Terms({ tournament }) {
  const { code, options } = tournament;
  const limit = limitOf(options);
  const { break_ms, undo, rounds, listed, open_boards, club } = options;
  const facts = [
    gamesOf(tournament),
    formatOf(tournament),
    limit ? `${limit} a round` : "Each game’s usual time",
    rounds > 1 && `Breaks of ${duration(break_ms)}`,
    undo ? "Undo allowed" : "No undo",
    open_boards && "Spectators see boards",
    options.people_only && "People only",
    listed ? "Listed" : "Private, by link",
  ];
  return html`<section class="panel stack" aria-label="Rules">
    <ul class="chips">${facts.map((fact) => fact && html`<li>${fact}</li>`)}</ul>
    <p class="note">
      ${"Everyone gets the same deal at once. Further beats less far, and then faster beats slower. "}
      ${
        isKnockout(tournament)
          ? `The better half goes on, until one is left or ${counted(rounds, "round")} have been played.`
          : "A round gives 1,000 points for first place and fewer for each place below. Most points wins."
      }
      ${club && html` Only members of <a href="/club/${club}">the club</a> can enter.`}
    </p>
    <div class="row links">
      <a class="button link" href="/stage/${code}" target="_blank">Stage view for a projector</a>
      <${CopyButton} class="link" text=${linkTo(`/stage/${code}/ranking`)}
        done="Link copied. In OBS, add it as a Browser source.">Ranking for a stream<//>
    </div>
  </section>`;
}
