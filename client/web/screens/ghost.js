/** A recorded run to beat, and who has tried. */
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { runText } from "../app/words.js";
import { useApi } from "../net/api.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { CopyButton, linkTo } from "../parts/copy.js";
import { Absent, Page } from "../parts/page.js";
import { GhostTries } from "../records/ghost-tries.js";

/** @param {{code: string, player: string}} props */
export function Screen({ code, player }) {
  useObserved(connection);
  const { data: run, problem } = useApi(
    `ghosts/${[code, player].map(encodeURIComponent).join("/")}`,
  );
  if (!run) return html`<${Absent} problem=${problem} />`;
  const path = `/ghost/${run.code}/${player}`;
  return html`<${Page} title=${t("Beat this run")}>
    <section class="hero">
      <div class="stack">
        <h1>${parts("Beat {name}’s run", { name: html`<bdi>${run.player.name}</bdi>` })}</h1>
        <p>
          ${t("{game}, {run}. You get the same deal, and their ghost moves as they did. Ghost races are unrated.", { game: gameTitle(run.variant), run: runText(run, run.goal) })}
        </p>
        ${run.aided && html`<p><b>${t("This run was made with hints.")}</b></p>`}
        <div class="row">
          <a class="button gold large" href="${path}/race">${t("Race the ghost")}</a>
          <${CopyButton} class="large" text=${linkTo(path)}>${t("Share")}<//>
        </div>
      </div>
    </section>
    <section class="panel stack">
      <h2>${t("Who has tried")}</h2>
      ${run.tries.length ? html`<${GhostTries} tries=${run.tries} />` : html`<p class="note">${t("Nobody yet.")}</p>`}
    </section>
  <//>`;
}
