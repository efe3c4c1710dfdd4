import{$ as T,V as P,aa as q,ca as C,d as b,w as A}from"../chunks/TCJGUTMD.js";import{B as i,D as f,F as u,M as h,P as g,S as y,ha as v,oa as k,q as c,y as d}from"../chunks/NVSUHFNV.js";import{d as s,k as n,t}from"../chunks/QJ4HO3LR.js";var w=50;function V({variant:o}){let e=n(d).player,[m,$]=s({}),[a,L]=s(T),N=`field=${a}&offset=${m[o]??0}&limit=${w}${e?`&around=${e.id}`:""}`,{data:r,problem:l}=k(`ladder/${encodeURIComponent(o)}?${N}`);return l?i`<${y} problem=${l} />`:i`<${g} title=${t("Ladder")}>
    <div class="spread">
      <h1>${t("Ladder")}</h1>
      <a class="button primary" href="/queue/${o}"><${f} name="bolt" />${t("Quick match")}</a>
    </div>
    <${v} variant=${o} onChange=${p=>u.go(`/ladder/${p}`)} />
    ${r&&i`<div class="panel stack">
      ${r.total?i`<${F} entries=${r.entries} label=${t("Ladder")} />`:i`<p>${t("Nobody is on this ladder yet.")}</p>`}
      <${A} page=${r} size=${w}
        onTurn=${p=>$({[o]:p})} />
      ${r.around&&!r.entries.some(({id:p})=>p===e?.id)&&i`<h3>${t("Around you")}</h3><${F} entries=${r.around} label=${t("Around you")} />`}
      <p class="note">${t("Ratings come from quick matches. A question mark means that one is still provisional.")}</p>
      <${P} />
      <div class="spread">
        <${C} csv="ladder/${r.variant}.csv?field=${a}" embed="ladder/${r.variant}?field=${a}"
          title=${t("{game} ladder",{game:h(o)})} />
        <${q} field=${a} onChange=${p=>(L(p),$({}))} />
      </div>
    </div>`}
  <//>`}var F=({entries:o,label:e})=>i`<table class="list" aria-label=${e}>
    <thead><tr><th>${t("Place")}</th><th>${t("Player")}</th><th class="figure">${t("Rating")}</th></tr></thead>
    <tbody>
      ${o.map(m=>i`<tr key=${m.id} class=${m.id===d.player?.id?"mine":""}>
            <td class="place"><span data-place=${m.place}>${m.place}</span></td>
            <td class="grow"><${b} player=${m} among=${o} linked /></td>
            <td class="figure"><b>${c(m.rating)}</b></td>
          </tr>`)}
    </tbody>
  </table>`;export{V as Screen};
