import{a as n}from"../chunks/FKKPEO2F.js";import"../chunks/WTOV7L4C.js";import{d as l}from"../chunks/RW7YRNW3.js";import{e as a}from"../chunks/6UBVMLUQ.js";import{B as p,E as e}from"../chunks/QLL3CW4Q.js";import{q as m,u as i}from"../chunks/WMXBIBPR.js";await e("watching");function v({codes:s}){let t=n(s,m.calm);if(!t)return null;let{replay:r,family:f,players:o}=t,y=o.find(({id:c})=>c===r.standings[0].id)??o[0];return p`<a href="/replay/${r.code}">
      <b>${i("Replay")}</b><${a} players=${o.slice(0,2)} />
    </a>
    <div inert><${l} key=${r.code} label=${i("Replay")} family=${f} view=${y.board} /></div>`}export{v as ReplayBoard};
