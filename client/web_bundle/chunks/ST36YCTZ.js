import{a as N}from"./YJIEM5IZ.js";import{a as b}from"./2DVKBRMJ.js";import{b as M,c as S,d as C,e as L}from"./3CEZMAP2.js";import{C as x,E as h,H as z,d,p as w}from"./TCJGUTMD.js";import{B as t,h as v}from"./NVSUHFNV.js";import{d as k,t as a}from"./QJ4HO3LR.js";function A({players:s,timelines:r,goal:i,until:e,cursor:c}){let l=r.flat().reduce((n,[,$])=>Math.max(n,$),1),m=Math.min(i,Math.ceil(l/10)*10);return t`<${N} label=${a("Each player’s progress against time")} stepped caption=${v}
      lines=${r.map(n=>[[0,0],...n])} across=${[0,e]} up=${[0,m]}
      cursor=${c} />
    <ul class="legend" aria-label=${a("Legend")}>
      ${s.map((n,$)=>t`<li class="seat-${$}"><${d} player=${n} among=${s} /></li>`)}
    </ul>`}function _({family:s,...r}){let i=r.players[0]?.board?.kind;return s&&s.kind===i?t`<${F} family=${s} ...${r} />`:t`<div class="baize">
      <ol class="racers" aria-label=${a("Live ranking")}>
        ${h(r.players).map(e=>t`<li key=${e.id}>${u(e,r)}</li>`)}
      </ol>
    </div>
    ${i&&s!==void 0&&t`<${w} />`}`}var u=(s,{players:r,goal:i,match:e,reactions:c})=>t`<${z} player=${s} players=${r} goal=${i} match=${e}
    reaction=${c?.get(s.id)?.reaction} />`;function F({family:s,...r}){let{players:i,alone:e}=r,{ref:c,...l}=M(),[m,n]=k(""),$=i.length>2&&!e,f=e?1:$?C(i.length,s,l):i.length,p=h(i),O=p.filter(({id:o})=>o===(e??m)),B=[...new Set([...O,...p])].slice(0,f),g=i.filter(o=>B.includes(o)),R=!e&&f<i.length,W=o=>t`<li key=${o.id}>
      ${u(o,r)}
      ${R&&t`<button aria-label=${a("Show {name}’s cards",{name:b(o,i)})}
          aria-pressed=${g.includes(o)}
          onClick=${()=>n(o.id===m?"":o.id)} />`}
    </li>`,E=o=>t`<p class="owner seat-${i.indexOf(o)}">
      <${d} player=${o} among=${i} /><b>${x(o)}</b>
    </p>`;return t`<div class="gallery">
    ${$&&t`<aside class="baize" aria-label=${a("Live ranking")}><ol class="live-ranking">${p.map(W)}</ol></aside>`}
    <div class="boards" ref=${c}>
      <div style=${{"--across":S(f,s,l).across}}>
        ${g.map(o=>t`<div class="baize" key=${o.id}>
              ${$?E(o):u(o,r)}
              ${o.board&&t`<${L} label=${a("{name}’s cards",{name:b(o,i)})} family=${s}
                  view=${o.board} hint=${o.hint} arrows=${o.arrows} />`}
            </div>`)}
      </div>
    </div>
  </div>`}export{_ as a,A as b};
