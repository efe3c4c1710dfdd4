import{a as s}from"../chunks/BADNVHXY.js";import"../chunks/6VNLYFQC.js";import"../chunks/O2KH36SU.js";import{A as i,C as m,D as p,F as n,H as a}from"../chunks/WBSQSCI4.js";import{f as r,u as t}from"../chunks/WMXBIBPR.js";await p("inbox");function w({item:o}){let{text:f,path:c,action:l}=s(o),e=o.kind==="tournament"?t("Your tournament is starting!"):t("Waiting for you");return r(()=>n(e),[o.id,o.stage]),i`<p class="prompt" data-kind=${o.kind}>
    <a href=${c}><span>${f}</span> <b>${l}</b></a>
    <${a} icon="close" label=${t("Dismiss")} onClick=${()=>m.markRead([o])} />
  </p>`}export{w as Prompt};
