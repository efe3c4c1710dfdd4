/** The host's controls. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection } from "../net/connection.js";
import { Confirm, Dialog } from "../parts/dialog.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Name, tagOf } from "../parts/name.js";
import { distinctName } from "../watching/names.js";
import { PAGE, useEntrants } from "./standings.js";

/** @typedef {{tournament: Wire.Tournament}} Props */

/** @param {Wire.Tournament} tournament */
export const isHosting = ({ host, phase }) =>
  phase !== "finished" && Boolean(host) && host?.id === connection.player?.id;

/** @type {Record<string, [action: string, question: string, meaning: string]>} */
const FINISHING = {
  waiting: [
    t("Call it off"),
    t("Call the tournament off?"),
    t("It is deleted, and its link stops working."),
  ],
  round: [
    t("Finish early"),
    t("Make this round the last?"),
    t("It closes in 10 seconds and counts. Then the standings are final."),
  ],
  break: [
    t("Finish early"),
    t("Finish the tournament now?"),
    t("The standings as they are become final."),
  ],
};

/** @param {Props} props */
export function HostControls({ tournament }) {
  const { code, phase, round, total, held } = tournament;
  // A question lapses with the phase in which it was asked, since its answer would mean something else.
  const moment = `${phase} ${round}`;
  const [asked, setAsked] = useState({ what: "", moment });
  const asking = (/** @type {string} */ what) => () => setAsked({ what, moment });
  const [question, close] = [asked.moment === moment && asked.what, asking("")];
  const send = (/** @type {Wire.Request} */ request) => () => connection.ask(request);
  const [action, title, meaning] = FINISHING[phase] ?? FINISHING.break;
  return html`<section class="hosting" aria-label=${t("Host’s controls")}>
    <div class="row">
      ${
        phase === "round"
          ? html`<button key="end" onClick=${asking("end")}><${Icon} name="flag" />${t("End the round")}</button>`
          : html`<button key="start" class="primary" disabled=${!total} onClick=${send({ type: "start" })}>
            <${Icon} name="play" />${round ? t("Start round {round}", { round: round + 1 }) : t("Start now")}
          </button>`
      }
      ${
        phase === "break" &&
        html`<button onClick=${send({ type: "hold", held: !held })}>
          <${Icon} name=${held ? "redo" : "pause"} />${held ? t("Resume the countdown") : t("Hold the break")}
        </button>`
      }
      <a class="button" href="/stage/${code}" target="_blank"><${Icon} name="eye" />${t("Stage view")}</a>
    </div>
    <div class="row">
      ${total > 0 && html`<button class="link" onClick=${asking("remove")}>${t("Remove someone")}</button>`}
      <button class="link" onClick=${asking("finish")}>${action}</button>
    </div>
    ${held && html`<p class="note">${t("A hold lasts up to 15 minutes. Then the next round starts by itself.")}</p>`}
    ${
      question === "end" &&
      html`<${Confirm} title=${t("End this round?")} action=${t("End it")} onClose=${close} onConfirm=${send({ type: "end_round" })}>
        ${t("Everyone gets 10 more seconds, and what they have reached by then counts.")}
      <//>`
    }
    ${
      question === "finish" &&
      html`<${Confirm} title=${title} action=${action} onClose=${close} onConfirm=${send({ type: "finish" })}>${meaning}<//>`
    }
    ${asked.what === "remove" && html`<${Removal} tournament=${tournament} onClose=${close} />`}
  </section>`;
}

/** @param {Props & {onClose: () => void}} props */
function Removal({ tournament, onClose }) {
  const { page, problem, pager } = useEntrants(tournament);
  const [chosen, choose] = useState(/** @type {Wire.Player | null} */ (null));
  // In a crowd, a name that must go is one that is on the stage.
  const onShow = tournament.current?.leaders ?? tournament.newest;
  const first = tournament.total > PAGE && !page?.offset ? onShow : [];
  const entrants = [
    ...new Map([...first, ...(page?.standings ?? [])].map((it) => [it.id, it])).values(),
  ];
  const among = [...entrants, ...tournament.namesakes];
  if (chosen) {
    return html`<${Confirm} title=${t("Remove {name}?", { name: distinctName(chosen, among) })} action=${t("Remove##a person")} onClose=${onClose}
      onConfirm=${() => connection.ask({ type: "remove", id: chosen.id })}>
      ${t("They leave the standings and cannot enter again. Everyone else keeps their points.")}
    <//>`;
  }
  return html`<${Dialog} title=${t("Remove someone")} onClose=${onClose}>
    ${problem && html`<p class="bad" role="alert">${problem.message}</p>`}
    <ul class="rows">
      ${entrants.map(
        (each) =>
          html`<li key=${each.id}>
            <span class="grow"><${Name} player=${each} among=${among} /></span>
            <${IconButton} icon="close" label=${t("Remove {name}", { name: `${each.name} ${tagOf(each)}` })}
              onClick=${() => choose(each)} />
          </li>`,
      )}
    </ul>
    ${pager}
  <//>`;
}
