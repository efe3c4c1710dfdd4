/** Gets a player back, by a private link or a passkey. */
import { useEffect, useState } from "preact/hooks";
import { PlayedAtLoopback } from "../account/localhost.js";
import { ownerOf } from "../account/owner.js";
import { canUsePasskeys, usePresentPasskey } from "../account/passkeys.js";
import { SwitchPlayer } from "../account/switch.js";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { SPACE } from "../app/words.js";
import { connection } from "../net/connection.js";
import { useAction } from "../parts/answer.js";
import { TextForm } from "../parts/controls.js";
import { Absent, Page } from "../parts/page.js";

/** @param {{visit: number}} props */
export const Screen = ({ visit }) => html`<${ComeBack} key=${visit} />`;

function ComeBack() {
  const [token] = useState(takeToken);
  return token ? html`<${ByLink} token=${token} />` : html`<${Ways} />`;
}

/** @param {{token: string}} props */
function ByLink({ token }) {
  const [owner, setOwner] = useState(
    /** @type {import("../net/api.js").Answer<Wire.Player>} */ ({}),
  );
  useEffect(() => void ownerOf(token).then(setOwner), []);
  if (!owner.data) return html`<${Absent} problem=${owner.problem} />`;
  return html`<${SwitchPlayer} to=${owner.data} token=${token} />`;
}

function Ways() {
  const { status } = useObserved(connection);
  const [found, setFound] = useState(/** @type {Wire.SignedIn | undefined} */ (undefined));
  const { attempt, refusal } = useAction();
  const presentPasskey = usePresentPasskey();
  if (found) return html`<${SwitchPlayer} to=${found.player} token=${found.token} />`;
  const open = (/** @type {string} */ link) =>
    address.go(`/me#token=${encodeURIComponent(link.replace(/^.*#token=/, "").trim())}`);
  return html`<${Page} title=${t("Get your player back")}>
    <div class="centre">
      <h1>${t("Get your player back")}</h1>
      ${
        canUsePasskeys &&
        html`<button class="primary large" disabled=${status !== "online"}
        onClick=${() => attempt(presentPasskey).then((it) => it && setFound(it))}>${t("Use a passkey")}</button>`
      }
      ${refusal}
      <p>
        ${canUsePasskeys ? t("Or paste your whole private link, with the part after the #.") : t("Paste your whole private link, with the part after the #.")}${SPACE}${t("A device that still has your player shows it in Settings.")}
      </p>
      <div class="narrow"><${TextForm} label=${t("Private link")} action=${t("Open")} onSubmit=${open} /></div>
      <${PlayedAtLoopback} />
    </div>
  <//>`;
}

/** The token must not stay in the address bar or the history. */
function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token")?.trim() ?? "";
  history.replaceState(null, "", "/me");
  return token;
}
