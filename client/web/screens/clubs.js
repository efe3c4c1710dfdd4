/** The player's clubs, and the ways into another: making one, or an invitation. */
import { useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { preferences } from "../app/preferences.js";
import { useAction } from "../parts/answer.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";
import { gameChoices, gameTitle } from "../net/games.js";
import { Select, TextForm } from "../parts/controls.js";
import { Page } from "../parts/page.js";

export function Screen() {
  const [clubs, setClubs] = useState(/** @type {Wire.Membership[] | null} */ (null));
  useReply("clubs", (reply) => setClubs(reply.clubs));
  useStandingRequest({ type: "list_clubs" });
  const [variant, setVariant] = useState(preferences.values.variant);
  const { act, refusal } = useAction();
  /** @param {string} name */
  async function make(name) {
    const club = await act({ type: "create_club", name, variant }, "club");
    if (club) address.go(`/club/${club.id}`);
  }
  /** @param {string} text */
  function follow(text) {
    const [, page = "invite", rest = text] = /\/(club|invite)\/([^/?#\s]+)/i.exec(text) ?? [];
    address.go(`/${page}/${encodeURIComponent(rest.trim() || rest)}`);
  }
  return html`<${Page} title=${t("Clubs")}>
    <h1>${t("Clubs")}</h1>
    <div class="columns">
      <section class="panel stack" aria-label=${t("Your clubs")}>
        <h2>${t("Your clubs")}</h2>
        <p class="note">${t("A club is a private league on the daily, for an office or a family.")}</p>
        ${clubs?.length === 0 && html`<p>${t("You are not in one yet.")}</p>`}
        <ul class="rows">
          ${clubs?.map(
            (club) =>
              html`<li key=${club.id}><div class="grow">
                <a href="/club/${club.id}"><bdi>${club.name}</bdi></a>
                <small>${gameTitle(club.variant)}${club.owner === connection.player?.id && ` · ${t("yours")}`}</small>
              </div></li>`,
          )}
        </ul>
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>${t("Start a club")}</h2>
          <${Select} label=${t("Game")} value=${variant} choices=${gameChoices()} onChange=${setVariant} />
          <${TextForm} label=${t("Club’s name")} action=${t("Make club")} dir="auto" onSubmit=${make} />
          ${refusal}
        </section>
        <section class="panel stack">
          <h2>${t("Join one")}</h2>
          <${TextForm} label=${t("Invitation link")} action=${t("Open")} onSubmit=${follow} />
        </section>
      </div>
    </div>
  <//>`;
}
