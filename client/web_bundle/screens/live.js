import{a as u,b as v}from"../chunks/HWOLUY4M.js";import{s as d}from"../chunks/YTI55UFA.js";import{A as m,D as l,F as n,I as $,N as c,S as f,g as p,h as e,u as a,x as s}from"../chunks/NQT2BFST.js";import{l as i,u as r}from"../chunks/WMXBIBPR.js";function F(){i(s);let h=a(1e3),{data:t,problem:b}=f("live",u);return t?m`<${n} title=${r("Live races")}>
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
              <${d} players=${o.players} />
              <small>
                ${c(o.variant)} · ${p(o.kind)}${o.sealed&&` · ${r("sealed")}`}
                ${" · "}${e(h-o.start)}
              </small>
            </a>
          </li>`)}
    </ul>
  <//>`:m`<${$} problem=${b} />`}export{F as Screen};
