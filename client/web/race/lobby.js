/** The room before a race: who is in it, how to invite more, and what will be played. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { preferences } from "../app/preferences.js";
import { Challenged } from "../friends/challenged.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { NotificationOffer } from "../notifications/controls.js";
import { BOT_LEVELS, Select } from "../parts/controls.js";
import { CopyButton, linkTo } from "../parts/copy.js";
import { Dialog } from "../parts/dialog.js";
import { Guide } from "../parts/guide.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Name, nameOf } from "../parts/name.js";
import { Page } from "../parts/page.js";
import { QrCode } from "../parts/qr.js";
import { Rename } from "../parts/rename.js";
import { useDealNumber } from "./deal-number.js";
import { RoomOptions, RoomSummary } from "./room-options.js";

/** @typedef {import("./visit.js").Race} Race */

/** @param {{race: Race, seat: Wire.SeatState}} props */
export function Lobby({ race, seat }) {
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  const deal = useDealNumber(race);
  const hosting = race.host === seat.id;
  const free = race.room.seats - race.players.length;
  const game = gameTitle(race.variant);
  const link = linkTo(`/r/${race.code}`);
  const startsWhen = free
    ? t("The race starts when every seat is taken and ready.")
    : t("The race starts when everyone is ready.");
  const mayGoFirst = race.room.seats === 2 && free === 1 && !race.room.first_to;
  const toggleReady = () =>
    seat.ready
      ? connection.ask({ type: "ready", ready: false })
      : deal.setAndAsk({ type: "ready" });
  return html`<${Page} title=${t("{game} room", { game })}>
    <div class="spread">
      <h1>${race.room.first_to ? t("{game} match", { game }) : t("{game} race", { game })}</h1>
      <button class="quiet" onClick=${() => setDialog("guide")}><${Icon} name="help" />${t("How to play")}</button>
    </div>
    ${hosting && free > 0 && race.room.challenged && html`<${NotificationOffer} about="challenge" />`}
    <div class="lobby">
      ${
        race.room.challenged && free
          ? html`<${Challenged} id=${race.room.challenged} />`
          : html`<section class="panel invite" aria-label=${t("Invitation")}>
        <div class="stack">
          <p>${t("Send the link, or say the code")}</p>
          <p class="code">${race.code}</p>
          <${CopyButton} text=${link} class=${free ? "primary" : ""}>${t("Copy link")}<//>
          <${CopyButton} text=${linkTo(`/watch/${race.code}`)} class="link"
            done=${t("Link copied. Whoever opens it watches, and takes no seat.")}>${t("Link for watching")}<//>
        </div>
        <${QrCode} link=${link} label=${t("QR code of the link to this room")} />
      </section>`
      }
      <section class="panel stack" aria-label=${t("Players")}>
        <ul class="seats">
          ${race.players.map(
            (player, i) =>
              html`<${Seat} key=${player.id} race=${race} player=${player} number=${i} hosting=${hosting}
                onRename=${player === seat && (() => setDialog("rename"))} />`,
          )}
          ${Array.from({ length: free }, () => html`<${FreeSeat} hosting=${hosting && !race.room.challenged} />`)}
        </ul>
        <button class="large ${seat.ready ? "" : "primary"}" onClick=${toggleReady}>
          ${seat.ready ? t("Not ready##a button") : t("I’m ready")}
        </button>
        ${
          hosting &&
          free > 0 &&
          race.players.length > 1 &&
          html`<button title=${t("Start without the open seats")}
          onClick=${() => deal.setAndAsk({ type: "start" })}>${t("Start now")}</button>`
        }
        <p class="note">${race.postponed ? t("The race starts after the maintenance.") : startsWhen} <a href="/">${t("Leave##a room")}</a></p>
        ${
          mayGoFirst &&
          html`<button onClick=${() => deal.setAndAsk({ type: "go_first" })}>${t("Go first")}</button>
          <p class="note">${t("No need to wait: play now, and your friend races your run when they like.")}</p>`
        }
      </section>
      <section class="panel stack options" aria-label=${t("Options")}>
        <${RoomSummary} race=${race} />
        ${hosting && html`<${RoomOptions} race=${race} deal=${deal} />`}
      </section>
    </div>
    ${
      dialog === "guide" &&
      html`<${Dialog} title=${t("How to play")} onClose=${close}><${Guide} variant=${race.variant} /><//>`
    }
    ${
      dialog === "rename" &&
      html`<${Dialog} title=${t("Change your name")} onClose=${close}><${Rename} onDone=${close} /><//>`
    }
  <//>`;
}

/** @param {{race: Race, player: Wire.SeatState, number: number, hosting: boolean, onRename?: () => void}} props */
function Seat({ race, player, number, hosting, onRename }) {
  const away = player.connected === false;
  const remove = () => connection.ask({ type: "remove", id: player.id });
  return html`<li class="seat-${number}">
    <span class="dot" />
    <${Name} player=${player} among=${race.players} />
    ${race.host === player.id && html`<small class="label">${t("host")}</small>`}
    ${onRename && html`<button class="link" onClick=${onRename}>${t("Rename##yourself")}</button>`}
    <span class="state ${player.ready && !away ? "good" : ""}">
      ${away ? t("Reconnecting") : player.ready ? html`<${Icon} name="check" />${t("Ready")}` : t("Not ready")}
    </span>
    ${
      hosting &&
      !onRename &&
      html`<${IconButton} icon="close" label=${t("Remove {name}", { name: nameOf(player) })} onClick=${remove} />`
    }
  </li>`;
}

/** @param {{hosting: boolean}} props */
function FreeSeat({ hosting }) {
  const [level, setLevel] = useState(preferences.values.botLevel);
  return html`<li class="free">
    <span class="dot" /><span class="grow">${t("Open seat")}</span>
    ${
      hosting &&
      html`<${Select} bare label=${t("Bot’s level")} value=${level} choices=${BOT_LEVELS} onChange=${setLevel} />
      <button onClick=${() => connection.ask({ type: "add_bot", level })}>${t("Add bot")}</button>`
    }
  </li>`;
}
