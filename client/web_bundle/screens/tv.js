import{a as C,b as E}from"../chunks/ZBZ5LJVA.js";import{a as T}from"../chunks/GKXLGNYG.js";import{a as N}from"../chunks/ST36YCTZ.js";import"../chunks/YJIEM5IZ.js";import"../chunks/2DVKBRMJ.js";import{a as x}from"../chunks/N6L635BE.js";import"../chunks/GWZ5SOKF.js";import"../chunks/3CEZMAP2.js";import{F as S,wa as w}from"../chunks/TCJGUTMD.js";import{B as p,C as h,D as u,M as v,P as g,Q as $,m as y,oa as b,pa as R}from"../chunks/NVSUHFNV.js";import{d as f,e as d,t as m}from"../chunks/QJ4HO3LR.js";function _({codes:i}){let[t,a]=f(!1),r=x(i,t);if(!r)return p`<${$} />`;let{replay:e,family:n,goal:o,players:c,next:l}=r;return p`<div class="theatre">
    <div class="spread">
      <div>
        <h1>${m("{game} replay",{game:v(e.variant)})}</h1>
        <p class="note">${m("Nobody is racing in public just now")} · ${y(e.start)}</p>
      </div>
      <div class="row">
        <button onClick=${()=>a(!t)}>${t?m("Play##a recording"):m("Pause")}</button>
        <a class="button" href="/replay/${e.code}">${m("Replay and analysis")}</a>
        <button disabled=${i.length<2} onClick=${l}>${m("Next race")}<${u} name="next" /></button>
      </div>
    </div>
    <${N} key=${e.code} players=${c} family=${n} goal=${o} />
  </div>`}var M=2e4,P=6e3,D=3e4;function pt(){let{data:i}=b("live",C),[t,a]=f(""),r=R({refreshMs:M,wanted:!t})?.replays,[e]=f(()=>new Map),n=s=>e.get(s.code)??0,[o]=(i?.races??[]).filter(s=>s.code!==t&&n(s)<=Date.now()).sort((s,k)=>n(s)-n(k));d(()=>{!t&&o&&a(o.code)},[t,o?.code]);function c(s){e.set(t,Date.now()+s),a("")}let l=p`<button disabled=${!o} title=${o?void 0:m("No other race is on")}
    onClick=${()=>c(0)}>${m("Next race")}<${u} name="next" /></button>`;return p`<${g} title=${m("TV")} wide>
    ${t?p`<${H} key=${t} code=${t} onOver=${()=>c(D)}>${l}<//>`:i&&!o&&r?.length?p`<${_} codes=${r} />`:p`<h1>${m("{site} TV",{site:h.name})}</h1>${i&&!o&&r&&p`<${E} />`}`}
  <//>`}function H({code:i,onOver:t,children:a}){let r=w(i,{type:"watch",code:i}),{inRace:e,problem:n}=r??{},o=e?.race,c=o&&I(o);return d(()=>{if(!c&&!n)return;let l=setTimeout(t,n?0:P);return()=>clearTimeout(l)},[c,n]),o?p`<${T} visit=${e} race=${o}>${a}<//>`:p`<${$} />`}function I({phase:i,players:t,match:a}){return i==="finished"||i==="lobby"&&!a?.previous?!0:!t.some(r=>!r.bot&&!r.ghost&&r.connected&&!S(r))}export{pt as Screen};
