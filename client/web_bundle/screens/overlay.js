import{a as c,b as d}from"../chunks/HFTE3RKX.js";import{f}from"../chunks/ZA4DK234.js";import{b as l}from"../chunks/2LDUHW4Y.js";import{ka as u}from"../chunks/YTI55UFA.js";import{A as o,B as e,L as a,oa as s}from"../chunks/NQT2BFST.js";import{u as p,z as n}from"../chunks/WMXBIBPR.js";await s("tournament","stage");function x({code:r,visit:m}){let{tournament:t,problem:i}=u(m,{type:"watch",code:r})??{};return e(a(t?.name??"")),o`<main class="overlay">
    ${i?o`<p class="ranking-note" role="alert">${i.message}</p>`:t&&o`<${g} tournament=${t} />`}
  </main>`}function g({tournament:r}){let{phase:m,round:t,total:i}=r,$={waiting:p("{number} in",{number:n(i)}),round:f(r),break:p("After round {round}",{round:t})};return o`<header>
      <h1>${$[m]??p("Final standings")}</h1>
      <${l} tournament=${r} />
    </header>
    ${t>0&&o`<${m==="round"?c:d} tournament=${r} />`}`}export{x as Screen};
