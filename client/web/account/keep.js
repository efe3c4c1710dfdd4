/** "Keep my player": passkeys, the private link, and the devices that are signed in. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { SPACE, localDay } from "../app/words.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";
import { answerTo, useAction } from "../parts/answer.js";
import { Confirm } from "../parts/dialog.js";
import { LinkDialog } from "./link.js";
import { isAtLoopback, moveToLocalhost } from "./localhost.js";
import { canUsePasskeys, useAddPasskey } from "./passkeys.js";

/** @typedef {{title: string, text: string, action: string, request: Wire.Request}} Step */

/** @type {Record<string, (values: {day: string}) => string>} */
const ARRIVALS = {
  first: (values) => t("First played on {day}", values),
  link: (values) => t("Came in by link on {day}", values),
  passkey: (values) => t("Came in by passkey on {day}", values),
};
const NO_PASSKEYS = t(
  "Passkeys do not work here: they need HTTPS, a host name and a recent browser. Save your private link instead.",
);

export function Keep() {
  const [list, setList] = useState(/** @type {Wire.Credentials | null} */ (null));
  useReply("credentials", setList);
  const [linkShown, showLink] = useState(false);
  useStandingRequest({ type: "list_credentials", follow: true });
  const [step, confirm] = useState(/** @type {Step | null} */ (null));
  const { attempt, refusal } = useAction();
  const addPasskey = useAddPasskey(`${connection.player?.name} ${list?.passkeys.length}`);
  async function add() {
    if (await attempt(addPasskey))
      notices.show(t("Passkey added. It brings your player back on any device."));
  }
  /** @param {Step} step */
  async function take({ request }) {
    const { problem } = await answerTo(request, "credentials");
    if (problem) notices.show(problem.message);
  }
  return html`<section class="panel stack" aria-label=${t("Keep my player")}>
    <h2>${t("Keep my player")}</h2>
    <p class="note">
      ${t("There is no sign-up: this browser holds the key to your games and ratings, and browsers forget.")}${SPACE}${canUsePasskeys ? t("A passkey, or your private link, brings you back on any device.") : NO_PASSKEYS}
    </p>
    <div class="row">
      ${canUsePasskeys && html`<button class="primary" onClick=${add}>${t("Add a passkey")}</button>`}
      ${isAtLoopback && html`<button onClick=${() => attempt(moveToLocalhost)}>${t("Continue at localhost, where passkeys work")}</button>`}
      <button class=${canUsePasskeys ? "" : "primary"} disabled=${!connection.token}
        onClick=${() => showLink(true)}>${t("Show private link")}</button>
    </div>
    ${refusal}
    ${list && html`<${Lists} list=${list} confirm=${confirm} />`}
    <p class="note">${t("Not you?")} <a href="/me">${t("Get your player back")}</a></p>
    ${linkShown && html`<${LinkDialog} onClose=${() => showLink(false)} />`}
    ${
      step &&
      html`<${Confirm} title=${step.title} action=${step.action} onClose=${() => confirm(null)}
      onConfirm=${() => take(step)}>${step.text}<//>`
    }
  </section>`;
}

/** @param {{list: Wire.Credentials, confirm: (step: Step) => void}} props */
function Lists({ list: { passkeys, devices, link_shown: linkShown }, confirm }) {
  const wayBack =
    passkeys.length || linkShown
      ? t("You will need a passkey or your private link to come back here.")
      : t(
          "You have no passkey, and have not looked at your private link here. Without one, your player may be lost for good.",
        );
  /** @param {Wire.SignedInDevice} device @returns {Step} */
  const signingOut = ({ id, name, current }) => ({
    title: current ? t("Sign out here?") : t("Sign out {name}?", { name }),
    text: current
      ? wayBack
      : t("It stops being you at once. If someone else has had it, replace your private link too."),
    action: t("Sign it out"),
    request: { type: "sign_out", id },
  });
  /** @param {Wire.Credential} passkey @returns {Step} */
  const removing = ({ id }) => ({
    title: t("Remove this passkey?"),
    text: t("It will no longer bring your player back. Devices that came in by it stay signed in."),
    action: t("Remove it"),
    request: { type: "remove_passkey", id },
  });
  /** @param {Wire.Credential} it @param {string} note @param {string} action @param {Step} step */
  const row = (it, note, action, step) =>
    html`<li key=${it.id}>
      <div class="grow">
        <b><bdi>${it.name}</bdi></b>
        <small>
          ${note}
          ${localDay(it.seen) !== localDay(it.since) && ` · ${t("used {day}", { day: localDay(it.seen) })}`}
        </small>
      </div>
      <button class="link" onClick=${() => confirm(step)}>${action}</button>
    </li>`;
  /** @param {string} label @param {unknown[]} rows */
  const group = (label, rows) =>
    rows.length > 0 &&
    html`<div><h3>${label}</h3><ul class="rows" aria-label=${label}>${rows}</ul></div>`;
  return [
    group(
      t("Passkeys"),
      passkeys.map((it) =>
        row(
          it,
          t("Added on {day}", { day: localDay(it.since) }),
          t("Remove##a passkey"),
          removing(it),
        ),
      ),
    ),
    group(
      t("Devices"),
      devices.map((it) => {
        const day = localDay(it.since);
        const arrival = ARRIVALS[it.by]?.({ day }) ?? t("Came in on {day}", { day });
        const note = it.current ? `${t("This device")} · ${arrival}` : arrival;
        return row(it, note, t("Sign out"), signingOut(it));
      }),
    ),
  ];
}
