import{f as J}from"../chunks/OMXU6ZFS.js";import"../chunks/SVMSNO5E.js";import{a as L,b as W}from"../chunks/DSMZ4QQF.js";import{a as j}from"../chunks/HAB5BWGA.js";import{a as I}from"../chunks/VZ5ZLJFA.js";import{a as K,b as k}from"../chunks/BSGJ63OZ.js";import{Q as G,T as H,W as q,X as z,Z as F,a as N,d as O,e as C,ia as U,w as v}from"../chunks/6UBVMLUQ.js";import{B as o,J as _,K as M,L as y,O as D,R as E,g as S,i as h,k as R,m as c,ma as b,q as A,r as x,y as B}from"../chunks/QLL3CW4Q.js";import{e as u,l as T,u as t,v as w,x as g,y as P,z as d}from"../chunks/WMXBIBPR.js";function Q({profile:r}){let{history:m}=r,a=[r,...m.flatMap(({rivals:p})=>p)];return o`<ul class="rows">
    ${m.map(p=>{let{variant:e,kind:i,rivals:s,place:n,rating:$,field:l,date:f}=p,rt=i==="daily"&&f?R(f,{dateStyle:"medium"}):c(p.at),it=i==="daily"?`/daily/${e}/${f}`:`/replay/${p.replay}`,mt=o`<${C} players=${s} among=${a} />`;return o`<li>
        <div class="grow">
          <a href=${it}>${y(e)} · ${S(i)}</a>
          <small>
            ${rt} · ${x(p,M(e)?.goal??0)}
            ${p.aided&&` · ${t("aided")}`}
            ${i==="quick"&&!s.length&&` · ${t("nobody raced it")}`}
          </small>
          ${s.length>0&&o`<small>${w("against {rivals}",{rivals:mt})}</small>`}
        </div>
        <div class="figure">
          ${(l||s.length>0)&&o`<b class=${n===1?"good":""}>${P(n)}</b>`}
          ${l&&o`<small>${t("of {total}",{total:d(l)})}</small>`}
          ${$&&o`<small><${F} change=${$} /></small>`}
        </div>
      </li>`})}
  </ul>`}var V=[[t("Share cleared"),"share_cleared",r=>d(r,{style:"percent"}),1],[t("Average time"),"average_ms",h,-1],[t("Moves a minute"),"moves_a_minute",r=>d(Math.round(r)),1]],X=({overall:r})=>V.map(([m,a,p])=>[m,r?.[a]==null?"–":p(r[a])]);function Y({record:{recent:r,earlier:m}}){if(!r||!m)return null;let a=V.map(([p,e,i,s])=>{let[n,$]=[m[e],r[e]];return n==null||$==null?null:o`<li>${p} ${i(n)} → <b class=${($-n)*s>0?"good":""}>${i($)}</b></li>`});return o`<p class="note">
      ${g(r.played,"The last game, against the one before","The last {count} games, against the {count} before")}
    </p>
    <ul class="chips">${a}</ul>`}var Z=8;function tt({id:r}){let[m,a]=u(0),{data:p}=b(`players/${r}/tournaments?offset=${m}&limit=${Z}`);return p?.total?o`<section class="panel stack" aria-label=${t("Tournaments")}>
    <h2>${t("Tournaments")}</h2>
    <ul class="rows">${p.tournaments.map(e=>o`<${pt} key=${e.code} ...${e} />`)}</ul>
    <${v} page=${p} size=${Z} onTurn=${a} />
  </section>`:null}function pt({code:r,name:m,at:a,phase:p,format:e,total:i,hosted:s,place:n,points:$}){let l=[c(a),e==="knockout"?t("Knockout"):n&&L($),s&&t("Host##noun")],f=p==="waiting"?t("To come"):p==="finished"?g(i,"{count} entrant","{count} entrants"):t("On now");return o`<li>
    <div class="grow">
      <a href="/t/${r}"><bdi>${_(m)}</bdi></a>
      <small>${l.filter(Boolean).join(" · ")}</small>
    </div>
    <span class="figure">${n?W(n,i):f}</span>
  </li>`}var ot=15;function Vt({id:r}){let m=T(B).player?.id===r,[a,p]=u({}),e=`offset=${a[r]??0}&limit=${ot}`,{data:i,problem:s}=b(`players/${encodeURIComponent(r)}?${e}`);if(!i)return o`<${E} problem=${s} />`;let{rivals:n,ghost_tries:$}=i;return o`<${D} title=${i.name}>
    <div class="spread">
      <div>
        <h1><bdi>${i.name}</bdi> <small class="tag">${N(i)}</small></h1>
        ${i.machine&&o`<small class="label">${t("machine")}</small>`}
        <p class="note">${t("Playing since {date}",{date:c(i.since)})}</p>
      </div>
      ${m&&o`<a class="button" href="/settings">${t("Change name")}</a>`}
      ${!m&&o`<div class="row" key=${i.id}><${H} id=${i.id} /><${J} profile=${i} /></div>`}
    </div>
    ${m&&"machine"in i&&o`<${U} />`}
    ${m&&o`<${z} /><${q} /><${G} />`}
    ${!!i.best_streak&&o`<section class="panel stack">
        <h2>${t("All games")}</h2>
        <${k} figures=${[[t("Day streak"),i.streak],[t("Best streak"),i.best_streak]]} />
      </section>`}
    ${i.games.filter(l=>l.played||l.rating).map(l=>o`<${at} record=${l} />`)}
    <div class="columns">
      <section class="panel stack">
        <h2>${t("History")}</h2>
        ${m&&o`<p class="note">${t("Others see only your ranked and listed games.")}</p>`}
        ${i.total?o`<${Q} profile=${i} />`:o`<p class="note">${t("No games yet.")}</p>`}
        <${v} page=${i} size=${ot}
          onTurn=${l=>p({[r]:l})} />
      </section>
      <div class="stack">
        <${tt} key=${i.id} id=${i.id} />
        <section class="panel stack">
          <h2>${t("Rivals")}</h2>
          ${n.length?o`<${et} profile=${i} />`:o`<p class="note">${t("Nobody yet.")}</p>`}
        </section>
        ${$.length>0&&o`<section class="panel stack"><h2>${t("Ghost challengers")}</h2><${I} tries=${$} /></section>`}
      </div>
    </div>
  <//>`}function at({record:r}){let{rating:m,best:a,chart:p}=r,e=p.map(([,s])=>s),i=[[t("Rating"),m?A(m):"–"],[t("Played##a count of games"),r.played],[t("Cleared"),r.wins],...X(r),[t("Best time"),a?o`<a href="/replay/${a.replay}">${h(a.ms)}</a>`:"–"],[t("Day streak"),r.streak],[t("Best streak"),r.best_streak]];return o`<section class="panel stack">
    <h2>${y(r.variant)}</h2>
    <${k} figures=${i} />
    <${Y} record=${r} />
    ${p.length>1&&o`<${j} label=${t("Rating over time")} lines=${[p]} caption=${c}
      across=${[p[0][0],p.at(-1)?.[0]]} up=${[Math.min(...e)-10,Math.max(...e)+10]} />`}
    <${K} record=${r} />
  </section>`}var et=({profile:r})=>o`<table class="list" aria-label=${t("Score against each rival")}>
    <thead>
      <tr><th>${t("Player")}</th>${[t("Won"),t("Tied"),t("Lost")].map(m=>o`<th class="figure">${m}</th>`)}</tr>
    </thead>
    <tbody>
      ${r.rivals.map(m=>o`<tr>
            <td class="grow"><${O} player=${m} among=${[r,...r.rivals]} linked /></td>
            ${[m.wins,m.draws,m.losses].map(a=>o`<td class="figure">${a}</td>`)}
          </tr>`)}
    </tbody>
  </table>`;export{Vt as Screen};
