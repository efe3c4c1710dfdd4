import{u as p}from"../chunks/TCJGUTMD.js";import{B as c,F as m,O as s,P as l,ha as $,y as a}from"../chunks/NVSUHFNV.js";import{k as i,p as n,t as o}from"../chunks/QJ4HO3LR.js";var f=/\/solo\/[^/\s]+\/[^/\s?#]+/i,u=/\/(me#token=|(watch|replay|ghost|solo|daily|invite|club|t|stage)\/)\S+/i;function C(){i(a);let t=s(i(n).values.variant),r=e=>m.go(f.exec(e)?.[0]??`/solo/${t}/${encodeURIComponent(e.trim())}`);return c`<${l} title=${o("Enter a code")}>
    <h1>${o("Enter a code")}</h1>
    <section class="panel stack">
      <h2>${o("Join a race or a tournament")}</h2>
      <${p} label=${o("Race code or link")} action=${o("Join")} autocapitalize="characters" onSubmit=${d} />
    </section>
    <section class="panel stack">
      <h2>${o("Play a deal by its number")}</h2>
      <${$} variant=${t} />
      <${p} label=${o("Deal number")} action=${o("Deal##verb")} inputmode="numeric" onSubmit=${r} />
    </section>
  <//>`}function d(t){let r=t.replace(/^\s*\w+:\/\/[^/]*/,"");m.go(u.exec(r)?.[0]??`/r/${encodeURIComponent(t.trim()||t)}`)}export{C as Screen};
