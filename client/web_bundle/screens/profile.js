import{f as J}from"../chunks/A363TJSF.js";import"../chunks/LFKBDYJ2.js";import{a as L,b as W}from"../chunks/OMRFANTL.js";import{a as q}from"../chunks/QGZJD4OM.js";import{a as I}from"../chunks/JZVXQUZ5.js";import{a as K,b as k}from"../chunks/ZM5BH27V.js";import{Q as G,T as H,W as z,X as F,Z as U,a as N,d as O,e as C,ia as j,w as b}from"../chunks/O2KH36SU.js";import{A as o,I as _,J as M,K as y,N as D,Q as E,g as S,i as h,k as R,la as v,m as c,p as A,q as x,x as B}from"../chunks/WBSQSCI4.js";import{e as u,l as T,u as t,v as w,x as g,y as P,z as d}from"../chunks/WMXBIBPR.js";function Q({profile:r}){let{history:m}=r,p=[r,...m.flatMap(({rivals:a})=>a)];return o`<ul class="rows">
    ${m.map(a=>{let{variant:s,kind:i,rivals:l,place:e,rating:$,field:n,date:f}=a,rt=i==="daily"&&f?R(f,{dateStyle:"medium"}):c(a.at),it=i==="daily"?`/daily/${s}/${f}`:`/replay/${a.replay}`,mt=o`<${C} players=${l} among=${p} />`;return o`<li>
        <div class="grow">
          <a href=${it}>${y(s)} · ${S(i)}</a>
          <small>
            ${rt} · ${x(a,M(s)?.goal??0)}
            ${a.aided&&` · ${t("aided")}`}
          </small>
          ${l.length>0&&o`<small>${w("against {rivals}",{rivals:mt})}</small>`}
        </div>
        <div class="figure">
          ${(n||l.length>0)&&o`<b class=${e===1?"good":""}>${P(e)}</b>`}
          ${n&&o`<small>${t("of {total}",{total:d(n)})}</small>`}
          ${$&&o`<small><${U} change=${$} /></small>`}
        </div>
      </li>`})}
  </ul>`}var V=[[t("Share cleared"),"share_cleared",r=>d(r,{style:"percent"}),1],[t("Average time"),"average_ms",h,-1],[t("Moves a minute"),"moves_a_minute",r=>d(Math.round(r)),1]],X=({overall:r})=>V.map(([m,p,a])=>[m,r?.[p]==null?"–":a(r[p])]);function Y({record:{recent:r,earlier:m}}){if(!r||!m)return null;let p=V.map(([a,s,i,l])=>{let[e,$]=[m[s],r[s]];return e==null||$==null?null:o`<li>${a} ${i(e)} → <b class=${($-e)*l>0?"good":""}>${i($)}</b></li>`});return o`<p class="note">
      ${g(r.played,"The last game, against the one before","The last {count} games, against the {count} before")}
    </p>
    <ul class="chips">${p}</ul>`}var Z=8;function tt({id:r}){let[m,p]=u(0),{data:a}=v(`players/${r}/tournaments?offset=${m}&limit=${Z}`);return a?.total?o`<section class="panel stack" aria-label=${t("Tournaments")}>
    <h2>${t("Tournaments")}</h2>
    <ul class="rows">${a.tournaments.map(s=>o`<${at} key=${s.code} ...${s} />`)}</ul>
    <${b} page=${a} size=${Z} onTurn=${p} />
  </section>`:null}function at({code:r,name:m,at:p,phase:a,format:s,total:i,hosted:l,place:e,points:$}){let n=[c(p),s==="knockout"?t("Knockout"):e&&L($),l&&t("Host##noun")],f=a==="waiting"?t("To come"):a==="finished"?g(i,"{count} entrant","{count} entrants"):t("On now");return o`<li>
    <div class="grow">
      <a href="/t/${r}"><bdi>${_(m)}</bdi></a>
      <small>${n.filter(Boolean).join(" · ")}</small>
    </div>
    <span class="figure">${e?W(e,i):f}</span>
  </li>`}var ot=15;function Vt({id:r}){let m=T(B).player?.id===r,[p,a]=u({}),s=`offset=${p[r]??0}&limit=${ot}`,{data:i,problem:l}=v(`players/${encodeURIComponent(r)}?${s}`);if(!i)return o`<${E} problem=${l} />`;let{rivals:e,ghost_tries:$}=i;return o`<${D} title=${i.name}>
    <div class="spread">
      <div>
        <h1><bdi>${i.name}</bdi> <small class="tag">${N(i)}</small></h1>
        ${i.machine&&o`<small class="label">${t("machine")}</small>`}
        <p class="note">${t("Playing since {date}",{date:c(i.since)})}</p>
      </div>
      ${m&&o`<a class="button" href="/settings">${t("Change name")}</a>`}
      ${!m&&o`<div class="row" key=${i.id}><${H} id=${i.id} /><${J} profile=${i} /></div>`}
    </div>
    ${m&&"machine"in i&&o`<${j} />`}
    ${m&&o`<${F} /><${z} /><${G} />`}
    ${!!i.best_streak&&o`<section class="panel stack">
        <h2>${t("All games")}</h2>
        <${k} figures=${[[t("Day streak"),i.streak],[t("Best streak"),i.best_streak]]} />
      </section>`}
    ${i.games.filter(n=>n.played||n.rating).map(n=>o`<${pt} record=${n} />`)}
    <div class="columns">
      <section class="panel stack">
        <h2>${t("History")}</h2>
        ${m&&o`<p class="note">${t("Others see only your ranked and listed games.")}</p>`}
        ${i.total?o`<${Q} profile=${i} />`:o`<p class="note">${t("No games yet.")}</p>`}
        <${b} page=${i} size=${ot}
          onTurn=${n=>a({[r]:n})} />
      </section>
      <div class="stack">
        <${tt} key=${i.id} id=${i.id} />
        <section class="panel stack">
          <h2>${t("Rivals")}</h2>
          ${e.length?o`<${st} profile=${i} />`:o`<p class="note">${t("Nobody yet.")}</p>`}
        </section>
        ${$.length>0&&o`<section class="panel stack"><h2>${t("Ghost challengers")}</h2><${I} tries=${$} /></section>`}
      </div>
    </div>
  <//>`}function pt({record:r}){let{rating:m,best:p,chart:a}=r,s=a.map(([,l])=>l),i=[[t("Rating"),m?A(m):"–"],[t("Played##a count of games"),r.played],[t("Cleared"),r.wins],...X(r),[t("Best time"),p?o`<a href="/replay/${p.replay}">${h(p.ms)}</a>`:"–"],[t("Day streak"),r.streak],[t("Best streak"),r.best_streak]];return o`<section class="panel stack">
    <h2>${y(r.variant)}</h2>
    <${k} figures=${i} />
    <${Y} record=${r} />
    ${a.length>1&&o`<${q} label=${t("Rating over time")} lines=${[a]} caption=${c}
      across=${[a[0][0],a.at(-1)?.[0]]} up=${[Math.min(...s)-10,Math.max(...s)+10]} />`}
    <${K} record=${r} />
  </section>`}var st=({profile:r})=>o`<table class="list" aria-label=${t("Score against each rival")}>
    <thead>
      <tr><th>${t("Player")}</th>${[t("Won"),t("Tied"),t("Lost")].map(m=>o`<th class="figure">${m}</th>`)}</tr>
    </thead>
    <tbody>
      ${r.rivals.map(m=>o`<tr>
            <td class="grow"><${O} player=${m} among=${[r,...r.rivals]} linked /></td>
            ${[m.wins,m.draws,m.losses].map(p=>o`<td class="figure">${p}</td>`)}
          </tr>`)}
    </tbody>
  </table>`;export{Vt as Screen};
