import{a as x,b as C}from"../chunks/36MU37BB.js";import{a as N}from"../chunks/AE5BBSTH.js";import{a as E}from"../chunks/7H37MVLU.js";import"../chunks/HAB5BWGA.js";import"../chunks/A5WFGPBX.js";import{a as w}from"../chunks/FKKPEO2F.js";import"../chunks/WTOV7L4C.js";import"../chunks/RW7YRNW3.js";import{F as S,wa as R}from"../chunks/6UBVMLUQ.js";import{B as p,H as u,L as h,O as v,P as $,m as y,ma as g,na as b}from"../chunks/QLL3CW4Q.js";import{e as f,f as d,u as m}from"../chunks/WMXBIBPR.js";function T({codes:i}){let[t,a]=f(!1),r=w(i,t);if(!r)return p`<${$} />`;let{replay:e,family:n,goal:o,players:c,next:l}=r;return p`<div class="theatre">
    <div class="spread">
      <div>
        <h1>${m("{game} replay",{game:h(e.variant)})}</h1>
        <p class="note">${m("Nobody is racing in public just now")} · ${y(e.start)}</p>
      </div>
      <div class="row">
        <button onClick=${()=>a(!t)}>${t?m("Play##a recording"):m("Pause")}</button>
        <a class="button" href="/replay/${e.code}">${m("Replay and analysis")}</a>
        <button disabled=${i.length<2} onClick=${l}>${m("Next race")}<${u} name="next" /></button>
      </div>
    </div>
    <${E} key=${e.code} players=${c} family=${n} goal=${o} />
  </div>`}var k=2e4,M=6e3,P=3e4;function it(){let{data:i}=g("live",x),[t,a]=f(""),r=b({refreshMs:k,wanted:!t})?.replays,[e]=f(()=>new Map),n=s=>e.get(s.code)??0,[o]=(i?.races??[]).filter(s=>s.code!==t&&n(s)<=Date.now()).sort((s,_)=>n(s)-n(_));d(()=>{!t&&o&&a(o.code)},[t,o?.code]);function c(s){e.set(t,Date.now()+s),a("")}let l=p`<button disabled=${!o} title=${o?void 0:m("No other race is on")}
    onClick=${()=>c(0)}>${m("Next race")}<${u} name="next" /></button>`;return p`<${v} title=${m("TV")} wide>
    ${t?p`<${D} key=${t} code=${t} onOver=${()=>c(P)}>${l}<//>`:i&&!o&&r?.length?p`<${T} codes=${r} />`:p`<h1>${m("Samedeal TV")}</h1>${i&&!o&&r&&p`<${C} />`}`}
  <//>`}function D({code:i,onOver:t,children:a}){let r=R(i,{type:"watch",code:i}),{inRace:e,problem:n}=r??{},o=e?.race,c=o&&H(o);return d(()=>{if(!c&&!n)return;let l=setTimeout(t,n?0:M);return()=>clearTimeout(l)},[c,n]),o?p`<${N} visit=${e} race=${o}>${a}<//>`:p`<${$} />`}function H({phase:i,players:t,match:a}){return i==="finished"||i==="lobby"&&!a?.previous?!0:!t.some(r=>!r.bot&&!r.ghost&&r.connected&&!S(r))}export{it as Screen};
