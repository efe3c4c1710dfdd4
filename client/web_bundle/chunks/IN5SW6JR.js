import{d as i}from"./TCJGUTMD.js";import{B as o,L as m,M as n,m as t,r as s}from"./NVSUHFNV.js";import{t as e}from"./QJ4HO3LR.js";var y=({tries:r})=>o`<ul class="rows">
    ${r.map(a=>o`<li>
          <div class="grow">
            <${i} player=${a.player} among=${r.map(({player:l})=>l)} linked />
            <small>
              ${n(a.variant)}
              ${a.finished!==!1&&` · ${s(a,m(a.variant)?.goal??0)}`}
              ${` · ${t(a.at)}`}
            </small>
          </div>
          <${f} ...${a} />
        </li>`)}
  </ul>`;function f({code:r,finished:a,beat:l,tied:$}){if(a===!1)return o`<span class="note">${e("Not finished")}</span>`;let p=l?e("Beat it##they beat the ghost"):$?e("Dead heat"):e("Fell short");return o`<a class=${l?"good":""} href="/replay/${r}">${p}</a>`}export{y as a};
