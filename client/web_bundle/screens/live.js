import{a as u,b as v}from"../chunks/36MU37BB.js";import{e as $}from"../chunks/6UBVMLUQ.js";import{B as m,H as l,L as n,O as c,R as f,g as p,h as e,ma as d,v as a,y as s}from"../chunks/QLL3CW4Q.js";import{l as i,u as r}from"../chunks/WMXBIBPR.js";function F(){i(s);let h=a(1e3),{data:t,problem:b}=d("live",u);return t?m`<${c} title=${r("Live races")}>
    <div class="spread">
      <h1>${r("Live races")}</h1>
      <div class="row">
        <a class="button" href="/tournaments">${r("Tournaments")}</a>
        <a class="button primary" href="/tv"><${l} name="play" />${r("Samedeal TV")}</a>
      </div>
    </div>
    ${!t.races.length&&m`<${v} />`}
    <ul class="live">
      ${t.races.map(o=>m`<li key=${o.code}>
            <a class="panel" href="/watch/${o.code}">
              <${$} players=${o.players} />
              <small>
                ${n(o.variant)} · ${p(o.kind)}${o.sealed&&` · ${r("sealed")}`}
                ${" · "}${e(h-o.start)}
              </small>
            </a>
          </li>`)}
    </ul>
  <//>`:m`<${f} problem=${b} />`}export{F as Screen};
