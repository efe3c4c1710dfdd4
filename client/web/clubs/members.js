/** Who is in a club, and who of them has played today's daily. */
import { html } from "../app/html.js";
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
              ${member.id === owner && html`${" "}<small>owner</small>`}
            </li>`,
        )}
      </ul>`;
  return html`<section class="panel stack" aria-label="Members">
    <div class="spread">
      <h2>Today</h2>
      <p class="note">${played.length} of ${members.length} played</p>
    </div>
    ${group("Played", played)}${group("Yet to play", others)}
  </section>`;
}
