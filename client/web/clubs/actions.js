/** What a member can do: invite and leave. The owner can also change the club, or delete it. */
import { useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { answerTo, useAction } from "../parts/answer.js";
import { connection } from "../net/connection.js";
import { gameChoices } from "../net/games.js";
import { Select, Switch, TextForm } from "../parts/controls.js";
import { CopyButton, linkTo } from "../parts/copy.js";
import { Confirm, Dialog } from "../parts/dialog.js";
import { Name } from "../parts/name.js";
import { QrCode } from "../parts/qr.js";

/**
 * @typedef {{club: Wire.Club, members: Wire.Member[]}} Props
 * @typedef {{title: string, text: string, action: string, request: Wire.Request, done: string}} Step
 */

/** @param {Props} props */
export function ClubActions({ club, members }) {
  const [dialog, setDialog] = useState("");
  const [step, confirm] = useState(/** @type {Step | null} */ (null));
  const close = () => setDialog("");
  const isOwner = club.owner === connection.player?.id;
  const link = linkTo(`/invite/${club.invite}`);
  /** @type {Step} */
  const leaving = {
    title: t("Leave this club?"),
    text: leavingText(isOwner, members.length),
    action: t("Leave the club"),
    request: { type: "leave_club", id: club.id },
    done: t("You have left the club."),
  };
  return html`<div class="row">
    <button class="primary" onClick=${() => setDialog("invite")}>${t("Invite")}</button>
    ${isOwner && html`<button onClick=${() => setDialog("manage")}>${t("Manage")}</button>`}
    <button onClick=${() => confirm(leaving)}>${t("Leave##a club")}</button>
    ${
      dialog === "invite" &&
      html`<${Dialog} title=${t("Invite someone")} onClose=${close}>
      <p>${t("Whoever has this link can join.")}</p>
      <${QrCode} link=${link} label=${t("QR code of the invitation")} />
      <${CopyButton} class="primary" text=${link}>${t("Copy invitation")}<//>
    <//>`
    }
    ${
      dialog === "manage" &&
      isOwner &&
      html`<${Dialog} title=${t("Manage the club")} onClose=${close}>
      <${Manage} club=${club} members=${members} confirm=${confirm} />
    <//>`
    }
    ${
      step &&
      html`<${Confirm} title=${step.title} action=${step.action} onClose=${() => confirm(null)}
      onConfirm=${() => take(step).then(close)}>${step.text}<//>`
    }
  </div>`;
}

/** @param {boolean} isOwner @param {number} size */
function leavingText(isOwner, size) {
  if (size === 1) return t("You are its last member, so it will be deleted.");
  return isOwner
    ? t("Your results leave its tables with you. It goes to the member who has been in it longest.")
    : t("Your results leave its tables with you.");
}

/** @param {Step} step */
async function take({ request, done }) {
  const leaves = request.type === "leave_club" || request.type === "delete_club";
  const { problem } = await answerTo(request, leaves ? "clubs" : "club");
  notices.show(problem?.message ?? done);
  if (leaves && !problem) address.go("/clubs");
}

/** @param {Props & {confirm: (step: Step) => void}} props */
function Manage({ club: { id, name, variant, owner, machines }, members, confirm }) {
  const { act, refusal } = useAction();
  /** @param {Partial<Wire.ConfigureClub>} values */
  async function change(values) {
    if (await act({ ...values, type: "configure_club", id }, "club"))
      notices.show(t("Club saved."));
  }
  /** @type {Step} */
  const replacing = {
    title: t("Replace the invitation?"),
    text: t("The old link will stop working. Members stay."),
    action: t("Replace it##an invitation"),
    request: { type: "configure_club", id, new_invite: true },
    done: t("The invitation is replaced."),
  };
  /** @type {Step} */
  const deleting = {
    title: t("Delete this club?"),
    text: t(
      "It will be gone for all its members, who keep their own results. This cannot be undone.",
    ),
    action: t("Delete for good"),
    request: { type: "delete_club", id },
    done: t("The club is deleted."),
  };
  /** @param {Wire.Member} member @returns {Step} */
  const removing = (member) => ({
    title: t("Remove {name}?", { name: member.name }),
    text: t(
      "The present invitation will not let this player back in. Replace it too, if they might come back as a new guest.",
    ),
    action: t("Remove from the club"),
    request: { type: "remove_member", id, player: member.id },
    done: t("{name} is removed.", { name: member.name }),
  });
  /** @param {Wire.Member} member @returns {Step} */
  const handing = (member) => ({
    title: t("Hand the club to {name}?", { name: member.name }),
    text: t("You stay in it, but only they will be able to manage it."),
    action: t("Hand it on"),
    request: { type: "configure_club", id, owner: member.id },
    done: t("{name} now owns the club.", { name: member.name }),
  });
  const others = members.filter((member) => member.id !== owner);
  return html`<${TextForm} label=${t("Club’s name")} action=${t("Save")} key=${name} dir="auto" defaultValue=${name}
      onSubmit=${(/** @type {string} */ name) => change({ name })} />
    <${Select} label=${t("Game shown first")} value=${variant} choices=${gameChoices()}
      onChange=${(/** @type {string} */ variant) => change({ variant })} />
    <${Switch} label=${t("Machines in the tables")} note=${t("They are labelled either way")} value=${machines}
      onChange=${(/** @type {boolean} */ machines) => change({ machines })} />
    ${refusal}
    <div class="row">
      <button onClick=${() => confirm(replacing)}>${t("Replace invitation")}</button>
      <button class="bad" onClick=${() => confirm(deleting)}>${t("Delete club")}</button>
    </div>
    <ul class="rows" aria-label=${t("Other members")}>
      ${others.map(
        (member) =>
          html`<li key=${member.id}>
            <div class="grow"><${Name} player=${member} among=${members} /></div>
            <button class="link" onClick=${() => confirm(handing(member))}>${t("Make owner")}</button>
            <button class="link" onClick=${() => confirm(removing(member))}>${t("Remove##a person")}</button>
          </li>`,
      )}
    </ul>`;
}
