/** What a member can do: invite and leave. The owner can also change the club, or delete it. */
import { useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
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
    title: "Leave this club?",
    text: leavingText(isOwner, members.length),
    action: "Leave the club",
    request: { type: "leave_club", id: club.id },
    done: "You have left the club.",
  };
  return html`<div class="row">
    <button class="primary" onClick=${() => setDialog("invite")}>Invite</button>
    ${isOwner && html`<button onClick=${() => setDialog("manage")}>Manage</button>`}
    <button onClick=${() => confirm(leaving)}>Leave</button>
    ${
      dialog === "invite" &&
      html`<${Dialog} title="Invite someone" onClose=${close}>
      <p>Whoever has this link can join.</p>
      <${QrCode} link=${link} label="QR code of the invitation" />
      <${CopyButton} class="primary" text=${link}>Copy invitation<//>
    <//>`
    }
    ${
      dialog === "manage" &&
      isOwner &&
      html`<${Dialog} title="Manage the club" onClose=${close}>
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
  if (size === 1) return "You are its last member, so it will be deleted.";
  const heir = isOwner ? " It goes to the member who has been in it longest." : "";
  return `Your results leave its tables with you.${heir}`;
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
    if (await act({ ...values, type: "configure_club", id }, "club")) notices.show("Club saved.");
  }
  /** @type {Step} */
  const replacing = {
    title: "Replace the invitation?",
    text: "The old link will stop working. Members stay.",
    action: "Replace it",
    request: { type: "configure_club", id, new_invite: true },
    done: "The invitation is replaced.",
  };
  /** @type {Step} */
  const deleting = {
    title: "Delete this club?",
    text: "It will be gone for all its members, who keep their own results. This cannot be undone.",
    action: "Delete for good",
    request: { type: "delete_club", id },
    done: "The club is deleted.",
  };
  /** @param {Wire.Member} member @returns {Step} */
  const removing = (member) => ({
    title: `Remove ${member.name}?`,
    text: "The present invitation will not let this player back in. Replace it too, if they might come back as a new guest.",
    action: "Remove from the club",
    request: { type: "remove_member", id, player: member.id },
    done: `${member.name} is removed.`,
  });
  /** @param {Wire.Member} member @returns {Step} */
  const handing = (member) => ({
    title: `Hand the club to ${member.name}?`,
    text: "You stay in it, but only they will be able to manage it.",
    action: "Hand it on",
    request: { type: "configure_club", id, owner: member.id },
    done: `${member.name} now owns the club.`,
  });
  const others = members.filter((member) => member.id !== owner);
  return html`<${TextForm} label="Club’s name" action="Save" key=${name} dir="auto" defaultValue=${name}
      onSubmit=${(/** @type {string} */ name) => change({ name })} />
    <${Select} label="Game shown first" value=${variant} choices=${gameChoices()}
      onChange=${(/** @type {string} */ variant) => change({ variant })} />
    <${Switch} label="Machines in the tables" note="They are labelled either way" value=${machines}
      onChange=${(/** @type {boolean} */ machines) => change({ machines })} />
    ${refusal}
    <div class="row">
      <button onClick=${() => confirm(replacing)}>Replace invitation</button>
      <button class="bad" onClick=${() => confirm(deleting)}>Delete club</button>
    </div>
    <ul class="rows" aria-label="Other members">
      ${others.map(
        (member) =>
          html`<li key=${member.id}>
            <div class="grow"><${Name} player=${member} among=${members} /></div>
            <button class="link" onClick=${() => confirm(handing(member))}>Make owner</button>
            <button class="link" onClick=${() => confirm(removing(member))}>Remove</button>
          </li>`,
      )}
    </ul>`;
}
