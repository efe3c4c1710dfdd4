import{g as a,h as s,i}from"./HP6KQRNE.js";import{B as l,K as m}from"./NVSUHFNV.js";import{t as o,w as r}from"./QJ4HO3LR.js";var d=({tournaments:n})=>l`<ul class="rows" aria-label=${o("Tournaments")}>
    ${n.map(t=>l`<li key=${t.code}>
          <div class="grow">
            <a href="/t/${t.code}"><bdi>${m(t.name)}</bdi></a>
            <small>${a(t)} · ${s(t)}</small>
          </div>
          <div class="figure">${i(t)}<small>${r(t.total,"{count} entrant","{count} entrants")}</small></div>
        </li>`)}
  </ul>`;export{d as a};
