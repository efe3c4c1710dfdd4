/** The front page: pick a game, and every way to play it is one tap away. */
import { useEffect, useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { connection } from "../net/connection.js";
import { gameNamed } from "../net/games.js";
import { GameChooser } from "../parts/chooser.js";
import { BOT_LEVELS, Select, TextForm } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Page } from "../parts/page.js";
import { Unfinished } from "../parts/unfinished.js";
import { useQueues } from "../race/use-queues.js";
import { Card } from "../table/card.js";

const HAND = ["TC", "JD", "QS", "KH", "AS"];
const DEAL_LINK = /\/solo\/[^/\s]+\/[^/\s?#]+/i;
/** Whatever its host, for a server may have several names. */
const PAGE_LINK = /\/(me#token=|(watch|replay|ghost|solo|daily|invite|club|t|stage)\/)\S+/i;

export function Screen() {
  const { games } = useObserved(connection);
  const { variant: remembered, botLevel } = useObserved(preferences).values;
  // The server may no longer offer the game that was chosen last.
  const variant = (gameNamed(remembered) ?? games[0])?.name ?? remembered;
  const waiting = useQueues();
  const stranger = waiting[variant]
    ? `${waiting[variant]} waiting now.`
    : "A stranger, for a rating.";
  const setLevel = (/** @type {typeof botLevel} */ level) => preferences.set({ botLevel: level });
  const playDeal = (/** @type {string} */ text) =>
    address.go(DEAL_LINK.exec(text)?.[0] ?? `/solo/${variant}/${encodeURIComponent(text.trim())}`);
  return html`<${Page}>
    <section class="hero">
      <div>
        <h1>Same deal. <br />Fastest wins.</h1>
        <p>Solitaire as a live race. Free, and no sign-up.</p>
      </div>
      <div class="fan" aria-hidden="true">${HAND.map((card) => html`<${Card} card=${card} />`)}</div>
    </section>
    <${Unfinished} />
    <${GameChooser} variant=${variant} waiting=${waiting} />
    <ul class="ways" onPointerOver=${fetchTable} onFocusIn=${fetchTable}>
      <${Way} icon="friend" path="/new/friend/${variant}" name="Race a friend" note="Send a link. Up to eight." />
      <${Way} icon="bolt" path="/queue/${variant}" name="Quick match" note=${stranger} />
      <${Way} icon="bot" path="/new/bot/${variant}" name="Race a bot" note="Starts right away.">
        <${Select} bare label="Bot’s level" value=${botLevel} choices=${BOT_LEVELS} onChange=${setLevel} />
      <//>
      <${Way} icon="calendar" path="/daily/${variant}" name="Today’s daily" note="One deal for the world." />
      <${Way} icon="card" path="/solo/${variant}" name="Play solo" note="No limit, with hints." />
      <${Way} icon="eye" path="/watch" name="Watch" note="Races going on now." />
    </ul>
    <${Tournaments} />
    <div class="typed">
      <${TextForm} label="Race code or link" action="Join" autocapitalize="characters" onSubmit=${join} />
      <${TextForm} label="Deal number" action="Deal" inputmode="numeric" onSubmit=${playDeal} />
    </div>
    <ul class="ways crowds">
      <${Way} icon="flag" path="/tournaments" name="Tournaments" note="Enter one, or follow it." />
      <${Way} icon="plus" path="/new/tournament" name="Hold a tournament" note="An evening for any crowd." />
      <${Way} icon="friend" path="/clubs" name="Clubs" note="A private league on the daily." />
    </ul>
    ${connection.isNewGuest && html`<p class="note">Played before? <a href="/me">Get your player back</a></p>`}
  <//>`;
}

/** Fetched once the page is up. It lies below the ways to play, so as not to move them under a finger. */
function Tournaments() {
  const [banners, setBanners] = useState(/** @type {unknown} */ (null));
  useEffect(() => {
    import("../tournaments/next.js").then(
      ({ NextTournament }) => setBanners(html`<${NextTournament} />`),
      () => {},
    );
  }, []);
  return banners;
}

/** Gets a head start on the tap. If it fails, the tap will say so. */
const fetchTable = () => import("./race.js").catch(() => {});

/** A link to a page is followed; the server reads anything else as a code. @param {string} text */
function join(text) {
  const path = text.replace(/^\s*\w+:\/\/[^/]*/, "");
  address.go(PAGE_LINK.exec(path)?.[0] ?? `/r/${encodeURIComponent(text.trim() || text)}`);
}

/** @param {{icon: string, path: string, name: string, note: string, children: unknown}} props */
const Way = ({ icon, path, name, note, children }) =>
  html`<li>
    <a href=${path}><${Icon} name=${icon} /><b>${name}</b><small>${note}</small></a>
    ${children}
  </li>`;
