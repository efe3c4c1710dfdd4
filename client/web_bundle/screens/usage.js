import{a as g}from"../chunks/Q5YEPIES.js";import{a as N}from"../chunks/EHTHWNTQ.js";import{a as C}from"../chunks/YJIEM5IZ.js";import{b as u}from"../chunks/W5WSLCAT.js";import{s as D,v as P}from"../chunks/TCJGUTMD.js";import{B as a,H as x,M as _,N as R,P as T,S as B,b as v,g as M,k as w,na as S,oa as A,y as b}from"../chunks/NVSUHFNV.js";import{d,k as y,t,w as k,y as c}from"../chunks/QJ4HO3LR.js";function l({label:o,days:r,lines:i,most:m}){let n=i.map(([,s])=>r.flatMap((f,j)=>s(f)===null?[]:[[j,s(f)??0]]));if(n[0].length<2)return null;let e=m??Math.ceil(Math.max(1,...n.flat().map(([,s])=>s))),p=s=>w(r[s].date,{dateStyle:"medium"});return a`<${C} label=${o} lines=${n} across=${[0,r.length-1]} up=${[0,e]} caption=${p} />
    <ul class="legend">${i.map(([s],f)=>a`<li class="seat-${f}">${s}</li>`)}</ul>`}var $=(o,r)=>o.reduce((i,m)=>i+r(m),0);function O({days:o}){let r=$(o,i=>i.players)/o.length;return a`<section class="panel stack" aria-label=${t("Players")}>
    <h2>${t("Players")}</h2>
    <${u} figures=${[[t("Today"),c(o[o.length-1].players)],[t("Daily average"),c(r,{maximumFractionDigits:1})],[t("New players"),c($(o,i=>i.new))]]} />
    <${l} label=${t("Players")} days=${o} lines=${[[t("All players"),i=>i.players],[t("Returning players"),i=>i.returning],[t("New players"),i=>i.new]]} />
    <p class="note">${t("A player counts on each day, in UTC, on which they finish a race.")}</p>
  </section>`}function Q({days:o}){let r=$(o,e=>e.quick_matches),i=[[t("Met a person"),"met_person"],[t("Met one live"),"met_live"]],m=i.map(([e,p])=>[e,r?c($(o,s=>s[p])/r,{style:"percent"}):"–"]),n=i.map(([e,p])=>[`${e} (%)`,s=>s.quick_matches?100*s[p]/s.quick_matches:null]);return a`<section class="panel stack" aria-label=${t("Quick matches")}>
    <h2>${t("Quick matches")}</h2>
    <${u} figures=${[[t("In all"),c(r)],...m]} />
    <${l} label=${t("Quick matches")} days=${o} lines=${n} most=${100} />
    <p class="note">${t("A person is met live or through a recorded run. The rest took a bot, left the queue or left a run that nobody raced. Machines are not counted.")}</p>
  </section>`}function F({days:o}){let[r,i]=d(""),m=p=>!r||p.game===r,n=[t("Races a day"),p=>$(z(p).filter(m),s=>s.races)],e=o.flatMap(z);return a`<section class="panel stack whole" aria-label=${t("Races")}>
    <div class="spread">
      <h2>${t("Races")}</h2>
      <${D} bare label=${t("Game")} value=${r} onChange=${i}
        choices=${[["",t("All games")],...R()]} />
    </div>
    <${l} label=${t("Races")} days=${o} lines=${[n]} />
    <div class="usage">
      <${q} heading=${t("Mode")} counts=${e.filter(m)} by="mode" name=${L} />
      <${q} heading=${t("Game")} counts=${e} by="game" name=${_} />
    </div>
  </section>`}function q({heading:o,counts:r,by:i,name:m}){let n=new Map;for(let e of r)n.set(e[i],(n.get(e[i])??0)+e.races);return a`<table class="list" aria-label=${o}>
    <thead><tr><th>${o}</th><th class="figure">${t("Races")}</th></tr></thead>
    <tbody>
      ${[...n].sort((e,p)=>p[1]-e[1]).map(([e,p])=>a`<tr><td>${m(e)}</td><td class="figure">${c(p)}</td></tr>`)}
    </tbody>
  </table>`}var z=o=>Object.entries(o.races).flatMap(([r,i])=>Object.entries(i).map(([m,n])=>({game:r,mode:m,races:n}))),H={bot:t("Against bots"),quick:t("Quick matches"),room:t("Rooms")},L=o=>H[o]??M(o);var G=1e6,h=(o,r)=>t("{size} MB",{size:c(o/G,{maximumSignificantDigits:3,...r})});function I({usage:{days:o,memory:r,max_memory:i,growth:m}}){let n=[[t("In use"),h(r)],[t("Growth a day"),m===null?"–":h(m,{signDisplay:"exceptZero"})],[t("In a year"),m===null?"–":h(r+365*Math.max(0,m))],...i?[[t("Memory limit"),h(i)]]:[]],e=[t("Megabytes in use"),p=>p.memory&&p.memory/G];return a`<section class="panel stack" aria-label=${t("The store’s memory")}>
    <h2>${t("The store’s memory")}</h2>
    <${u} figures=${n} />
    <${l} label=${t("The store’s memory")} days=${o} lines=${[e]} />
    <p class="note">${t("Growth is worked out from a sample a day, over the last 30 days.")}</p>
  </section>`}function E({backups:{saved_at:o,size:r,failed_at:i}}){let m=o?t("Last good backup: {time}, {size}.",{time:g(o),size:h(r??0)}):i?t("No backup has succeeded yet."):t("This site takes no scheduled backups. Its operator can turn them on.");return a`<section class="panel stack" aria-label=${t("Backups")}>
    <h2>${t("Backups")}</h2>
    <p>${m}</p>
  </section>`}function U({backups:{failed_at:o,cause:r,is_overdue:i}}){return!o&&!i?null:a`<div class="panel stack alarm" role="alert">
    <h2 class="bad">${o?t("The last backup failed"):t("A backup is overdue")}</h2>
    ${o&&a`<p>${g(o)} · <span lang="en">${r}</span></p>`}
    <p>${t("Tell whoever runs this site.")}</p>
  </div>`}await x("usage");var V=6e4,Z=[30,90,365].map(o=>[o,k(o,"{count} day","{count} days")]);function Bt(){let{token:o}=y(b),[r,i]=d(30),{data:m,problem:n}=A(o?`usage?days=${r}`:null,V,o);if(!m)return a`<${B} problem=${n} />`;let{days:e,backups:p}=m;return a`<${T} title=${t("Usage")}>
    <div class="spread">
      <h1>${t("Usage")}</h1>
      <div class="row">
        <${P} label=${t("Period")} value=${r} choices=${Z} onChange=${i} />
        <button onClick=${J}>${t("Download CSV")}</button>
      </div>
    </div>
    <${U} backups=${p} />
    <div class="usage">
      ${e.some(s=>s.players||s.quick_matches)?a`<${O} days=${e} /><${Q} days=${e} /><${F} days=${e} />`:a`<p class="panel whole">${t("No race has finished in this period.")}</p>`}
      <${I} usage=${m} />
      <${E} backups=${p} />
    </div>
  <//>`}async function J(){let{data:o,problem:r}=await S("usage.csv",b.token);o?N(o,"samedeal-usage.csv"):r&&v.show(r.message)}export{Bt as Screen};
