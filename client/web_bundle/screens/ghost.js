import{a as u}from"../chunks/IN5SW6JR.js";import{k as d,m as l}from"../chunks/TCJGUTMD.js";import{B as r,M as n,P as h,S as c,oa as $,r as s,y as a}from"../chunks/NVSUHFNV.js";import{k as p,t as o,u as e}from"../chunks/QJ4HO3LR.js";function G({code:g,player:i}){p(a);let{data:t,problem:f}=$(`ghosts/${[g,i].map(encodeURIComponent).join("/")}`);if(!t)return r`<${c} problem=${f} />`;let m=`/ghost/${t.code}/${i}`;return r`<${h} title=${o("Beat this run")}>
    <section class="hero">
      <div class="stack">
        <h1>${e("Beat {name}’s run",{name:r`<bdi>${t.player.name}</bdi>`})}</h1>
        <p>
          ${o("{game}, {run}. You get the same deal, and their ghost moves as they did. Ghost races are unrated.",{game:n(t.variant),run:s(t,t.goal)})}
        </p>
        ${t.aided&&r`<p><b>${o("This run was made with hints.")}</b></p>`}
        <div class="row">
          <a class="button gold large" href="${m}/race">${o("Race the ghost")}</a>
          <${l} class="large" text=${d(m)}>${o("Share")}<//>
        </div>
      </div>
    </section>
    <section class="panel stack">
      <h2>${o("Who has tried")}</h2>
      ${t.tries.length?r`<${u} tries=${t.tries} />`:r`<p class="note">${o("Nobody yet.")}</p>`}
    </section>
  <//>`}export{G as Screen};
