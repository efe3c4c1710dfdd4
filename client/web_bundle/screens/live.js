import{a as v,b as h}from"../chunks/ZBZ5LJVA.js";import{e as f}from"../chunks/TCJGUTMD.js";import{B as t,C as l,D as n,M as $,P as c,S as d,g as p,h as e,oa as u,v as s,y as a}from"../chunks/NVSUHFNV.js";import{k as i,t as r}from"../chunks/QJ4HO3LR.js";function I(){i(a);let b=s(1e3),{data:m,problem:y}=u("live",v);return m?t`<${c} title=${r("Live races")}>
    <div class="spread">
      <h1>${r("Live races")}</h1>
      <div class="row">
        <a class="button" href="/tournaments">${r("Tournaments")}</a>
        <a class="button primary" href="/tv"><${n} name="play" />${r("{site} TV",{site:l.name})}</a>
      </div>
    </div>
    ${!m.races.length&&t`<${h} />`}
    <ul class="live">
      ${m.races.map(o=>t`<li key=${o.code}>
            <a class="panel" href="/watch/${o.code}">
              <${f} players=${o.players} />
              <small>
                ${$(o.variant)} · ${p(o.kind)}${o.sealed&&` · ${r("sealed")}`}
                ${" · "}${e(b-o.start)}
              </small>
            </a>
          </li>`)}
    </ul>
  <//>`:t`<${d} problem=${y} />`}export{I as Screen};
