import{R as u,d as f}from"./TCJGUTMD.js";import{B as i,H as g,L as d,M as l,f as $,r as c}from"./NVSUHFNV.js";import{t as r}from"./QJ4HO3LR.js";await g("inbox");var P=({friends:t,brief:m,featured:h})=>i`<ul class="friends">
    ${t.map(o=>{let{id:w,presence:s,watch:p,dailies:a,wins:y,losses:b}=o,n=a.find(({variant:e})=>e===h)??a[0];return i`<li key=${w} data-presence=${s}>
        <div class="grow">
          <${f} player=${o} among=${t} linked=${!m} />
          <small class="presence">${v(o)}</small>
          ${(m&&n?[n]:a).map(e=>i`<small>${x(e)}</small>`)}
        </div>
        <b class="score" title=${r("Your wins and theirs")}>${y}–${b}</b>
        ${p&&i`<a class="button" href="/watch/${p}">${r("Watch##a friend")}</a>`}
        ${!(p&&m)&&i`<${u} player=${o} class=${s==="online"?"primary":""}>${r("Race##verb")}<//>`}
      </li>`})}
  </ul>`;function v({presence:t,variant:m}){return t==="racing"?r("Playing {game}",{game:l(m??"")}):t==="online"?r("Online"):r("Offline")}var x=t=>$(r("{game} daily",{game:l(t.variant)}),c(t,d(t.variant)?.goal??0));export{P as a};
