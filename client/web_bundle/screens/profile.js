import{b as J}from"../chunks/BHWORZEH.js";import"../chunks/KAOWSR6X.js";import"../chunks/Y7ML5PEV.js";import{a as W,b as Y}from"../chunks/FMTANLKU.js";import{a as j}from"../chunks/JGFN6XU3.js";import{a as K}from"../chunks/V5MCZG5N.js";import{a as L,b as k}from"../chunks/5DSTZS34.js";import{Q as H,T as z,W as q,X as F,Z as I,a as N,d as D,e as E,ia as U,w as g}from"../chunks/SPQFUMOV.js";import{B as o,D as O,K as B,L as _,M as d,P as C,S as G,g as S,i as v,k as A,m as c,oa as b,q as R,r as x,y as M}from"../chunks/67VKIJT3.js";import{d as u,k as T,t,u as w,w as y,x as P,y as h}from"../chunks/QJ4HO3LR.js";function Q({profile:r}){let{history:m}=r,e=[r,...m.flatMap(({rivals:a})=>a)];return o`<ul class="rows">
    ${m.map(a=>{let{variant:s,kind:i,rivals:p,place:n,rating:$,field:f,date:l}=a,at=i==="daily"&&l?A(l,{dateStyle:"medium"}):c(a.at),et=i==="daily"?`/daily/${s}/${l}`:`/replay/${a.replay}`,st=o`<${E} players=${p} among=${e} />`;return o`<li>
        <div class="grow">
          <a href=${et}>${d(s)} · ${S(i)}</a>
          <small>
            ${at} · ${x(a,_(s)?.goal??0)}
            ${a.aided&&` · ${t("aided")}`}
            ${i==="quick"&&!p.length&&` · ${t("nobody raced it")}`}
          </small>
          ${p.length>0&&o`<small>${w("against {rivals}",{rivals:st})}</small>`}
        </div>
        <div class="figure">
          ${(f||p.length>0)&&o`<b class=${n===1?"good":""}>${P(n)}</b>`}
          ${f&&o`<small>${t("of {total}",{total:h(f)})}</small>`}
          ${$&&o`<small><${I} change=${$} /></small>`}
        </div>
      </li>`})}
  </ul>`}var V=5;function X({mistakes:r}){let[m,e]=u(0);return o`<section class="panel stack" aria-label=${t("Positions to solve")}>
    <div>
      <h2>${t("Positions to solve")}</h2>
      <p class="note">${t("Your recent mistakes. Each of these positions can be won. Only you see them.")}</p>
    </div>
    <ul class="rows">${r.slice(m,m+V).map(pt)}</ul>
    <${g} page=${{total:r.length,offset:m}} size=${V} onTurn=${e} />
  </section>`}function pt({code:r,variant:m,n:e,at:a,solved:s}){let i=d(m),p=e?t("{game}, after move {number}",{game:i,number:e}):t("{game}, from the start",{game:i});return o`<li>
    <div class="grow">
      <a href="/retry/${r}/${e}">${p}</a>
      <small>${c(a)} · <a href="/replay/${r}">${t("Analysis")}</a></small>
    </div>
    ${s&&o`<b class="good"><${O} name="check" /> ${t("Solved")}</b>`}
  </li>`}var Z=[[t("Share cleared"),"share_cleared",r=>h(r,{style:"percent"}),1],[t("Average time"),"average_ms",v,-1],[t("Moves a minute"),"moves_a_minute",r=>h(Math.round(r)),1]],tt=({overall:r})=>Z.map(([m,e,a])=>[m,r?.[e]==null?"–":a(r[e])]);function ot({record:{recent:r,earlier:m}}){if(!r||!m)return null;let e=Z.map(([a,s,i,p])=>{let[n,$]=[m[s],r[s]];return n==null||$==null?null:o`<li>${a} ${i(n)} → <b class=${($-n)*p>0?"good":""}>${i($)}</b></li>`});return o`<p class="note">
      ${y(r.played,"The last game, against the one before","The last {count} games, against the {count} before")}
    </p>
    <ul class="chips">${e}</ul>`}var rt=8;function it({id:r}){let[m,e]=u(0),{data:a}=b(`players/${r}/tournaments?offset=${m}&limit=${rt}`);return a?.total?o`<section class="panel stack" aria-label=${t("Tournaments")}>
    <h2>${t("Tournaments")}</h2>
    <ul class="rows">${a.tournaments.map(s=>o`<${nt} key=${s.code} ...${s} />`)}</ul>
    <${g} page=${a} size=${rt} onTurn=${e} />
  </section>`:null}function nt({code:r,name:m,at:e,phase:a,format:s,total:i,hosted:p,place:n,points:$}){let f=[c(e),s==="knockout"?t("Knockout"):n&&W($),p&&t("Host##noun")],l=a==="waiting"?t("To come"):a==="finished"?y(i,"{count} entrant","{count} entrants"):t("On now");return o`<li>
    <div class="grow">
      <a href="/t/${r}"><bdi>${B(m)}</bdi></a>
      <small>${f.filter(Boolean).join(" · ")}</small>
    </div>
    <span class="figure">${n?Y(n,i):l}</span>
  </li>`}var mt=15;function no({id:r}){let m=T(M).player?.id===r,[e,a]=u({}),s=`offset=${e[r]??0}&limit=${mt}`,{data:i,problem:p}=b(`players/${encodeURIComponent(r)}?${s}`);if(!i)return o`<${G} problem=${p} />`;let{rivals:n,ghost_tries:$,mistakes:f=[]}=i;return o`<${C} title=${i.name}>
    <div class="spread">
      <div>
        <h1><bdi>${i.name}</bdi> <small class="tag">${N(i)}</small></h1>
        ${i.machine&&o`<small class="label">${t("machine")}</small>`}
        <p class="note">${t("Playing since {date}",{date:c(i.since)})}</p>
      </div>
      ${m&&o`<a class="button" href="/settings">${t("Change name")}</a>`}
      ${!m&&o`<div class="row" key=${i.id}><${z} id=${i.id} /><${J} profile=${i} /></div>`}
    </div>
    ${m&&"machine"in i&&o`<${U} />`}
    ${m&&o`<${F} /><${q} /><${H} />`}
    ${m&&f.length>0&&o`<${X} mistakes=${f} />`}
    ${!!i.best_streak&&o`<section class="panel stack">
        <h2>${t("All games")}</h2>
        <${k} figures=${[[t("Day streak"),i.streak],[t("Best streak"),i.best_streak]]} />
      </section>`}
    ${i.games.filter(l=>l.played||l.rating).map(l=>o`<${lt} record=${l} />`)}
    <div class="columns">
      <section class="panel stack">
        <h2>${t("History")}</h2>
        ${m&&o`<p class="note">${t("Others see only your ranked and listed games.")}</p>`}
        ${i.total?o`<${Q} profile=${i} />`:o`<p class="note">${t("No games yet.")}</p>`}
        <${g} page=${i} size=${mt}
          onTurn=${l=>a({[r]:l})} />
      </section>
      <div class="stack">
        <${it} key=${i.id} id=${i.id} />
        <section class="panel stack">
          <h2>${t("Rivals")}</h2>
          ${n.length?o`<${$t} profile=${i} />`:o`<p class="note">${t("Nobody yet.")}</p>`}
        </section>
        ${$.length>0&&o`<section class="panel stack"><h2>${t("Ghost challengers")}</h2><${K} tries=${$} /></section>`}
      </div>
    </div>
  <//>`}function lt({record:r}){let{rating:m,best:e,chart:a}=r,s=a.map(([,p])=>p),i=[[t("Rating"),m?R(m):"–"],[t("Played##a count of games"),r.played],[t("Cleared"),r.wins],...tt(r),[t("Best time"),e?o`<a href="/replay/${e.replay}">${v(e.ms)}</a>`:"–"],[t("Day streak"),r.streak],[t("Best streak"),r.best_streak]];return o`<section class="panel stack">
    <h2>${d(r.variant)}</h2>
    <${k} figures=${i} />
    <${ot} record=${r} />
    ${a.length>1&&o`<${j} label=${t("Rating over time")} lines=${[a]} caption=${c}
      across=${[a[0][0],a.at(-1)?.[0]]} up=${[Math.min(...s)-10,Math.max(...s)+10]} />`}
    <${L} record=${r} />
  </section>`}var $t=({profile:r})=>o`<table class="list" aria-label=${t("Score against each rival")}>
    <thead>
      <tr><th>${t("Player")}</th>${[t("Won"),t("Tied"),t("Lost")].map(m=>o`<th class="figure">${m}</th>`)}</tr>
    </thead>
    <tbody>
      ${r.rivals.map(m=>o`<tr>
            <td class="grow"><${D} player=${m} among=${[r,...r.rivals]} linked /></td>
            ${[m.wins,m.draws,m.losses].map(e=>o`<td class="figure">${e}</td>`)}
          </tr>`)}
    </tbody>
  </table>`;export{no as Screen};
