/** The player's name, the look of the table, and their data. */
import { useState } from "preact/hooks";
import { Keep } from "../account/keep.js";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { notices } from "../app/notices.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { answerTo } from "../parts/answer.js";
import { get } from "../net/api.js";
import { connection } from "../net/connection.js";
import { BOT_LEVELS, DIFFICULTIES, Select, Switch, choicesOf } from "../parts/controls.js";
import { Confirm } from "../parts/dialog.js";
import { Page } from "../parts/page.js";
import { Rename } from "../parts/rename.js";
import { Card } from "../table/card.js";

export function Screen() {
  const { values } = useObserved(preferences);
  useObserved(connection);
  /** @param {keyof typeof values} name */
  const bound = (name) => ({
    value: values[name],
    onChange: (/** @type {unknown} */ value) => preferences.set({ [name]: value }),
  });
  return html`<${Page} title="Settings">
    <h1>Settings</h1>
    <div class="columns">
      <div class="stack">
        <section class="panel stack"><h2>Name</h2><${Rename} /></section>
        ${connection.token && html`<${Keep} /><${Data} />`}
      </div>
      <section class="panel stack">
        <h2>Table</h2>
        <div class="picture">${["JC", "QD", "KH", "7S"].map((card) => html`<div><${Card} card=${card} /></div>`)}</div>
        <div>
          <${Select} label="Theme" choices=${choicesOf("auto", "light", "dark")} ...${bound("theme")} />
          <${Switch} label="Four-colour deck" note="Green clubs, orange diamonds" ...${bound("fourColour")} />
          <${Switch} label="Left-handed table" note="The stock and the cells change sides" ...${bound("leftHanded")} />
          <${Switch} label="Sounds" ...${bound("sound")} />
          <${Switch} label="Reduce motion" note="Always on if your device asks for it" ...${bound("reducedMotion")} />
          <${Select} label="Bot’s level" choices=${BOT_LEVELS} ...${bound("botLevel")} />
          <${Select} label="Solo deals" choices=${DIFFICULTIES} ...${bound("soloDifficulty")} />
        </div>
      </section>
    </div>
  <//>`;
}

function Data() {
  const [deleting, setDeleting] = useState(false);
  return html`<section class="panel stack">
    <h2>Your data</h2>
    <div class="row">
      <button onClick=${download}>Export my data</button>
      <button class="bad" onClick=${() => setDeleting(true)}>Delete my data</button>
    </div>
    ${
      deleting &&
      html`<${Confirm} title="Delete your data?" action="Delete for good" onClose=${() => setDeleting(false)}
      onConfirm=${deletePlayer}>
      Your name, history, ratings and places on the boards will be gone. This cannot be undone.
    <//>`
    }
  </section>`;
}

async function deletePlayer() {
  const { problem } = await answerTo({ type: "delete_me" }, "deleted");
  if (problem) return notices.show(problem.message);
  connection.dropToken();
  notices.show("Your data is deleted.");
  address.go("/");
}

async function download() {
  const { data, problem } = await get("me", {
    headers: { Authorization: `Bearer ${connection.token}` },
  });
  if (problem) return notices.show(problem.message);
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download: "samedeal-player.json" }).click();
}
