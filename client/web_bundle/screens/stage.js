import{a as _,b as E,d as x,f as A,g as B,h as F}from"../chunks/RCAZUR3B.js";import{a as h,b as n,e as O,f as b}from"../chunks/KMI5YGOW.js";import{e as f,f as R,g as S,h as T}from"../chunks/HP6KQRNE.js";import"../chunks/2DVKBRMJ.js";import"../chunks/GWZ5SOKF.js";import"../chunks/3CEZMAP2.js";import{b as w}from"../chunks/W27CX7JE.js";import{k as d,qa as u,wa as y}from"../chunks/TCJGUTMD.js";import{B as t,H as g,I as v,K as c,M as $,S as l}from"../chunks/NVSUHFNV.js";import{t as m,u as a,y as k}from"../chunks/QJ4HO3LR.js";await g("tournament","stage");function ro({code:o,visit:i}){let r=y(i,{type:"watch",code:o}),{tournament:p,problem:e,inRace:s}=r??{};return F(!!p),s?t`<${l} problem=${{code:"not_found",message:m("Only a tournament has a stage.")}} />`:e?t`<${l} problem=${e} />`:t`<main class="projection" onDblClick=${N}>
    ${p&&t`<${P} tournament=${p} />`}
  </main>`}function N(){document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen?.()}function C(o){let{phase:i,round:r,current:p,next_variant:e}=o;return i==="waiting"?`${S(o)} · ${T(o)}`:i==="round"?`${R(o)} · ${$(p?.variant??"")}`:i==="break"?`${m("After round {round}",{round:r})} · ${m("Next: {game}",{game:$(e??"")})}`:m("Final standings")}function P({tournament:o}){let{name:i,phase:r,code:p}=o;v(c(i));let e={waiting:Q,round:K,break:L},s=r!=="waiting"&&o.takes_entries;return t`<div class="picture-frame" data-phase=${r}>
    <header>
      <div><h1><bdi>${c(i)}</bdi></h1><p>${C(o)}</p></div>
      ${s&&t`<p class="tournament-clock"><small>${m("Join at {site}",{site:location.host})}</small><b class="code">${p}</b></p>`}
      <${w} tournament=${o} />
    </header>
    <div class="scene"><${e[r]??M} tournament=${o} /></div>
  </div>`}var Q=({tournament:o})=>t`<section class="way-in" aria-label=${m("Invitation")}>
      <${u} link=${d(`/t/${o.code}`)} label=${m("QR code of the link to this tournament")} />
      <p>${a("Scan, or type this code at {site}",{site:t`<b>${location.host}</b>`})}</p>
      <b class="code">${o.code}</b>
    </section>
    <section class="arrivals"><${x} tournament=${o} /></section>`;function K({tournament:o}){let{round:i,options:r}=o,p=i>1&&!f(o);return t`<section class=${r.open_boards?"side":"main"}>
      <h2>${m("Live ranking")}</h2>
      <${h} tournament=${o} />
      <${b} tournament=${o} />
    </section>
    ${r.open_boards?t`<${_} tournament=${o} />`:p&&t`<section class="side">
            <h2>${m("After round {round}",{round:i-1})}</h2>
            <${n} tournament=${o} />
          </section>`}`}function L({tournament:o}){let{current:i,round:r,options:p}=o;return t`<section class="side">
      ${f(o)?t`<h2>${m("Round {round}",{round:r})}</h2>
            <${h} tournament=${o} /><${b} tournament=${o} />`:t`<h2>${m("Standings")}</h2><${n} tournament=${o} />`}
    </section>
    <div class="main">
      ${i?.leaders.length?t`<${E} key=${r} current=${i} breakMs=${p.break_ms} namesakes=${o.namesakes} />`:t`<p class="ranking-note">${m("Nobody scored in round {round}.",{round:r})}</p>`}
      <${O} tournament=${o} each=${2} />
    </div>`}var M=({tournament:o})=>t`<section class="main"><${B} tournament=${o} /></section>
    <section class="side">
      <${n} tournament=${o} from=${A} />
      <div class="way-out">
        <${u} link=${d(`/t/${o.code}`)} label=${m("QR code of the link to the results")} />
        <p>${a("All {number} places, with replays: {link}",{number:k(o.total),link:t`<b>${location.host}<wbr />/t/${o.code}</b>`})}</p>
      </div>
    </section>`;export{ro as Screen};
