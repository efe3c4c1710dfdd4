import{B as t}from"./NVSUHFNV.js";function g({label:h,lines:o,across:n,up:i,caption:v,stepped:c,cursor:d}){let r=(a,[s,$])=>+(100*(a-s)/($-s||1)).toFixed(2),l=a=>a.map(([s,$],m)=>{let[e,p]=[r(s,n),100-r($,i)];return m?c?`H${e}V${p}`:`L${e} ${p}`:`M${e} ${p}`}).join("")+(c?"H100":"");return t`<div class="chart" role="img" aria-label=${h}>
    <div class="chart-up"><span>${i[1]}</span><span>${i[0]}</span></div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
      ${o.map((a,s)=>t`<path class="seat-${s}" d=${l(a)} />`)}
      ${d!==void 0&&t`<path class="cursor" d="M${r(d,n)} 0v100" />`}
    </svg>
    <div class="chart-across">${n.map(a=>t`<span>${v(a)}</span>`)}</div>
  </div>`}export{g as a};
