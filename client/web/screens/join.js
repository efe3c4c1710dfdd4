/** Goes where a code, a link or a deal's number leads. */
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { connection } from "../net/connection.js";
import { offeredGame } from "../net/games.js";
import { GameChooser } from "../parts/chooser.js";
import { TextForm } from "../parts/controls.js";
import { Page } from "../parts/page.js";

const DEAL_LINK = /\/solo\/[^/\s]+\/[^/\s?#]+/i;
/** Whatever its host, for a server may have several names. */
const PAGE_LINK = /\/(me#token=|(watch|replay|ghost|solo|daily|invite|club|t|stage)\/)\S+/i;

export function Screen() {
  useObserved(connection);
  const variant = offeredGame(useObserved(preferences).values.variant);
  const playDeal = (/** @type {string} */ text) =>
    address.go(DEAL_LINK.exec(text)?.[0] ?? `/solo/${variant}/${encodeURIComponent(text.trim())}`);
  return html`<${Page} title=${t("Enter a code")}>
    <h1>${t("Enter a code")}</h1>
    <section class="panel stack">
      <h2>${t("Join a race or a tournament")}</h2>
      <${TextForm} label=${t("Race code or link")} action=${t("Join")} autocapitalize="characters" onSubmit=${join} />
    </section>
    <section class="panel stack">
      <h2>${t("Play a deal by its number")}</h2>
      <${GameChooser} variant=${variant} />
      <${TextForm} label=${t("Deal number")} action=${t("Deal##verb")} inputmode="numeric" onSubmit=${playDeal} />
    </section>
  <//>`;
}

/** A link to a page is followed; the server reads anything else as a code. @param {string} text */
function join(text) {
  const path = text.replace(/^\s*\w+:\/\/[^/]*/, "");
  address.go(PAGE_LINK.exec(path)?.[0] ?? `/r/${encodeURIComponent(text.trim() || text)}`);
}
