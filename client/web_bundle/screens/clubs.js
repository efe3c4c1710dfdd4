import{j as h,s as v,u as e}from"../chunks/TCJGUTMD.js";import{A as $,B as r,F as p,M as b,N as f,P as d,y as c,z as u}from"../chunks/NVSUHFNV.js";import{d as m,p as l,t}from"../chunks/QJ4HO3LR.js";function J(){let[a,g]=m(null);u("clubs",o=>g(o.clubs)),$({type:"list_clubs"});let[s,y]=m(l.values.variant),{act:k,refusal:C}=h();async function S(o){let i=await k({type:"create_club",name:o,variant:s},"club");i&&p.go(`/club/${i.id}`)}function w(o){let[,i="invite",n=o]=/\/(club|invite)\/([^/?#\s]+)/i.exec(o)??[];p.go(`/${i}/${encodeURIComponent(n.trim()||n)}`)}return r`<${d} title=${t("Clubs")}>
    <h1>${t("Clubs")}</h1>
    <div class="columns">
      <section class="panel stack" aria-label=${t("Your clubs")}>
        <h2>${t("Your clubs")}</h2>
        <p class="note">${t("A club is a private league on the daily, for an office or a family.")}</p>
        ${a?.length===0&&r`<p>${t("You are not in one yet.")}</p>`}
        <ul class="rows">
          ${a?.map(o=>r`<li key=${o.id}><div class="grow">
                <a href="/club/${o.id}"><bdi>${o.name}</bdi></a>
                <small>${b(o.variant)}${o.owner===c.player?.id&&` · ${t("yours")}`}</small>
              </div></li>`)}
        </ul>
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>${t("Start a club")}</h2>
          <${v} label=${t("Game")} value=${s} choices=${f()} onChange=${y} />
          <${e} label=${t("Club’s name")} action=${t("Make club")} dir="auto" onSubmit=${S} />
          ${C}
        </section>
        <section class="panel stack">
          <h2>${t("Join one")}</h2>
          <${e} label=${t("Invitation link")} action=${t("Open")} onSubmit=${w} />
        </section>
      </div>
    </div>
  <//>`}export{J as Screen};
