import{M as A,S as P,T,V as q,r as k}from"../chunks/YTI55UFA.js";import{A as i,D as f,F as u,I as h,J as b,N as g,S as y,ka as v,p as c,va as C,x as d}from"../chunks/NQT2BFST.js";import{e as s,l as n,u as t}from"../chunks/WMXBIBPR.js";var w=50;function V({variant:o}){let e=n(d).player,[m,$]=s({}),[a,L]=s(P),N=`field=${a}&offset=${m[o]??0}&limit=${w}${e?`&around=${e.id}`:""}`,{data:r,problem:l}=y(`ladder/${encodeURIComponent(o)}?${N}`);return l?i`<${h} problem=${l} />`:i`<${u} title=${t("Ladder")}>
    <div class="spread">
      <h1>${t("Ladder")}</h1>
      <a class="button primary" href="/queue/${o}"><${f} name="bolt" />${t("Quick match")}</a>
    </div>
    <${C} variant=${o} onChange=${p=>b.go(`/ladder/${p}`)} />
    ${r&&i`<div class="panel stack">
      ${r.total?i`<${F} entries=${r.entries} label=${t("Ladder")} />`:i`<p>${t("Nobody is on this ladder yet.")}</p>`}
      <${v} page=${r} size=${w}
        onTurn=${p=>$({[o]:p})} />
      ${r.around&&!r.entries.some(({id:p})=>p===e?.id)&&i`<h3>${t("Around you")}</h3><${F} entries=${r.around} label=${t("Around you")} />`}
      <p class="note">${t("Ratings come from quick matches. A question mark means that one is still provisional.")}</p>
      <${A} />
      <div class="spread">
        <${q} csv="ladder/${r.variant}.csv?field=${a}" embed="ladder/${r.variant}?field=${a}"
          title=${t("{game} ladder",{game:g(o)})} />
        <${T} field=${a} onChange=${p=>(L(p),$({}))} />
      </div>
    </div>`}
  <//>`}var F=({entries:o,label:e})=>i`<table class="list" aria-label=${e}>
    <thead><tr><th>${t("Place")}</th><th>${t("Player")}</th><th class="figure">${t("Rating")}</th></tr></thead>
    <tbody>
      ${o.map(m=>i`<tr key=${m.id} class=${m.id===d.player?.id?"mine":""}>
            <td class="place"><span data-place=${m.place}>${m.place}</span></td>
            <td class="grow"><${k} player=${m} among=${o} linked /></td>
            <td class="figure"><b>${c(m.rating)}</b></td>
          </tr>`)}
    </tbody>
  </table>`;export{V as Screen};
