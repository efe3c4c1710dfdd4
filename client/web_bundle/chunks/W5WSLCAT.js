import{B as l,l as s}from"./NVSUHFNV.js";import{t as o}from"./QJ4HO3LR.js";var h=({record:t})=>t?.full_months.length?l`<ul class="chips badges" aria-label=${o("Full months")}>
        ${t.full_months.map(m=>l`<li>★ ${o("All of {month}",{month:s(m)})}</li>`)}
      </ul>`:null,r=({figures:t})=>l`<dl class="figures">
    ${t.map(([m,d])=>l`<div><dt>${m}</dt><dd>${d}</dd></div>`)}
  </dl>`;export{h as a,r as b};
