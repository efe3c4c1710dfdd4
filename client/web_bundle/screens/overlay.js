import{a as c,b as d}from"../chunks/FV2CYSSD.js";import{f}from"../chunks/DSMZ4QQF.js";import{b as u}from"../chunks/CEDPEPCD.js";import{wa as l}from"../chunks/6UBVMLUQ.js";import{B as o,E as e,F as a,J as s}from"../chunks/QLL3CW4Q.js";import{u as p,z as n}from"../chunks/WMXBIBPR.js";await e("tournament","stage");function x({code:r,visit:m}){let{tournament:t,problem:i}=l(m,{type:"watch",code:r})??{};return a(s(t?.name??"")),o`<main class="overlay">
    ${i?o`<p class="ranking-note" role="alert">${i.message}</p>`:t&&o`<${g} tournament=${t} />`}
  </main>`}function g({tournament:r}){let{phase:m,round:t,total:i}=r,$={waiting:p("{number} in",{number:n(i)}),round:f(r),break:p("After round {round}",{round:t})};return o`<header>
      <h1>${$[m]??p("Final standings")}</h1>
      <${u} tournament=${r} />
    </header>
    ${t>0&&o`<${m==="round"?c:d} tournament=${r} />`}`}export{x as Screen};
