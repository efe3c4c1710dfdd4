import{a as d}from"../chunks/GKXLGNYG.js";import"../chunks/ST36YCTZ.js";import"../chunks/YJIEM5IZ.js";import"../chunks/2DVKBRMJ.js";import"../chunks/3CEZMAP2.js";import{wa as $,xa as u}from"../chunks/TCJGUTMD.js";import{B as t,F as c,M as n,P as s,R as f,S as l}from"../chunks/NVSUHFNV.js";import{f as a,t as i}from"../chunks/QJ4HO3LR.js";function E({code:m,visit:b}){let p=$(b,{type:"watch",code:m,latest:!0}),{inRace:e,problem:o}=p??{},r=e?.race;return a(()=>{r&&c.correct(`/watch/${r.code}`)},[r?.code]),u(p),o?.code==="not_allowed"?t`<${f} problem=${o}>
      <a class="button primary" href="/r/${m}" data-replace>${i("Go to the race")}</a>
    <//>`:r?t`<${s} title=${i("Watching {game}",{game:n(r.variant)})} wide>
    <${d} visit=${e} race=${r} />
  <//>`:t`<${l} problem=${o} />`}export{E as Screen};
