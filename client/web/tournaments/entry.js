/** The reader's own part in a tournament: the way in, and then how they stand. */
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { number, parts, plural, t, worded } from "../app/language.js";
import { notices } from "../app/notices.js";
import { SPACE, isGoodPlace, ordinal, runText } from "../app/words.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { NotificationOffer } from "../notifications/controls.js";
import { Dialog } from "../parts/dialog.js";
import { NameForm, Rename } from "../parts/rename.js";
import { isHosting } from "./hosting.js";
import { Rise } from "./ranking.js";
import { isKnockout, pointsText } from "./words.js";

/** @typedef {{tournament: Wire.Tournament}} Props */

/** The server calls entrants five minutes before the start. */
const LATER_MS = 5 * 60_000;

/** @param {Props & {refusal: string, onEnter: () => void}} props */
export function Entry({ tournament, refusal, onEnter }) {
  const { you, entered, phase, barred } = tournament;
  const alert = barred ? "" : refusal;
  const elsewhere = you && !entered && phase !== "finished" && you.status !== "out";
  const isLater = phase === "waiting" && (tournament.next_at ?? 0) > serverNow() + LATER_MS;
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (you && phase !== "round")
      notices.announce(section.current?.querySelector("h2")?.textContent ?? "");
  }, [phase, Boolean(you)]);
  // At the end, only someone who was taken out is owed a word.
  if (!you && phase === "finished" && barred?.code !== "not_allowed") return null;
  return html`<section class="entry" aria-label=${t("Your entry")} ref=${section}>
    ${
      you
        ? html`<${Standing} tournament=${tournament} you=${you} />`
        : barred
          ? html`<p role="alert">${worded(barred).message}</p>`
          : html`<${EntryForm} tournament=${tournament} onEnter=${onEnter} />`
    }
    ${you && isLater && html`<${NotificationOffer} about="tournament" />`}
    ${alert && html`<p class="bad" role="alert">${alert}</p>`}
    ${elsewhere && html`<button class="gold" onClick=${onEnter}>${t("Play here")}</button>`}
  </section>`;
}

/** @param {Props & {onEnter: () => void}} props */
function EntryForm({ tournament, onEnter }) {
  const { round } = tournament;
  return html`<${NameForm} label=${t("Your name in the standings")} action=${t("Enter##a tournament")}
      class="gold" onNamed=${onEnter} />
    ${!round && isHosting(tournament) && html`<p class="note">${t("You host. Enter only if you want to play too.")}</p>`}
    ${round > 0 && html`<p class="note">${t("It has begun. You would play from round {round}.", { round: round + 1 })}</p>`}`;
}

/** @param {Props & {you: Wire.OwnEntry}} props */
function Standing({ tournament, you }) {
  const { phase, round, total, current } = tournament;
  const { standing, run, first_round } = you;
  const place = t("{place} of {total}", { place: ordinal(standing.place), total: number(total) });
  const knockout = isKnockout(tournament);
  if (phase === "finished")
    return html`<${Final} tournament=${tournament} standing=${standing} place=${place} />`;
  if (first_round > round) return html`<${Entered} name=${standing.name} from=${first_round} />`;
  if (standing.out) {
    return html`<h2>${t("You went out in round {round}", { round: standing.out })}</h2>
      <p>${t("You came {place}. Stay and see who wins.", { place })}</p>`;
  }
  const text = run && current && html`<${RunText} run=${run} tournament=${tournament} />`;
  if (phase === "round") {
    return html`<h2>${run?.place ? t("{place} so far", { place: ordinal(run.place) }) : t("No place yet")}</h2>${text}`;
  }
  return html`<h2>${knockout ? t("You go on") : html`${t("You are {place}", { place })} <${Rise} by=${standing.rose} />`}</h2>${text}`;
}

/** @param {Props & {standing: Wire.Entrant, place: string}} props */
function Final({ tournament, standing, place }) {
  const came = t("You came {place}", { place });
  const heading = bestOf(tournament, standing) ?? came;
  const isFirst = standing.place === 1;
  const points = pointsText(standing.points);
  return html`<h2>${heading}</h2>
    ${heading !== came && !isFirst && html`<p>${came}</p>`}
    ${!isKnockout(tournament) && html`<p>${plural(tournament.round, "{points} in {count} round.", "{points} in {count} rounds.", { points })}</p>`}
    <a class="button gold" href="/tournaments">${t("Find the next tournament")}</a>`;
}

/** Something better to say than the place, if there is anything.
 * @param {Wire.Tournament} tournament @param {Wire.Entrant} standing */
function bestOf({ standings, total }, { place, progress, rounds, out }) {
  if (place === 1 && progress > 0) {
    return standings[1]?.place === 1 ? t("You share first place!") : t("You win!");
  }
  if (isGoodPlace(place, total)) return null;
  if (out && out > 1) return t("You reached round {round}", { round: out });
  const most = Math.max(0, ...rounds);
  if (!most) return t("Thanks for playing");
  return t("Your best round won {points}", { points: pointsText(most) });
}

/** @param {Props & {run: Wire.RoundRun}} props */
function RunText({ run, tournament }) {
  const { round, phase, current } = tournament;
  const reached = runText(run, current?.goal ?? 0);
  if (!run.place)
    return phase !== "round" && html`<p>${t("You did not score in round {round}.", { round })}</p>`;
  if (phase === "round") return html`<p>${t("Your run: {run}.", { run: reached })}</p>`;
  const values = { place: ordinal(run.place), round, run: reached };
  if (isKnockout(tournament)) return html`<p>${t("{place} in round {round}, {run}.", values)}</p>`;
  const points = html`<b>+${pointsText(run.points)}</b>`;
  return html`<p>${parts("{place} in round {round}, {run}: {points}", { ...values, points })}</p>`;
}

/** @param {{name: string, from: number}} props */
function Entered({ name, from }) {
  const [renaming, setRenaming] = useState(false);
  const close = () => setRenaming(false);
  return html`<h2>${parts("You’re in, {name}", { name: html`<bdi>${name}</bdi>` })}</h2>
    <p>
      ${from > 1 && t("You play from round {round}.", { round: from }) + SPACE}
      ${t("Keep this page open: the cards come by themselves.")}
    </p>
    <div class="row">
      <button class="link" onClick=${() => setRenaming(true)}>${t("Rename##yourself")}</button>
      ${from === 1 && html`<button class="link" onClick=${() => connection.ask({ type: "leave" })}>${t("Withdraw")}</button>`}
    </div>
    ${renaming && html`<${Dialog} title=${t("Change your name")} onClose=${close}><${Rename} onDone=${close} /><//>`}`;
}
