/** The reader's own part in a tournament: the way in, and then how they stand. */
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { notices } from "../app/notices.js";
import { counted, ordinal, runText } from "../app/words.js";
import { connection } from "../net/connection.js";
import { useAction } from "../parts/answer.js";
import { Dialog } from "../parts/dialog.js";
import { Rename } from "../parts/rename.js";
import { isHosting } from "./hosting.js";
import { Rise } from "./ranking.js";
import { figure, isKnockout, takesEntries } from "./words.js";

/** @typedef {{tournament: Wire.Tournament}} Props */

/** @param {Props & {refusal: string, onEnter: () => void}} props */
export function Entry({ tournament, refusal, onEnter }) {
  const { you, entered, phase } = tournament;
  const elsewhere = you && !entered && phase !== "finished" && you.status !== "out";
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (you && phase !== "round")
      notices.announce(section.current?.querySelector("h2")?.textContent ?? "");
  }, [phase, Boolean(you)]);
  if (!you && phase === "finished") return null;
  return html`<section class="entry" aria-label="Your entry" ref=${section}>
    ${
      you
        ? html`<${Standing} tournament=${tournament} you=${you} />`
        : takesEntries(tournament)
          ? html`<${EntryForm} tournament=${tournament} onEnter=${onEnter} />`
          : html`<p>Entries have closed, but you can watch.</p>`
    }
    ${refusal && html`<p class="bad" role="alert">${refusal}</p>`}
    ${elsewhere && html`<button class="gold" onClick=${onEnter}>Play here</button>`}
  </section>`;
}

/** @param {Props & {onEnter: () => void}} props */
function EntryForm({ tournament, onEnter }) {
  const { round } = tournament;
  const { act, refusal } = useAction();
  const saved = connection.player?.name;
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  async function enter(event) {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name")).trim();
    if (!name || name === saved || (await act({ type: "rename", name }, "welcome"))) onEnter();
  }
  return html`<form onSubmit=${enter}>
      <label for="entrant">Your name in the standings</label>
      <div class="text-form">
        <input id="entrant" name="name" defaultValue=${saved} dir="auto" autocomplete="nickname" spellcheck=${false}
          enterkeyhint="go" onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ it) => it.currentTarget.select()} />
        <button class="gold">Enter</button>
      </div>
    </form>
    ${refusal}
    ${!round && isHosting(tournament) && html`<p class="note">You host. Enter only if you want to play too.</p>`}
    ${round > 0 && html`<p class="note">It has begun. You would play from round ${round + 1}.</p>`}`;
}

/** @param {Props & {you: Wire.OwnEntry}} props */
function Standing({ tournament, you }) {
  const { phase, round, total, current } = tournament;
  const { standing, run, first_round } = you;
  const place = `${ordinal(standing.place)} of ${figure(total)}`;
  const knockout = isKnockout(tournament);
  if (phase === "finished") {
    const won = standing.place === 1 && standing.progress > 0;
    const shared = tournament.standings[1]?.place === 1;
    return html`<h2>${won ? (shared ? "You share first place!" : "You win!") : `You came ${place}`}</h2>
      ${!knockout && html`<p>${counted(standing.points, "point")} in ${counted(round, "round")}.</p>`}`;
  }
  if (first_round > round) return html`<${Entered} name=${standing.name} from=${first_round} />`;
  if (standing.out) {
    return html`<h2>You went out in round ${standing.out}</h2><p>You came ${place}. Stay and see who wins.</p>`;
  }
  const text = run && current && html`<${RunText} run=${run} tournament=${tournament} />`;
  if (phase === "round") {
    return html`<h2>${run?.place ? `${ordinal(run.place)} so far` : "No place yet"}</h2>${text}`;
  }
  return html`<h2>${knockout ? "You go on" : html`You are ${place} <${Rise} by=${standing.rose} />`}</h2>${text}`;
}

/** @param {Props & {run: Wire.RoundRun}} props */
function RunText({ run, tournament }) {
  const { round, phase, current } = tournament;
  const reached = runText(run, current?.goal ?? 0);
  if (!run.place) return phase !== "round" && html`<p>You did not score in round ${round}.</p>`;
  if (phase === "round") return html`<p>Your run: ${reached}.</p>`;
  return html`<p>
    ${`${ordinal(run.place)} in round ${round}, ${reached}`}
    ${isKnockout(tournament) ? "." : html`: <b>+${counted(run.points, "point")}</b>`}
  </p>`;
}

/** @param {{name: string, from: number}} props */
function Entered({ name, from }) {
  const [renaming, setRenaming] = useState(false);
  const close = () => setRenaming(false);
  return html`<h2>You’re in, <bdi>${name}</bdi></h2>
    <p>${from > 1 && `You play from round ${from}. `}Keep this page open: the cards come by themselves.</p>
    <div class="row">
      <button class="link" onClick=${() => setRenaming(true)}>Rename</button>
      ${from === 1 && html`<button class="link" onClick=${() => connection.ask({ type: "leave" })}>Withdraw</button>`}
    </div>
    ${renaming && html`<${Dialog} title="Change your name" onClose=${close}><${Rename} onDone=${close} /><//>`}`;
}
