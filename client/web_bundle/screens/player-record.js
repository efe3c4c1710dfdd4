import{a as k,b as R,c as P,d as _,e as L,f as S,g as s,h as w}from"../chunks/2JN2CU5A.js";import"../chunks/KQPNTNQX.js";import{b}from"../chunks/Q5YEPIES.js";import"../chunks/OIVKQXIC.js";import{a as u,w as g}from"../chunks/TCJGUTMD.js";import{B as r,P as y,S as v,m as f,oa as h}from"../chunks/NVSUHFNV.js";import{d,t as m}from"../chunks/QJ4HO3LR.js";var A=10,K=({id:i})=>r`<${x} key=${i} id=${i} />`;function x({id:i}){let{data:p,problem:n}=w({type:"open_dossier",player:i},"dossier");if(!p)return r`<${v} problem=${n} />`;let{player:o,reports:e,marks:a,scouting:E,actions:l,names:c}=p,M=["rename",o.name_held&&"free_name",o.declared&&"clear",o.banned?"lift_ban":"ban"],N=l.length+l.filter(t=>t.undone_at).length;return r`<${y} title=${o.name}>
    <div class="spread">
      <div>
        <div class="row">
          <h1><bdi>${o.name}</bdi> <small class="tag">${u(o)}</small></h1>
          <${k} player=${o} />
        </div>
        <p class="note">
          ${m("Playing since {date}",{date:f(o.since)})}${" · "}
          <a href="/player/${o.id}">${m("Profile")}</a> · <a href="/moderation">${m("Queue##of cases")}</a>
        </p>
      </div>
      <${s} player=${o} measures=${M} />
    </div>
    <div class="columns">
      <div class="stack">
        <${$} title=${m("Reports")}>
          ${e.length?r`<${P} reports=${e} names=${c} />`:r`<p class="note">${m("Nobody has reported them.")}</p>`}
        <//>
        ${a.map(t=>r`<${$} key=${t.code} title=${m("Run {code}",{code:t.code})}>
              <${_} mark=${t} />
              <p><${R} code=${t.code} /></p>
              <${s} player=${o} code=${t.code}
                measures=${[t.state!=="upheld"&&"mark",t.state!=="cleared"&&"clear"]} />
            <//>`)}
        ${E.map(t=>r`<${$} key=${t.variant} title=${m("Record of dailies")}>
              <${L} record=${t} />
              <${s} player=${o} variant=${t.variant} measures=${[t.open&&"dismiss"]} />
            <//>`)}
        <${z} player=${o} version=${N} />
      </div>
      <${$} title=${m("Log##of actions")}><${S} actions=${l} names=${c} /><//>
    </div>
  <//>`}function z({player:i,version:p}){let[n,o]=d(0),{data:e}=h(`players/${i.id}?offset=${n}&limit=${A}&v=${p}`);return e?.total?r`<${$} title=${m("Runs")}>
    <ul class="rows">
      ${e.history.map(a=>r`<li key=${a.code}><div class="grow stack">
            <a href="/replay/${a.code}">${b(a)}</a>
            <${s} player=${i} code=${a.code} measures=${["mark","strike"]} />
          </div></li>`)}
    </ul>
    <${g} page=${e} size=${A} onTurn=${o} />
  <//>`:null}var $=({title:i,children:p})=>r`<section class="panel stack" aria-label=${i}><h2>${i}</h2>${p}</section>`;export{K as Screen};
