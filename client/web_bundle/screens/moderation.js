import{a as h,b as v,c as k,d as g,e as L,f as w,g as M,h as $}from"../chunks/BDVOQ22V.js";import{a as b}from"../chunks/OMXU6ZFS.js";import"../chunks/SVMSNO5E.js";import{u as f}from"../chunks/6UBVMLUQ.js";import{B as m,C as l,O as d,R as u}from"../chunks/QLL3CW4Q.js";import{e as n,u as i,x as c}from"../chunks/WMXBIBPR.js";function z(){let[t,e]=n(0),{data:o,problem:p}=$({type:"list_cases",offset:t},"cases");if(!o)return m`<${u} problem=${p} />`;let a=r=>l.go(`/moderation/${encodeURIComponent(/\/player\/(\w+)/i.exec(r)?.[1]??r.trim())}`);return m`<${d} title=${i("Moderation")}>
    <h1>${i("Moderation")}</h1>
    <div class="columns">
      <section class="stack" aria-label=${i("Queue##of cases")}>
        ${o.cases.map(r=>m`<${B} key="${r.player.id} ${r.code} ${r.scouting?.variant}" it=${r} names=${o.names} />`)}
        ${!o.cases.length&&m`<p class="panel">${i("Nothing is waiting.")}</p>`}
        <${y} offset=${t} shown=${o.cases.length} more=${o.more} onTurn=${e} />
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>${i("Look up a player")}</h2>
          <${f} label=${i("Profile link or id")} action=${i("Look up")} onSubmit=${a} />
        </section>
        <${E} />
      </div>
    </div>
  <//>`}function B({it:{player:t,since:e,code:o,reported:p,reports:a,mark:r,scouting:s},names:R}){let C=r&&r.state!=="cleared",S=o?["mark",C&&"clear","strike",r?.state!=="asked"&&"dismiss"]:[!s&&"rename","dismiss"],x=s?i("Record of dailies"):o?i("Run {code}",{code:o}):i("Name"),N=p?c(p,"{count} report","{count} reports"):"";return m`<article class="panel stack">
    <div>
      <div class="row">
        <h2><a href="/moderation/${t.id}"><bdi>${t.name}</bdi></a></h2>
        <${h} player=${t} />
      </div>
      <p class="note">${[x,N,b(e)].filter(Boolean).join(" · ")}</p>
    </div>
    ${r&&m`<${g} mark=${r} />`}
    ${s&&m`<${L} record=${s} />`}
    ${!!p&&m`<${k} reports=${a} names=${R} />`}
    ${o&&m`<p><${v} code=${o} /></p>`}
    <${M} player=${t} code=${o} variant=${s?.variant}
      measures=${[...S,!t.banned&&"ban"]} />
  </article>`}function E(){let[t,e]=n(0),{data:o}=$({type:"list_actions",offset:t},"actions");return o?m`<section class="panel stack" aria-label=${i("Log##of actions")}>
    <h2>${i("Log##of actions")}</h2>
    <${w} actions=${o.actions} names=${o.names} />
    <${y} offset=${t} shown=${o.actions.length} more=${o.more} onTurn=${e} />
  </section>`:null}var y=({offset:t,shown:e,more:o,onTurn:p})=>(o||t>0)&&m`<div class="row">
    <button disabled=${!t} onClick=${()=>p(0)}>${i("First page")}</button>
    <button disabled=${!o} onClick=${()=>p(t+e)}>${i("Next page")}</button>
  </div>`;export{z as Screen};
