import{a as h,b as v,c as k,d as g,e as L,f as w,g as M,h as $}from"../chunks/2JN2CU5A.js";import"../chunks/KQPNTNQX.js";import{a as b}from"../chunks/Q5YEPIES.js";import"../chunks/OIVKQXIC.js";import{u as f}from"../chunks/TCJGUTMD.js";import{B as m,F as l,P as d,S as u}from"../chunks/NVSUHFNV.js";import{d as n,t,w as c}from"../chunks/QJ4HO3LR.js";function z(){let[i,e]=n(0),{data:o,problem:p}=$({type:"list_cases",offset:i},"cases");if(!o)return m`<${u} problem=${p} />`;let a=r=>l.go(`/moderation/${encodeURIComponent(/\/player\/(\w+)/i.exec(r)?.[1]??r.trim())}`);return m`<${d} title=${t("Moderation")}>
    <div class="spread">
      <h1>${t("Moderation")}</h1>
      <a class="button" href="/usage">${t("Usage")}</a>
    </div>
    <div class="columns">
      <section class="stack" aria-label=${t("Queue##of cases")}>
        ${o.cases.map(r=>m`<${U} key="${r.player.id} ${r.code} ${r.scouting?.variant}" it=${r} names=${o.names} />`)}
        ${!o.cases.length&&m`<p class="panel">${t("Nothing is waiting.")}</p>`}
        <${y} offset=${i} shown=${o.cases.length} more=${o.more} onTurn=${e} />
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>${t("Look up a player")}</h2>
          <${f} label=${t("Profile link or id")} action=${t("Look up")} onSubmit=${a} />
        </section>
        <${B} />
      </div>
    </div>
  <//>`}function U({it:{player:i,since:e,code:o,reported:p,reports:a,mark:r,scouting:s},names:R}){let C=r&&r.state!=="cleared",S=o?["mark",C&&"clear","strike",r?.state!=="asked"&&"dismiss"]:[!s&&"rename","dismiss"],x=s?t("Record of dailies"):o?t("Run {code}",{code:o}):t("Name"),N=p?c(p,"{count} report","{count} reports"):"";return m`<article class="panel stack">
    <div>
      <div class="row">
        <h2><a href="/moderation/${i.id}"><bdi>${i.name}</bdi></a></h2>
        <${h} player=${i} />
      </div>
      <p class="note">${[x,N,b(e)].filter(Boolean).join(" · ")}</p>
    </div>
    ${r&&m`<${g} mark=${r} />`}
    ${s&&m`<${L} record=${s} />`}
    ${!!p&&m`<${k} reports=${a} names=${R} />`}
    ${o&&m`<p><${v} code=${o} /></p>`}
    <${M} player=${i} code=${o} variant=${s?.variant}
      measures=${[...S,!i.banned&&"ban"]} />
  </article>`}function B(){let[i,e]=n(0),{data:o}=$({type:"list_actions",offset:i},"actions");return o?m`<section class="panel stack" aria-label=${t("Log##of actions")}>
    <h2>${t("Log##of actions")}</h2>
    <${w} actions=${o.actions} names=${o.names} />
    <${y} offset=${i} shown=${o.actions.length} more=${o.more} onTurn=${e} />
  </section>`:null}var y=({offset:i,shown:e,more:o,onTurn:p})=>(o||i>0)&&m`<div class="row">
    <button disabled=${!i} onClick=${()=>p(0)}>${t("First page")}</button>
    <button disabled=${!o} onClick=${()=>p(i+e)}>${t("Next page")}</button>
  </div>`;export{z as Screen};
