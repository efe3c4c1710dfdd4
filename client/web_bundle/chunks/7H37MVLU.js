import{a as N}from"./HAB5BWGA.js";import{a as b}from"./A5WFGPBX.js";import{a as M,b as S,c as C,d as L}from"./RW7YRNW3.js";import{C as x,E as h,H as z,d,p as w}from"./6UBVMLUQ.js";import{B as t,h as v}from"./QLL3CW4Q.js";import{e as k,u as a}from"./WMXBIBPR.js";function K({family:s,...e}){let i=e.players[0]?.board?.kind;return s&&s.kind===i?t`<${F} family=${s} ...${e} />`:t`<div class="baize">
      <ol class="racers" aria-label=${a("Live ranking")}>
        ${h(e.players).map(r=>t`<li key=${r.id}>${u(r,e)}</li>`)}
      </ol>
    </div>
    ${i&&s!==void 0&&t`<${w} />`}`}var u=(s,{players:e,goal:i,match:r,reactions:l})=>t`<${z} player=${s} players=${e} goal=${i} match=${r}
    reaction=${l?.get(s.id)?.reaction} />`;function F({family:s,...e}){let{players:i,alone:r}=e,{ref:l,...c}=M(),[m,n]=k(""),$=i.length>2,f=r?1:$?C(i.length,s,c):i.length,p=h(i),O=p.filter(({id:o})=>o===(r??m)),B=[...new Set([...O,...p])].slice(0,f),g=i.filter(o=>B.includes(o)),R=!r&&f<i.length,W=o=>t`<li key=${o.id}>
      ${u(o,e)}
      ${R&&t`<button aria-label=${a("Show {name}’s cards",{name:b(o,i)})}
          aria-pressed=${g.includes(o)}
          onClick=${()=>n(o.id===m?"":o.id)} />`}
    </li>`,E=o=>t`<p class="owner seat-${i.indexOf(o)}">
      <${d} player=${o} among=${i} /><b>${x(o)}</b>
    </p>`;return t`<div class="gallery">
    ${$&&t`<aside class="baize" aria-label=${a("Live ranking")}><ol class="live-ranking">${p.map(W)}</ol></aside>`}
    <div class="boards" ref=${l}>
      <div style=${{"--across":S(f,s,c).across}}>
        ${g.map(o=>t`<div class="baize" key=${o.id}>
              ${$?E(o):u(o,e)}
              ${o.board&&t`<${L} label=${a("{name}’s cards",{name:b(o,i)})} family=${s}
                  view=${o.board} hint=${o.hint} />`}
            </div>`)}
      </div>
    </div>
  </div>`}function _({players:s,timelines:e,goal:i,until:r,cursor:l}){let c=e.flat().reduce((n,[,$])=>Math.max(n,$),1),m=Math.min(i,Math.ceil(c/10)*10);return t`<${N} label=${a("Each player’s progress against time")} stepped caption=${v}
      lines=${e.map(n=>[[0,0],...n])} across=${[0,r]} up=${[0,m]}
      cursor=${l} />
    <ul class="legend" aria-label=${a("Legend")}>
      ${s.map((n,$)=>t`<li class="seat-${$}"><${d} player=${n} among=${s} /></li>`)}
    </ul>`}export{K as a,_ as b};
