import{o as h,p as $}from"../chunks/TCJGUTMD.js";import{B as t,F as e,L as s,M as a,P as n,S as l,ha as c,za as d}from"../chunks/NVSUHFNV.js";import{t as o}from"../chunks/QJ4HO3LR.js";var u={code:"unknown_variant",message:o("This server has no game of that name.")};function z({variant:r}){let m=d(r),i=s(r);if(!i)return t`<${l} problem=${m===null?u:null} />`;let p=m?.lesson.sizes?.[i.name];return t`<${n} title=${o("How to play")}>
    <div class="spread">
      <h1>${o("How to play")}</h1>
      <a class="button primary" href="/solo/${r}">${o("Try it solo")}</a>
    </div>
    <${c} variant=${r} onChange=${f=>e.go(`/learn/${f}`)} />
    <section class="panel stack">
      <h2>${a(r)}</h2>
      ${p&&t`<p>${p}</p>`}
      ${m&&t`<${h} lesson=${m.lesson} />`}
      ${m===null&&t`<${$} />`}
    </section>
    <section class="panel stack">
      <h2>${o("How a race is decided")}</h2>
      <p>
        ${o("Everyone gets the same cards at the same moment, and every deal that the server picks can be won. Whoever gets furthest wins; between equals, whoever got there first. Undo never takes back the best that you reached, so it costs only time.")}
      </p>
    </section>
  <//>`}export{z as Screen};
