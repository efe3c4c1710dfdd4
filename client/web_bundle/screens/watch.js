import{a as d}from"../chunks/VP3AZAMQ.js";import"../chunks/H5QFYUFG.js";import"../chunks/TEQS7GRZ.js";import"../chunks/LJTH7MMF.js";import"../chunks/PTDBCR4J.js";import{wa as $,xa as u}from"../chunks/FOUNFERD.js";import{B as t,C as c,L as n,O as s,Q as f,R as l}from"../chunks/3TOPYDFQ.js";import{g as a,u as i}from"../chunks/WMXBIBPR.js";function E({code:m,visit:b}){let p=$(b,{type:"watch",code:m,latest:!0}),{inRace:e,problem:o}=p??{},r=e?.race;return a(()=>{r&&c.correct(`/watch/${r.code}`)},[r?.code]),u(p),o?.code==="not_allowed"?t`<${f} problem=${o}>
      <a class="button primary" href="/r/${m}" data-replace>${i("Go to the race")}</a>
    <//>`:r?t`<${s} title=${i("Watching {game}",{game:n(r.variant)})} wide>
    <${d} visit=${e} race=${r} />
  <//>`:t`<${l} problem=${o} />`}export{E as Screen};
