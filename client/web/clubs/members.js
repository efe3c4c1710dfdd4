/** Who is in a club, and who of them has played today's daily. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { Name } from "../parts/name.js";

/** @param {{club: Wire.ClubPage}} props */
export function Members({ club: { members, owner } }) {
  const played = members.filter((member) => member.played_today);
  const others = members.filter((member) => !member.played_today);
  /** @param {string} label @param {Wire.Member[]} some */
  const group = (label, some) =>
    some.length > 0 &&
    html`<h3>${label}</h3>
      <ul class="chips members" aria-label=${label}>
        ${some.map(
          (member) =>
            html`<li key=${member.id}>
              <${Name} player=${member} among=${members} linked />
              ${member.id === owner && html`<small>${t("owner")}</small>`}
            </li>`,
        )}
      </ul>`;
  return html`<section class="panel stack" aria-label=${t("Members")}>
    <div class="spread">
      <h2>${t("Today")}</h2>
      <p class="note">${t("{played} of {total} played", { played: played.length, total: members.length })}</p>
    </div>
    ${group(t("Played##those who have"), played)}${group(t("Yet to play"), others)}
  </section>`;
}
