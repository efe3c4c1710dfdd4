import{a as h}from"../chunks/C7APIASV.js";import{a as c,b as $,c as l}from"../chunks/H2J536VX.js";import"../chunks/6HQGWGEG.js";import"../chunks/W27CX7JE.js";import"../chunks/TCJGUTMD.js";import{B as i,D as a,G as p,P as d,S as f,qa as u}from"../chunks/NVSUHFNV.js";import{d as e,e as n,k as s,t as o}from"../chunks/QJ4HO3LR.js";function U(){let{items:r}=s(p),{games:m,waiting:t,tournaments:b}=u(),g=v(r??[]);return r?i`<${d} title=${o("Inbox")}>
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
