import{B as o}from"./NVSUHFNV.js";import{t}from"./QJ4HO3LR.js";var e=4e3,c=()=>o`<div class="panel centre">
    <h2>${t("Nobody is racing in public just now")}</h2>
    <p>${t("Quick matches and listed rooms show up here as they start.")}</p>
    <div class="row">
      <a class="button" href="/queue">${t("Quick match")}</a><a class="button" href="/new/bot">${t("Race a bot")}</a>
    </div>
  </div>`;export{e as a,c as b};
