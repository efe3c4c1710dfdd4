import{d as b,i as f}from"./TCJGUTMD.js";import{A as k,B as l,b as a,ja as $,y as u,z as m}from"./NVSUHFNV.js";import{d as c,t as n}from"./QJ4HO3LR.js";function p(){let[o,t]=c(null);return m("blocks",e=>t(e.players)),k({type:"list_blocks"},u.player?.id),o}async function i(o,{id:t,name:e}){let{problem:s}=await f({type:o,player:t},"blocks"),r=o==="block"?n("{name} is blocked.",{name:e}):n("{name} is unblocked.",{name:e});a.show(s?.message??r)}function x({player:o}){let[t,e]=c(!1),s=p();return s?s.some(({id:r})=>r===o.id)?l`<button onClick=${()=>i("unblock",o)}>${n("Unblock")}</button>`:l`<button onClick=${()=>e(!0)}>${n("Block##a player")}</button>
    ${t&&l`<${$} title=${n("Block {name}?",{name:o.name})} action=${n("Block them")}
        onClose=${()=>e(!1)} onConfirm=${()=>i("block",o)}>
        ${n("You will not be paired with them, and they cannot join your rooms or tournaments.")}
      <//>`}`:null}function R(){let o=p();return o?.length?l`<section class="panel stack" aria-label=${n("Blocked players")}>
    <h2>${n("Blocked players")}</h2>
    <ul class="rows">
      ${o.map(t=>l`<li key=${t.id}>
            <div class="grow"><${b} player=${t} among=${o} linked /></div>
            <button class="link" onClick=${()=>i("unblock",t)}>${n("Unblock")}</button>
          </li>`)}
    </ul>
  </section>`:null}export{x as a,R as b};
