import{d}from"../chunks/4K2QXXPH.js";import{C as n,E as f,va as l}from"../chunks/O2KH36SU.js";import{A as t,D as s,va as c}from"../chunks/WBSQSCI4.js";import{u as i,v as e}from"../chunks/WMXBIBPR.js";await s("watching");function L({live:{code:m,variant:h}}){let o=l(m,{type:"watch",code:m})?.inRace?.race,p=c(h),[r]=f(o?.players??[]),a=o&&r&&{name:t`<bdi>${r.name}</bdi>`,progress:n(r),goal:o.goal};return t`<a href="/watch/${m}">
      <b>${o?.phase==="finished"?i("Just finished"):i("Live now")}</b>
      <span>${a&&e("{name} has {progress} of {goal}",a)}</span>
    </a>
    <div inert>
      ${p&&r?.board&&t`<${d} label=${i("Live now")} family=${p} view=${r.board} />`}
    </div>`}export{L as LiveBoard};
