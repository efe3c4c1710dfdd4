import{B as i,K as $,L as p,M as l,g as u,h as f,v as c}from"./NVSUHFNV.js";import{d as m,t}from"./QJ4HO3LR.js";var h=2;function N({games:o}){let[n,e]=m(!1);if(!o.length)return null;let a=o.filter((r,b)=>n||r.deadline||b<h),s=o.length-a.length;return i`<section class="unfinished-games" aria-label=${t("Unfinished games")}>
    ${a.map(r=>i`<a class="unfinished" key=${r.code} href="/r/${r.code}">
          <span>${l(r.variant)} · ${u(r.kind)} · <${d} game=${r} /></span>
          <b>${t("Go back to it")}</b>
        </a>`)}
    ${s>0&&i`<button class="link" onClick=${()=>e(!0)}>${t("Show {count} more",{count:s})}</button>`}
  </section>`}var G=({tournaments:o})=>o.map(({code:n,name:e})=>i`<a class="unfinished" key=${n} href="/t/${n}">
        <span>${t("Your tournament")} · <bdi>${$(e)}</bdi></span><b>${t("Go back to it")}</b>
      </a>`),v=({runs:o})=>o.map(({code:n,variant:e})=>i`<a class="unfinished" key=${n} href="/r/${n}">
        <span>${l(e)} · ${t("Your run waits for a rival")}</span><b>${t("View##open an item")}</b>
      </a>`);function d({game:{phase:o,deadline:n,progress:e,variant:a}}){let s=c(1e3);return o==="lobby"?t("not begun"):n?i`<b role="timer">${t("{time} left",{time:f(n-s)})}</b>`:t("{progress} of {goal}",{progress:e,goal:p(a)?.goal??""})}export{N as a,G as b,v as c,d};
