import{e as d}from"../chunks/3CEZMAP2.js";import{C as n,E as f,wa as l}from"../chunks/TCJGUTMD.js";import{B as t,H as s,za as c}from"../chunks/NVSUHFNV.js";import{t as i,u as e}from"../chunks/QJ4HO3LR.js";await s("watching");function L({live:{code:m,variant:h}}){let o=l(m,{type:"watch",code:m})?.inRace?.race,p=c(h),[r]=f(o?.players??[]),a=o&&r&&{name:t`<bdi>${r.name}</bdi>`,progress:n(r),goal:o.goal};return t`<a href="/watch/${m}">
      <b>${o?.phase==="finished"?i("Just finished"):i("Live now")}</b>
      <span>${a&&e("{name} has {progress} of {goal}",a)}</span>
    </a>
    <div inert>
      ${p&&r?.board&&t`<${d} label=${i("Live now")} family=${p} view=${r.board} />`}
    </div>`}export{L as LiveBoard};
