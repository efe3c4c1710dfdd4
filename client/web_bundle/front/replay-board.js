import{a as n}from"../chunks/IFKF7CRV.js";import"../chunks/RO4M2A6Y.js";import{d as l}from"../chunks/4K2QXXPH.js";import{e as a}from"../chunks/O2KH36SU.js";import{A as p,D as e}from"../chunks/WBSQSCI4.js";import{q as m,u as i}from"../chunks/WMXBIBPR.js";await e("watching");function v({codes:s}){let t=n(s,m.calm);if(!t)return null;let{replay:r,family:f,players:o}=t,y=o.find(({id:c})=>c===r.standings[0].id)??o[0];return p`<a href="/replay/${r.code}">
      <b>${i("Replay")}</b><${a} players=${o.slice(0,2)} />
    </a>
    <div inert><${l} key=${r.code} label=${i("Replay")} family=${f} view=${y.board} /></div>`}export{v as ReplayBoard};
