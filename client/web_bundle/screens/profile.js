import{b as rt}from"../chunks/KQPNTNQX.js";import"../chunks/Q5YEPIES.js";import"../chunks/OIVKQXIC.js";import{a as tt,b as ot}from"../chunks/HP6KQRNE.js";import{a as V}from"../chunks/YJIEM5IZ.js";import{a as X}from"../chunks/IN5SW6JR.js";import{a as Z,b as P}from"../chunks/W5WSLCAT.js";import{Q as K,T as L,W,X as Y,Z as J,a as q,d as z,e as F,ia as Q,w as y}from"../chunks/TCJGUTMD.js";import{A as D,B as r,D as G,K as C,L as H,M as h,P as I,S as U,g as O,i as T,k as B,m as d,ma as j,oa as w,q as _,r as E,y as N,z as S}from"../chunks/NVSUHFNV.js";import{d as u,k as M,t,u as R,w as b,x,y as k}from"../chunks/QJ4HO3LR.js";function it({profile:o}){let{history:m}=o,s=[o,...m.flatMap(({rivals:e})=>e)];return r`<ul class="rows">
    ${m.map(e=>{let{variant:a,kind:i,rivals:p,place:l,rating:c,field:$,date:f}=e,v=i==="daily"&&f?B(f,{dateStyle:"medium"}):d(e.at),n=i==="daily"?`/daily/${a}/${f}`:`/replay/${e.replay}`,g=r`<${F} players=${p} among=${s} />`;return r`<li>
        <div class="grow">
          <a href=${n}>${h(a)} · ${O(i)}</a>
          <small>
            ${v} · ${E(e,H(a)?.goal??0)}
            ${e.aided&&` · ${t("aided")}`}
            ${i==="quick"&&!p.length&&` · ${t("nobody raced it")}`}
          </small>
          ${p.length>0&&r`<small>${R("against {rivals}",{rivals:g})}</small>`}
        </div>
        <div class="figure">
          ${($||p.length>0)&&r`<b class=${l===1?"good":""}>${x(l)}</b>`}
          ${$&&r`<small>${t("of {total}",{total:k($)})}</small>`}
          ${c&&r`<small><${J} change=${c} /></small>`}
        </div>
      </li>`})}
  </ul>`}var dt=5,mt=new Set;function et({id:o,history:m,offset:s,mistakes:e=[]}){let[a,i]=u(void 0),[p,l]=u([]),c=a??e,f=(s?[]:m.filter(({won:n})=>!n).slice(0,dt)).filter(({code:n})=>!c.some(g=>g.code===n)).map(({replay:n,code:g})=>n??g).find(n=>!mt.has(n)&&!p.includes(n)),v=()=>f&&l([...p,f]);return D(f?{type:"analyse",code:f}:null),S("error",({request:n})=>n==="analyse"&&v()),S("analysed",async({code:n,player:g,foreseeable:ut})=>{if(g!==o||(mt.add(n),n===f&&v(),!ut))return;let{data:A}=await j(`players/${o}?limit=1`);A&&i(A.mistakes)}),c}var st=5;function at({profile:o}){let m=et(o),[s,e]=u(0);return m.length?r`<section class="panel stack" aria-label=${t("Positions to solve")}>
    <div>
      <h2>${t("Positions to solve")}</h2>
      <p class="note">${t("Your recent mistakes. Each of these positions can be won. Only you see them.")}</p>
    </div>
    <ul class="rows">${m.slice(s,s+st).map(gt)}</ul>
    <${y} page=${{total:m.length,offset:s}} size=${st} onTurn=${e} />
  </section>`:null}function gt({code:o,variant:m,n:s,at:e,solved:a}){let i=h(m),p=s?t("{game}, after move {number}",{game:i,number:s}):t("{game}, from the start",{game:i});return r`<li>
    <div class="grow">
      <a href="/retry/${o}/${s}">${p}</a>
      <small>${d(e)} · <a href="/replay/${o}">${t("Analysis")}</a></small>
    </div>
    ${a&&r`<b class="good"><${G} name="check" /> ${t("Solved")}</b>`}
  </li>`}var pt=[[t("Share cleared"),"share_cleared",o=>k(o,{style:"percent"}),1],[t("Average time"),"average_ms",T,-1],[t("Moves a minute"),"moves_a_minute",o=>k(Math.round(o)),1]],nt=({overall:o})=>pt.map(([m,s,e])=>[m,o?.[s]==null?"–":e(o[s])]);function lt({record:{recent:o,earlier:m}}){if(!o||!m)return null;let s=pt.map(([e,a,i,p])=>{let[l,c]=[m[a],o[a]];return l==null||c==null?null:r`<li>${e} ${i(l)} → <b class=${(c-l)*p>0?"good":""}>${i(c)}</b></li>`});return r`<p class="note">
      ${b(o.played,"The last game, against the one before","The last {count} games, against the {count} before")}
    </p>
    <ul class="chips">${s}</ul>`}var ct=8;function $t({id:o}){let[m,s]=u(0),{data:e}=w(`players/${o}/tournaments?offset=${m}&limit=${ct}`);return e?.total?r`<section class="panel stack" aria-label=${t("Tournaments")}>
    <h2>${t("Tournaments")}</h2>
    <ul class="rows">${e.tournaments.map(a=>r`<${ht} key=${a.code} ...${a} />`)}</ul>
    <${y} page=${e} size=${ct} onTurn=${s} />
  </section>`:null}function ht({code:o,name:m,at:s,phase:e,format:a,total:i,hosted:p,place:l,points:c}){let $=[d(s),a==="knockout"?t("Knockout"):l&&tt(c),p&&t("Host##noun")],f=e==="waiting"?t("To come"):e==="finished"?b(i,"{count} entrant","{count} entrants"):t("On now");return r`<li>
    <div class="grow">
      <a href="/t/${o}"><bdi>${C(m)}</bdi></a>
      <small>${$.filter(Boolean).join(" · ")}</small>
    </div>
    <span class="figure">${l?ot(l,i):f}</span>
  </li>`}var ft=15;function wo({id:o}){let m=M(N).player?.id===o,[s,e]=u({}),a=`offset=${s[o]??0}&limit=${ft}`,{data:i,problem:p}=w(`players/${encodeURIComponent(o)}?${a}`);if(!i)return r`<${U} problem=${p} />`;let{rivals:l,ghost_tries:c}=i;return r`<${I} title=${i.name}>
    <div class="spread">
      <div>
        <h1><bdi>${i.name}</bdi> <small class="tag">${q(i)}</small></h1>
        ${i.machine&&r`<small class="label">${t("machine")}</small>`}
        <p class="note">${t("Playing since {date}",{date:d(i.since)})}</p>
      </div>
      ${m&&r`<a class="button" href="/settings">${t("Change name")}</a>`}
      ${!m&&r`<div class="row" key=${i.id}><${L} id=${i.id} /><${rt} profile=${i} /></div>`}
    </div>
    ${m&&"machine"in i&&r`<${Q} />`}
    ${m&&r`<${Y} /><${W} /><${K} />`}
    ${m&&r`<${at} key=${o} profile=${i} />`}
    ${!!i.best_streak&&r`<section class="panel stack">
        <h2>${t("All games")}</h2>
        <${P} figures=${[[t("Day streak"),i.streak],[t("Best streak"),i.best_streak]]} />
      </section>`}
    ${i.games.filter($=>$.played||$.rating).map($=>r`<${yt} record=${$} />`)}
    <div class="columns">
      <section class="panel stack">
        <h2>${t("History")}</h2>
        ${m&&r`<p class="note">${t("Others see only your ranked and listed games.")}</p>`}
        ${i.total?r`<${it} profile=${i} />`:r`<p class="note">${t("No games yet.")}</p>`}
        <${y} page=${i} size=${ft}
          onTurn=${$=>e({[o]:$})} />
      </section>
      <div class="stack">
        <${$t} key=${i.id} id=${i.id} />
        <section class="panel stack">
          <h2>${t("Rivals")}</h2>
          ${l.length?r`<${kt} profile=${i} />`:r`<p class="note">${t("Nobody yet.")}</p>`}
        </section>
        ${c.length>0&&r`<section class="panel stack"><h2>${t("Ghost challengers")}</h2><${X} tries=${c} /></section>`}
      </div>
    </div>
  <//>`}function yt({record:o}){let{rating:m,best:s,chart:e}=o,a=e.map(([,p])=>p),i=[[t("Rating"),m?_(m):"–"],[t("Played##a count of games"),o.played],[t("Cleared"),o.wins],...nt(o),[t("Best time"),s?r`<a href="/replay/${s.replay}">${T(s.ms)}</a>`:"–"],[t("Day streak"),o.streak],[t("Best streak"),o.best_streak]];return r`<section class="panel stack">
    <h2>${h(o.variant)}</h2>
    <${P} figures=${i} />
    <${lt} record=${o} />
    ${e.length>1&&r`<${V} label=${t("Rating over time")} lines=${[e]} caption=${d}
      across=${[e[0][0],e.at(-1)?.[0]]} up=${[Math.min(...a)-10,Math.max(...a)+10]} />`}
    <${Z} record=${o} />
  </section>`}var kt=({profile:o})=>r`<table class="list" aria-label=${t("Score against each rival")}>
    <thead>
      <tr><th>${t("Player")}</th>${[t("Won"),t("Tied"),t("Lost")].map(m=>r`<th class="figure">${m}</th>`)}</tr>
    </thead>
    <tbody>
      ${o.rivals.map(m=>r`<tr>
            <td class="grow"><${z} player=${m} among=${[o,...o.rivals]} linked /></td>
            ${[m.wins,m.draws,m.losses].map(s=>r`<td class="figure">${s}</td>`)}
          </tr>`)}
    </tbody>
  </table>`;export{wo as Screen};
