import{a as d}from"../chunks/GYL3TOG2.js";import"../chunks/PSAW6ZTS.js";import"../chunks/F74LKI3M.js";import"../chunks/7U5DXZD7.js";import"../chunks/FNU42EVT.js";import{ka as $,la as u}from"../chunks/YTI55UFA.js";import{A as t,F as c,H as n,I as s,J as f,N as l}from"../chunks/NQT2BFST.js";import{g as a,u as i}from"../chunks/WMXBIBPR.js";function E({code:m,visit:b}){let p=$(b,{type:"watch",code:m,latest:!0}),{inRace:e,problem:o}=p??{},r=e?.race;return a(()=>{r&&f.correct(`/watch/${r.code}`)},[r?.code]),u(p),o?.code==="not_allowed"?t`<${n} problem=${o}>
      <a class="button primary" href="/r/${m}" data-replace>${i("Go to the race")}</a>
    <//>`:r?t`<${c} title=${i("Watching {game}",{game:l(r.variant)})} wide>
    <${d} visit=${e} race=${r} />
  <//>`:t`<${s} problem=${o} />`}export{E as Screen};
