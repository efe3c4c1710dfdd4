/** Before and around a tournament: how to invite more, who is in, and what will be played. */
import { html } from "../app/html.js";
import { number, parts, plural, t } from "../app/language.js";
import { CopyButton, linkTo } from "../parts/copy.js";
import { Name } from "../parts/name.js";
import { QrCode } from "../parts/qr.js";
import { duration, formatOf, gamesOf, isKnockout, limitOf } from "./words.js";

/** @typedef {{tournament: Wire.Tournament}} Props */

/** @param {Props} props */
export function Invitation({ tournament }) {
  const link = linkTo(`/t/${tournament.code}`);
  return html`<section class="panel invite" aria-label=${t("Invitation")}>
    <div class="stack">
      <p>${tournament.takes_entries ? t("Send the link, or say the code") : t("Anyone with the link can watch")}</p>
      <p class="code">${tournament.code}</p>
      <${CopyButton} text=${link}>${t("Copy link")}<//>
    </div>
    <${QrCode} link=${link} label=${t("QR code of the link to this tournament")} />
  </section>`;
}

/** The newest come first. @param {Props} props */
export function Entrants({ tournament: { total, newest, namesakes } }) {
  return html`<h2>${total ? plural(total, "{count} is in", "{count} are in") : t("Nobody is in yet")}</h2>
    <ul class="chips entrants" aria-label=${t("Entrants")}>
      ${newest.map((player) => html`<li key=${player.id}><${Name} player=${player} among=${namesakes} /></li>`)}
      ${total > newest.length && html`<li>${t("and {number} more", { number: number(total - newest.length) })}</li>`}
    </ul>`;
}

/** @param {Props} props */
export function Rules({ tournament }) {
  const { code, options } = tournament;
  const limit = limitOf(options);
  const { break_ms, undo, rounds, listed, open_boards, club } = options;
  const clubLink = html`<a href="/clubs">${t("the club")}</a>`;
  const facts = [
    gamesOf(tournament),
    formatOf(tournament),
    limit ? t("{limit} a round", { limit }) : t("Each game’s usual time"),
    rounds > 1 && t("Breaks of {duration}", { duration: duration(break_ms) }),
    undo ? t("Undo allowed") : t("No undo"),
    open_boards && t("Spectators see boards"),
    options.people_only && t("People only"),
    listed ? t("Listed") : t("Private, by link"),
  ];
  return html`<section class="panel stack" aria-label=${t("Rules")}>
    <ul class="chips">${facts.map((fact) => fact && html`<li>${fact}</li>`)}</ul>
    <p class="note">
      ${t("Everyone gets the same deal at once. Further beats less far, and then faster beats slower.")}${" "}
      ${
        isKnockout(tournament)
          ? plural(
              rounds,
              "The better half goes on, until one is left or {count} round has been played.",
              "The better half goes on, until one is left or {count} rounds have been played.",
            )
          : t(
              "A round gives 1,000 points for first place and fewer for each place below. Most points wins.",
            )
      }
      ${typeof club === "string" && html` ${parts("Only members of {club} can enter.", { club: clubLink })}`}
    </p>
    <div class="row links">
      <a class="button link" href="/stage/${code}" target="_blank">${t("Stage view for a projector")}</a>
      <${CopyButton} class="link" text=${linkTo(`/stage/${code}/ranking`)}
        done=${t("Link copied. In OBS, add it as a Browser source.")}>${t("Ranking for a stream")}<//>
    </div>
  </section>`;
}
