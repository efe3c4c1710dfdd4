/** The front page: pick a game, and every way to play it is one tap away. */
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { connection } from "../net/connection.js";
import { BOT_LEVELS, GameTabs, Select, TextForm } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Page } from "../parts/page.js";
import { Unfinished } from "../parts/unfinished.js";
import { Card } from "../table/card.js";

const HAND = ["TC", "JD", "QS", "KH", "AS"];

export function Screen() {
  useObserved(connection);
  const { variant, botLevel } = useObserved(preferences).values;
  const choose = (/** @type {string} */ option) => (/** @type {string} */ value) =>
    preferences.set({ [option]: value });
  const playDeal = (/** @type {string} */ seed) =>
    address.go(`/solo/${variant}/${encodeURIComponent(seed.trim())}`);
  return html`<${Page}>
    <section class="hero">
      <div>
        <h1>Same deal. <br />Fastest wins.</h1>
        <p>Solitaire as a live race. Free, and no sign-up.</p>
      </div>
      <div class="fan" aria-hidden="true">${HAND.map((card) => html`<${Card} card=${card} />`)}</div>
    </section>
    <${Unfinished} />
    <${GameTabs} variant=${variant} onChange=${choose("variant")} />
    <ul class="ways" onPointerOver=${fetchTable} onFocusIn=${fetchTable}>
      <${Way} icon="friend" path="/new/friend/${variant}" name="Race a friend" note="Send a link. Up to eight." />
      <${Way} icon="bolt" path="/queue/${variant}" name="Quick match" note="A stranger, for a rating." />
      <${Way} icon="bot" path="/new/bot/${variant}" name="Race a bot" note="Starts right away.">
        <${Select} bare label="Bot’s level" value=${botLevel} choices=${BOT_LEVELS} onChange=${choose("botLevel")} />
      <//>
      <${Way} icon="calendar" path="/daily/${variant}" name="Today’s daily" note="One deal for the world." />
      <${Way} icon="card" path="/solo/${variant}" name="Play solo" note="No limit, with hints." />
      <${Way} icon="eye" path="/watch" name="Watch" note="Races going on now." />
    </ul>
    <div class="typed">
      <${TextForm} label="Race code or link" action="Join" autocapitalize="characters" onSubmit=${join} />
      <${TextForm} label="Deal number" action="Deal" inputmode="numeric" onSubmit=${playDeal} />
    </div>
  <//>`;
}

/** Gets a head start on the tap. If it fails, the tap will say so. */
const fetchTable = () => import("./race.js").catch(() => {});

/** A link to this site is followed; the server reads anything else as a code. @param {string} text */
function join(text) {
  const link = text.trim().split(`${location.host}/`)[1];
  const followed = link && /^(watch|replay|ghost|solo|daily)\//.test(link);
  address.go(followed ? `/${link}` : `/r/${encodeURIComponent(text.trim() || text)}`);
}

/** @param {{icon: string, path: string, name: string, note: string, children: unknown}} props */
const Way = ({ icon, path, name, note, children }) =>
  html`<li>
    <a href=${path}><${Icon} name=${icon} /><b>${name}</b><small>${note}</small></a>
    ${children}
  </li>`;
