/** Friends as rows: whether they are here, their dailies, the score, and the way to race or watch. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { styles } from "../app/styles.js";
import { labelled, runText } from "../app/words.js";
import { gameNamed, gameTitle } from "../net/games.js";
import { Name } from "../parts/name.js";
import { Challenge } from "./challenge.js";

await styles("inbox");

/** A brief row has one control, and one daily: that of `featured`, if they have played it.
 * @param {{friends: Wire.Friend[], brief?: boolean, featured?: string}} props */
export const FriendList = ({ friends, brief, featured }) =>
  html`<ul class="friends">
    ${friends.map((friend) => {
      const { id, presence, watch, dailies, wins, losses } = friend;
      const best = dailies.find(({ variant }) => variant === featured) ?? dailies[0];
      return html`<li key=${id} data-presence=${presence}>
        <div class="grow">
          <${Name} player=${friend} among=${friends} linked=${!brief} />
          <small class="presence">${presenceText(friend)}</small>
          ${(brief && best ? [best] : dailies).map((daily) => html`<small>${dailyText(daily)}</small>`)}
        </div>
        <b class="score" title=${t("Your wins and theirs")}>${wins}–${losses}</b>
        ${watch && html`<a class="button" href="/watch/${watch}">${t("Watch##a friend")}</a>`}
        ${!(watch && brief) && html`<${Challenge} player=${friend} class=${presence === "online" ? "primary" : ""}>${t("Race##verb")}<//>`}
      </li>`;
    })}
  </ul>`;

/** @param {Wire.Friend} friend */
function presenceText({ presence, variant }) {
  if (presence === "racing") return t("Playing {game}", { game: gameTitle(variant ?? "") });
  return presence === "online" ? t("Online") : t("Offline");
}

/** @param {Wire.FriendDaily} daily */
const dailyText = (daily) =>
  labelled(
    t("{game} daily", { game: gameTitle(daily.variant) }),
    runText(daily, gameNamed(daily.variant)?.goal ?? 0),
  );
