import{b as h}from"./Q5YEPIES.js";import{a as u}from"./OIVKQXIC.js";import{j as c,s as l,u as $}from"./TCJGUTMD.js";import{B as a,b as m,ia as p}from"./NVSUHFNV.js";import{d as i,t as o}from"./QJ4HO3LR.js";var v=300;function W({profile:t}){let[r,e]=i(!1);return a`<div class="row">
    <button onClick=${()=>e(!0)}>${o("Report##a player")}</button>
    <${u} player=${t} />
    ${r&&a`<${b} profile=${t} onClose=${()=>e(!1)} />`}
  </div>`}function b({profile:t,onClose:r}){let[e,d]=i(""),{act:f,refusal:w}=c(),y=[["",o("Their name")],...t.history.map(n=>[n.code,h(n)])];async function g(n){let s=await f({type:"report",player:t.id,code:e||null,note:n},"reported");s&&(m.show(s.waiting?o("Thank you. It is saved for whoever runs this server."):o("You have already reported this, and a moderator has dealt with it.")),r())}return a`<${p} title=${o("Report {name}",{name:t.name})} onClose=${r}>
    <p class="note">${o("They are not told who reported them.")}</p>
    <${l} bare label=${o("What to report")} choices=${y} value=${e} onChange=${d} />
    <${$} label=${o("What is wrong? (optional)")} action=${o("Send report")} optional dir="auto"
      maxlength=${v} onSubmit=${g} />
    ${w}
  <//>`}export{v as a,W as b};
