import{a as $}from"../chunks/VFZLCB2J.js";import"../chunks/HP6KQRNE.js";import{b as c}from"../chunks/H2J536VX.js";import{B as o,D as e,P as s,S as a,oa as u,qa as l}from"../chunks/NVSUHFNV.js";import{t}from"../chunks/QJ4HO3LR.js";var v=15e3;function A(){let d=l().tournaments,{data:r,problem:f}=u("tournaments",v);if(!r)return o`<${a} problem=${f} />`;let i=[...r.next?[r.next]:[],...r.tournaments],m=(p,...h)=>{let n=i.filter(({phase:b})=>h.includes(b));return n.length>0&&o`<section class="panel stack" aria-label=${p}>
        <h2>${p}</h2><${$} tournaments=${n} />
      </section>`};return o`<${s} title=${t("Tournaments")}>
    <div class="spread">
      <div>
        <h1>${t("Tournaments")}</h1>
        <p class="note">${t("Everyone plays the same deals at the same time, whether you are five or five thousand.")}</p>
      </div>
      <a class="button primary" href="/new/tournament"><${e} name="plus" />${t("Hold a tournament")}</a>
    </div>
    <${c} tournaments=${d} />
    ${m(t("On now"),"round","break")} ${m(t("Coming up"),"waiting")}
    ${m(t("Finished##a tournament"),"finished")}
    ${!i.length&&o`<p class="panel note">${t("No public tournament is planned.")}</p>`}
  <//>`}export{A as Screen};
