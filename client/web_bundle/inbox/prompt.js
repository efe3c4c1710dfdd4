import{a as s}from"../chunks/6HQGWGEG.js";import"../chunks/W27CX7JE.js";import"../chunks/TCJGUTMD.js";import{B as i,E as m,G as p,H as n,J as a}from"../chunks/NVSUHFNV.js";import{e as r,t}from"../chunks/QJ4HO3LR.js";await n("inbox");function w({item:o}){let{text:f,path:c,action:l}=s(o),e=o.kind==="tournament"?t("Your tournament is starting!"):t("Waiting for you");return r(()=>a(e),[o.id,o.stage]),i`<p class="prompt" data-kind=${o.kind}>
    <a href=${c}><span>${f}</span> <b>${l}</b></a>
    <${m} icon="close" label=${t("Dismiss")} onClick=${()=>p.markRead([o])} />
  </p>`}export{w as Prompt};
