/** An invitation to a club. Opening it joins nothing, so that a link preview cannot. */
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { useAction } from "../parts/answer.js";
import { useApi } from "../net/api.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { Absent, Page } from "../parts/page.js";
import { NameForm } from "../parts/rename.js";

/** @param {{invite: string}} props */
export function Screen({ invite }) {
  const { player, status, token } = useObserved(connection);
  const path = /** @type {const} */ (`invites/${encodeURIComponent(invite)}`);
  const { data: club, problem } = useApi(status === "connecting" ? null : path, 0, token);
  const { act, refusal } = useAction();
  if (!club) return html`<${Absent} problem=${problem} />`;
  async function join() {
    const joined = await act({ type: "join_club", invite }, "club");
    if (joined) address.correct(`/club/${joined.id}`);
  }
  const about = plural(
    club.members.length,
    "A club of {count} member who plays the {game} daily, with tables of their own.",
    "A club of {count} members who play the {game} daily, with tables of their own.",
    { game: gameTitle(club.variant) },
  );
  const isMember = club.members.some(({ id }) => id === player?.id);
  return html`<${Page} title=${club.name}>
    <div class="centre">
      <h1><bdi>${club.name}</bdi></h1>
      <p>${about} ${isMember && t("You are one of them.")}</p>
      ${
        isMember
          ? html`<a class="button primary large" href="/club/${club.id}" data-replace>${t("Open the club")}</a>`
          : html`<div class="stack narrow">
            <${NameForm} label=${t("Your name in the club")} action=${t("Join")} class="primary" onNamed=${join} />
          </div>`
      }
      ${refusal}
    </div>
  <//>`;
}
