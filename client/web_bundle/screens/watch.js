import{a as d}from"../chunks/AE5BBSTH.js";import"../chunks/7H37MVLU.js";import"../chunks/HAB5BWGA.js";import"../chunks/A5WFGPBX.js";import"../chunks/RW7YRNW3.js";import{wa as $,xa as u}from"../chunks/6UBVMLUQ.js";import{B as t,C as c,L as n,O as s,Q as f,R as l}from"../chunks/QLL3CW4Q.js";import{g as a,u as i}from"../chunks/WMXBIBPR.js";function E({code:m,visit:b}){let p=$(b,{type:"watch",code:m,latest:!0}),{inRace:e,problem:o}=p??{},r=e?.race;return a(()=>{r&&c.correct(`/watch/${r.code}`)},[r?.code]),u(p),o?.code==="not_allowed"?t`<${f} problem=${o}>
      <a class="button primary" href="/r/${m}" data-replace>${i("Go to the race")}</a>
    <//>`:r?t`<${s} title=${i("Watching {game}",{game:n(r.variant)})} wide>
    <${d} visit=${e} race=${r} />
  <//>`:t`<${l} problem=${o} />`}export{E as Screen};
