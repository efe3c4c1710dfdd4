import{a as $,b as d}from"./6HQGWGEG.js";import{S as s,i as u}from"./TCJGUTMD.js";import{B as t,H as p,b as c,m as a,n as f,u as m}from"./NVSUHFNV.js";import{t as e}from"./QJ4HO3LR.js";await p("inbox");var T=({items:o,isNew:n})=>t`<ul class="rows items">
    ${o.map(r=>t`<${h} key=${r.id} item=${r} isNew=${n(r)} />`)}
  </ul>`;function h({item:o,isNew:n}){let{text:r,path:i}=$(o),w=a(o.at)===a(m())?f(o.at):a(o.at),l=o.stage==="offered",b=l&&o.player?`/player/${o.player.id}`:i;return t`<li data-new=${n||void 0}>
    <div class="grow">
      <a href=${b}>${r}</a>
      <small>${[n&&e("New##an item"),d(o),w].filter(Boolean).join(" · ")}</small>
    </div>
    ${l&&t`<div class="row">${y(o,i)}</div>`}
  </li>`}function y({kind:o,code:n,player:r},i){return o==="friend"&&r?t`<button class="primary" onClick=${()=>s("add_friend",r)}>${e("Accept")}</button>
      <button onClick=${()=>s("remove_friend",r)}>${e("Decline")}</button>`:t`<a class="button primary" href=${i}>${e("Accept")}</a>
    <button onClick=${()=>g(n??"")}>${e("Decline")}</button>`}async function g(o){let{problem:n}=await u({type:"decline",code:o},"inbox");n&&c.show(n.message)}export{T as a};
