import{a as d}from"../chunks/OPZ2HQO7.js";import"../chunks/ZA4DK234.js";import{b as $}from"../chunks/FJWL5JMD.js";import"../chunks/2LDUHW4Y.js";import{A as o,D as s,F as u,I as l,S as c,x as a}from"../chunks/NQT2BFST.js";import{l as e,u as t}from"../chunks/WMXBIBPR.js";var v=15e3;function A(){e(a);let{data:r,problem:f}=c("tournaments",v);if(!r)return o`<${l} problem=${f} />`;let m=[...r.next?[r.next]:[],...r.tournaments],i=(p,...h)=>{let n=m.filter(({phase:b})=>h.includes(b));return n.length>0&&o`<section class="panel stack" aria-label=${p}>
        <h2>${p}</h2><${d} tournaments=${n} />
      </section>`};return o`<${u} title=${t("Tournaments")}>
    <div class="spread">
      <div>
        <h1>${t("Tournaments")}</h1>
        <p class="note">${t("Everyone plays the same deals at the same time, whether you are five or five thousand.")}</p>
      </div>
      <a class="button primary" href="/new/tournament"><${s} name="plus" />${t("Hold a tournament")}</a>
    </div>
    <${$} />
    ${i(t("On now"),"round","break")} ${i(t("Coming up"),"waiting")}
    ${i(t("Finished##a tournament"),"finished")}
    ${!m.length&&o`<p class="panel note">${t("No public tournament is planned.")}</p>`}
  <//>`}export{A as Screen};
