import{f as W}from"../chunks/FBTD6JPY.js";import"../chunks/ZB6A2T7C.js";import{a as K,b as L}from"../chunks/ZA4DK234.js";import{a as q}from"../chunks/F74LKI3M.js";import{a as F}from"../chunks/O7Z66M4W.js";import{a as I,b as k}from"../chunks/JNQ646DB.js";import{$ as j,K as G,N as H,O as z,Q as U,p as C,r as D,s as E}from"../chunks/YTI55UFA.js";import{A as o,F as B,I as M,L as N,M as O,N as y,S as b,g as S,i as h,k as R,ka as v,m as c,p as A,q as x,x as _}from"../chunks/NQT2BFST.js";import{e as d,l as T,u as t,v as w,x as g,y as P,z as u}from"../chunks/WMXBIBPR.js";function J({profile:r}){let{history:m}=r,e=[r,...m.flatMap(({rivals:a})=>a)];return o`<ul class="rows">
    ${m.map(a=>{let{variant:s,kind:i,rivals:l,place:p,rating:$,field:n,date:f}=a,ot=i==="daily"&&f?R(f,{dateStyle:"medium"}):c(a.at),rt=i==="daily"?`/daily/${s}/${f}`:`/replay/${a.replay}`,it=o`<${E} players=${l} among=${e} />`;return o`<li>
        <div class="grow">
          <a href=${rt}>${y(s)} · ${S(i)}</a>
          <small>
            ${ot} · ${x(a,O(s)?.goal??0)}
            ${a.aided&&` · ${t("aided")}`}
          </small>
          ${l.length>0&&o`<small>${w("against {rivals}",{rivals:it})}</small>`}
        </div>
        <div class="figure">
          ${(n||l.length>0)&&o`<b class=${p===1?"good":""}>${P(p)}</b>`}
          ${n&&o`<small>${t("of {total}",{total:u(n)})}</small>`}
          ${$&&o`<small><${U} change=${$} /></small>`}
        </div>
      </li>`})}
  </ul>`}var Q=[[t("Share cleared"),"share_cleared",r=>u(r,{style:"percent"}),1],[t("Average time"),"average_ms",h,-1],[t("Moves a minute"),"moves_a_minute",r=>u(Math.round(r)),1]],V=({overall:r})=>Q.map(([m,e,a])=>[m,r?.[e]==null?"–":a(r[e])]);function X({record:{recent:r,earlier:m}}){if(!r||!m)return null;let e=Q.map(([a,s,i,l])=>{let[p,$]=[m[s],r[s]];return p==null||$==null?null:o`<li>${a} ${i(p)} → <b class=${($-p)*l>0?"good":""}>${i($)}</b></li>`});return o`<p class="note">
      ${g(r.played,"The last game, against the one before","The last {count} games, against the {count} before")}
    </p>
    <ul class="chips">${e}</ul>`}var Y=8;function Z({id:r}){let[m,e]=d(0),{data:a}=b(`players/${r}/tournaments?offset=${m}&limit=${Y}`);return a?.total?o`<section class="panel stack" aria-label=${t("Tournaments")}>
    <h2>${t("Tournaments")}</h2>
    <ul class="rows">${a.tournaments.map(s=>o`<${mt} key=${s.code} ...${s} />`)}</ul>
    <${v} page=${a} size=${Y} onTurn=${e} />
  </section>`:null}function mt({code:r,name:m,at:e,phase:a,format:s,total:i,hosted:l,place:p,points:$}){let n=[c(e),s==="knockout"?t("Knockout"):p&&K($),l&&t("Host##noun")],f=a==="waiting"?t("To come"):a==="finished"?g(i,"{count} entrant","{count} entrants"):t("On now");return o`<li>
    <div class="grow">
      <a href="/t/${r}"><bdi>${N(m)}</bdi></a>
      <small>${n.filter(Boolean).join(" · ")}</small>
    </div>
    <span class="figure">${p?L(p,i):f}</span>
  </li>`}var tt=15;function Jt({id:r}){let m=T(_).player?.id===r,[e,a]=d({}),s=`offset=${e[r]??0}&limit=${tt}`,{data:i,problem:l}=b(`players/${encodeURIComponent(r)}?${s}`);if(!i)return o`<${M} problem=${l} />`;let{rivals:p,ghost_tries:$}=i;return o`<${B} title=${i.name}>
    <div class="spread">
      <div>
        <h1><bdi>${i.name}</bdi> <small class="tag">${C(i)}</small></h1>
        ${i.machine&&o`<small class="label">${t("machine")}</small>`}
        <p class="note">${t("Playing since {date}",{date:c(i.since)})}</p>
      </div>
      ${m&&o`<a class="button" href="/settings">${t("Change name")}</a>`}
      ${!m&&o`<${W} key=${i.id} profile=${i} />`}
    </div>
    ${m&&"machine"in i&&o`<${j} />`}
    ${m&&o`<${z} /><${H} /><${G} />`}
    ${!!i.best_streak&&o`<section class="panel stack">
        <h2>${t("All games")}</h2>
        <${k} figures=${[[t("Day streak"),i.streak],[t("Best streak"),i.best_streak]]} />
      </section>`}
    ${i.games.filter(n=>n.played||n.rating).map(n=>o`<${at} record=${n} />`)}
    <div class="columns">
      <section class="panel stack">
        <h2>${t("History")}</h2>
        ${m&&o`<p class="note">${t("Others see only your ranked and listed games.")}</p>`}
        ${i.total?o`<${J} profile=${i} />`:o`<p class="note">${t("No games yet.")}</p>`}
        <${v} page=${i} size=${tt}
          onTurn=${n=>a({[r]:n})} />
      </section>
      <div class="stack">
        <${Z} key=${i.id} id=${i.id} />
        <section class="panel stack">
          <h2>${t("Rivals")}</h2>
          ${p.length?o`<${et} profile=${i} />`:o`<p class="note">${t("Nobody yet.")}</p>`}
        </section>
        ${$.length>0&&o`<section class="panel stack"><h2>${t("Ghost challengers")}</h2><${F} tries=${$} /></section>`}
      </div>
    </div>
  <//>`}function at({record:r}){let{rating:m,best:e,chart:a}=r,s=a.map(([,l])=>l),i=[[t("Rating"),m?A(m):"–"],[t("Played##a count of games"),r.played],[t("Cleared"),r.wins],...V(r),[t("Best time"),e?o`<a href="/replay/${e.replay}">${h(e.ms)}</a>`:"–"],[t("Day streak"),r.streak],[t("Best streak"),r.best_streak]];return o`<section class="panel stack">
    <h2>${y(r.variant)}</h2>
    <${k} figures=${i} />
    <${X} record=${r} />
    ${a.length>1&&o`<${q} label=${t("Rating over time")} lines=${[a]} caption=${c}
      across=${[a[0][0],a.at(-1)?.[0]]} up=${[Math.min(...s)-10,Math.max(...s)+10]} />`}
    <${I} record=${r} />
  </section>`}var et=({profile:r})=>o`<table class="list" aria-label=${t("Score against each rival")}>
    <thead>
      <tr><th>${t("Player")}</th>${[t("Won"),t("Tied"),t("Lost")].map(m=>o`<th class="figure">${m}</th>`)}</tr>
    </thead>
    <tbody>
      ${r.rivals.map(m=>o`<tr>
            <td class="grow"><${D} player=${m} among=${[r,...r.rivals]} linked /></td>
            ${[m.wins,m.draws,m.losses].map(e=>o`<td class="figure">${e}</td>`)}
          </tr>`)}
    </tbody>
  </table>`;export{Jt as Screen};
