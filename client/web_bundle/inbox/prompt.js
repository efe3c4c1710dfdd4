import{a as s}from"../chunks/CUEWK7Q7.js";import"../chunks/CEDPEPCD.js";import"../chunks/6UBVMLUQ.js";import{B as i,D as m,E as p,G as n,I as a}from"../chunks/QLL3CW4Q.js";import{f as r,u as t}from"../chunks/WMXBIBPR.js";await p("inbox");function w({item:o}){let{text:f,path:c,action:l}=s(o),e=o.kind==="tournament"?t("Your tournament is starting!"):t("Waiting for you");return r(()=>n(e),[o.id,o.stage]),i`<p class="prompt" data-kind=${o.kind}>
    <a href=${c}><span>${f}</span> <b>${l}</b></a>
    <${a} icon="close" label=${t("Dismiss")} onClick=${()=>m.markRead([o])} />
  </p>`}export{w as Prompt};
