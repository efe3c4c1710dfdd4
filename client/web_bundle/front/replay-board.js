import{a as n}from"../chunks/N6L635BE.js";import"../chunks/GWZ5SOKF.js";import{e as l}from"../chunks/3CEZMAP2.js";import{e as a}from"../chunks/TCJGUTMD.js";import{B as p,H as e}from"../chunks/NVSUHFNV.js";import{p as m,t as i}from"../chunks/QJ4HO3LR.js";await e("watching");function v({codes:s}){let t=n(s,m.calm);if(!t)return null;let{replay:r,family:f,players:o}=t,y=o.find(({id:c})=>c===r.standings[0].id)??o[0];return p`<a href="/replay/${r.code}">
      <b>${i("Replay")}</b><${a} players=${o.slice(0,2)} />
    </a>
    <div inert><${l} key=${r.code} label=${i("Replay")} family=${f} view=${y.board} /></div>`}export{v as ReplayBoard};
