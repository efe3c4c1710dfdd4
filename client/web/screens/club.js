/** One club: its tables, who has played today, its past winners and its tournaments. */
import { useState } from "preact/hooks";
import { Suggestion } from "../account/suggestion.js";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { ClubActions } from "../clubs/actions.js";
import { Members } from "../clubs/members.js";
import { ClubTournaments } from "../clubs/tournaments.js";
import { useClub } from "../clubs/use-club.js";
import { Winners } from "../clubs/winners.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { GameChooser } from "../parts/chooser.js";
import { Absent, Page } from "../parts/page.js";
import { firstPage, Leaderboard, useLeaderboard } from "../records/leaderboard.js";

/** @param {{id: string}} props */
export const Screen = ({ id }) => html`<${Club} key=${id} id=${id} />`;

/** @param {{id: string}} props */
function Club({ id }) {
  const { player } = useObserved(connection);
  const [chosen, choose] = useState("");
  const { club, invite, problem } = useClub(id, chosen);
  if (!club || problem) return html`<${Absent} problem=${problem} />`;
  const size = club.members.length;
  const me = club.members.find((member) => member.id === player?.id);
  return html`<${Page} title=${club.name}>
    <div class="spread">
      <div>
        <h1><bdi>${club.name}</bdi></h1>
        <p class="note">
          ${me ? plural(size, "A club of {count} member", "A club of {count} members") : plural(size, "A club of {count} member. To join, ask one for the invitation.", "A club of {count} members. To join, ask one for the invitation.")}
        </p>
      </div>
      ${me && invite && html`<${ClubActions} club=${invite} members=${club.members} />`}
    </div>
    <${GameChooser} variant=${club.variant} onChange=${choose} />
    ${
      me &&
      !me.played_today &&
      html`<a class="button gold large" href="/daily/${club.variant}">
        ${t("Play today’s {game}", { game: gameTitle(club.variant) })}
      </a>`
    }
    <div class="columns">
      <div class="stack">
        <${Table} key=${club.variant} club=${club} />
        <${Winners} club=${club} />
      </div>
      <div class="stack">
        <${Members} club=${club} />
        <${ClubTournaments} id=${club.id} isMember=${Boolean(me)} />
      </div>
    </div>
    ${me && html`<${Suggestion} stake=${t("If this browser forgets you, you lose your place in this club.")} />`}
  <//>`;
}

/** @param {{club: Wire.ClubPage}} props */
function Table({ club: { id, variant } }) {
  const [page, setPage] = useState(firstPage);
  const { leaderboard } = useLeaderboard({
    variant,
    date: "today",
    club: id,
    ...page,
    field: "all",
  });
  return (
    leaderboard &&
    html`<${Leaderboard} leaderboard=${leaderboard} date="today" page=${page} onTurn=${setPage} />`
  );
}
