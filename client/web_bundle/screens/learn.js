import{j as c,k as h}from"../chunks/YTI55UFA.js";import{A as t,F as e,I as s,J as a,M as n,N as l,ua as $,va as d}from"../chunks/NQT2BFST.js";import{u as o}from"../chunks/WMXBIBPR.js";var u={code:"unknown_variant",message:o("This server has no game of that name.")};function z({variant:r}){let m=$(r),i=n(r);if(!i)return t`<${s} problem=${m===null?u:null} />`;let p=m?.lesson.sizes?.[i.name];return t`<${e} title=${o("How to play")}>
    <div class="spread">
      <h1>${o("How to play")}</h1>
      <a class="button primary" href="/solo/${r}">${o("Try it solo")}</a>
    </div>
    <${d} variant=${r} onChange=${f=>a.go(`/learn/${f}`)} />
    <section class="panel stack">
      <h2>${l(r)}</h2>
      ${p&&t`<p>${p}</p>`}
      ${m&&t`<${c} lesson=${m.lesson} />`}
      ${m===null&&t`<${h} />`}
    </section>
    <section class="panel stack">
      <h2>${o("How a race is decided")}</h2>
      <p>
        ${o("Everyone gets the same cards at the same moment, and every deal that the server picks can be won. Whoever gets furthest wins; between equals, whoever got there first. Undo never takes back the best that you reached, so it costs only time.")}
      </p>
    </section>
  <//>`}export{z as Screen};
