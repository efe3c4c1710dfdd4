import{j as f,sa as d}from"../chunks/TCJGUTMD.js";import{B as r,F as c,M as s,P as l,S as u,oa as b,y as a}from"../chunks/NVSUHFNV.js";import{k as e,t,w as n}from"../chunks/QJ4HO3LR.js";function R({invite:i}){let{player:h,status:$,token:y}=e(a),g=`invites/${encodeURIComponent(i)}`,{data:o,problem:w}=b($==="connecting"?null:g,0,y),{act:v,refusal:A}=f();if(!o)return r`<${u} problem=${w} />`;async function j(){let m=await v({type:"join_club",invite:i},"club");m&&c.correct(`/club/${m.id}`)}let k=n(o.members.length,"A club of {count} member who plays the {game} daily, with tables of their own.","A club of {count} members who play the {game} daily, with tables of their own.",{game:s(o.variant)}),p=o.members.some(({id:m})=>m===h?.id);return r`<${l} title=${o.name}>
    <div class="centre">
      <h1><bdi>${o.name}</bdi></h1>
      <p>${k} ${p&&t("You are one of them.")}</p>
      ${p?r`<a class="button primary large" href="/club/${o.id}" data-replace>${t("Open the club")}</a>`:r`<div class="stack narrow">
            <${d} label=${t("Your name in the club")} action=${t("Join")} class="primary" onNamed=${j} />
          </div>`}
      ${A}
    </div>
  <//>`}export{R as Screen};
