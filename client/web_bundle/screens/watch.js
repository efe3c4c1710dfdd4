import{a as d}from"../chunks/OLUCC63Q.js";import"../chunks/6NPMAKOG.js";import"../chunks/QGZJD4OM.js";import"../chunks/7547TSJX.js";import"../chunks/4K2QXXPH.js";import{va as $,wa as u}from"../chunks/O2KH36SU.js";import{A as t,B as c,K as n,N as s,P as f,Q as l}from"../chunks/WBSQSCI4.js";import{g as a,u as i}from"../chunks/WMXBIBPR.js";function E({code:m,visit:b}){let p=$(b,{type:"watch",code:m,latest:!0}),{inRace:e,problem:o}=p??{},r=e?.race;return a(()=>{r&&c.correct(`/watch/${r.code}`)},[r?.code]),u(p),o?.code==="not_allowed"?t`<${f} problem=${o}>
      <a class="button primary" href="/r/${m}" data-replace>${i("Go to the race")}</a>
    <//>`:r?t`<${s} title=${i("Watching {game}",{game:n(r.variant)})} wide>
    <${d} visit=${e} race=${r} />
  <//>`:t`<${l} problem=${o} />`}export{E as Screen};
