import{a as h}from"../chunks/AFR6FNCJ.js";import{a as c,b as $,c as l}from"../chunks/X6FW4FFB.js";import"../chunks/CUEWK7Q7.js";import"../chunks/CEDPEPCD.js";import"../chunks/6UBVMLUQ.js";import{B as i,D as p,H as a,O as d,R as f,oa as u}from"../chunks/QLL3CW4Q.js";import{e,f as n,l as s,u as o}from"../chunks/WMXBIBPR.js";function U(){let{items:r}=s(p),{games:m,waiting:t,tournaments:b}=u(),g=v(r??[]);return r?i`<${d} title=${o("Inbox")}>
    <div class="spread">
      <h1>${o("Inbox")}</h1>
      <a class="button" href="/friends"><${a} name="friend" />${o("Friends")}</a>
    </div>
    <${c} games=${m} />
    <${$} tournaments=${b} />
    <section class="panel" aria-label=${o("Inbox")}>
      ${r.length?i`<${h} items=${r} isNew=${g} />`:i`<p class="note">${o("Challenges, results and other news for you will show up here.")}</p>`}
    </section>
    <${l} runs=${t} />
  <//>`:i`<${f} />`}function v(r){let[m]=e(()=>new Set);for(let t of r)t.read||m.add(t.id);return n(()=>{let t=()=>{document.hidden||p.markRead(r)};return t(),document.addEventListener("visibilitychange",t),()=>document.removeEventListener("visibilitychange",t)},[r]),t=>m.has(t.id)}export{U as Screen};
