/** The player's name, the look of the table, and their data. */
import { useState } from "preact/hooks";
import { Keep } from "../account/keep.js";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { LANGUAGES, t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { Challengers } from "../friends/challengers.js";
import { Blocked } from "../moderation/blocks.js";
import { OwnStatus } from "../moderation/own.js";
import { answerTo } from "../parts/answer.js";
import { get } from "../net/api.js";
import { connection } from "../net/connection.js";
import { NotificationSettings } from "../notifications/controls.js";
import { BOT_LEVELS, DIFFICULTIES, Select } from "../parts/controls.js";
import { Confirm } from "../parts/dialog.js";
import { Page } from "../parts/page.js";
import { Rename } from "../parts/rename.js";
import { save } from "../parts/save.js";
import { TableSettings, bound } from "../parts/table-settings.js";
import { Card } from "../table/card.js";

const LANGUAGE_CHOICES = [["auto", t("Auto##follow the device")], ...Object.entries(LANGUAGES)];

/** Messages are read as their modules load, so the page starts again. @param {string} language */
function chooseLanguage(language) {
  preferences.set({ language });
  location.reload();
}

export function Screen() {
  const { values } = useObserved(preferences);
  useObserved(connection);
  return html`<${Page} title=${t("Settings")}>
    <h1>${t("Settings")}</h1>
    <div class="columns">
      <div class="stack">
        <section class="panel stack"><h2>${t("Name")}</h2><${Rename} /><${OwnStatus} /></section>
        ${connection.token && html`<${NotificationSettings} /><${Keep} /><${Challengers} /><${Blocked} /><${Data} />`}
      </div>
      <section class="panel stack">
        <h2>${t("Table")}</h2>
        <div class="picture">${["JC", "QD", "KH", "7S"].map((card) => html`<div><${Card} card=${card} /></div>`)}</div>
        <div>
          <${Select} label=${t("Language")} choices=${LANGUAGE_CHOICES} value=${values.language}
            onChange=${chooseLanguage} />
          <${TableSettings} />
          <${Select} label=${t("Bot’s level")} choices=${BOT_LEVELS} ...${bound("botLevel")} />
          <${Select} label=${t("Solo deals")} choices=${DIFFICULTIES} ...${bound("soloDifficulty")} />
        </div>
      </section>
    </div>
  <//>`;
}

function Data() {
  const [deleting, setDeleting] = useState(false);
  return html`<section class="panel stack">
    <h2>${t("Your data")}</h2>
    <div class="row">
      <button onClick=${download}>${t("Export my data")}</button>
      <button class="bad" onClick=${() => setDeleting(true)}>${t("Delete my data")}</button>
    </div>
    ${
      deleting &&
      html`<${Confirm} title=${t("Delete your data?")} action=${t("Delete for good")} onClose=${() => setDeleting(false)}
      onConfirm=${deletePlayer}>
      ${t("Your name, history, ratings and places on the boards will be gone. This cannot be undone.")}
    <//>`
    }
  </section>`;
}

async function deletePlayer() {
  const { problem } = await answerTo({ type: "delete_me" }, "deleted");
  if (problem) return notices.show(problem.message);
  connection.dropToken();
  notices.show(t("Your data is deleted."));
  address.go("/");
}

async function download() {
  const { data, problem } = await get("me", {
    headers: { Authorization: `Bearer ${connection.token}` },
  });
  if (problem) return notices.show(problem.message);
  const file = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  save(file, "samedeal-player.json");
}
