import{a as rt,b as it}from"../chunks/GL3ZF3MY.js";import{a as ot}from"../chunks/PP52I3KW.js";import{Q as H,U as A,da as J,ea as Q,fa as V,ga as X,ka as Z,na as tt}from"../chunks/FOUNFERD.js";import{B as m,C as R,I as D,K as M,L as S,M as E,O as F,R as x,T as U,U as W,V as I,c as $,ga as j,h as _,j as f,k as v,l as B,ma as K,n as P,na as q,oa as z,r as L,t as G,v as O,y as N}from"../chunks/3TOPYDFQ.js";import{e as g,l as C,u as t,v as w,x as Y}from"../chunks/WMXBIBPR.js";var at=[..."1234567"].map(o=>v(`2024-01-0${o}`,{weekday:"narrow"}));function et({game:o,date:r,today:a,days:p}){let[n,l]=g(r.slice(0,7)),e=Date.parse(`${n}-01`),s=i=>l(f(e+i*$).slice(0,7)),d=Array.from({length:31},(i,y)=>f(e+y*$)),u=(new Date(e).getUTCDay()+6)%7;function c(i){let y=Number(i.slice(8));if(i>a)return m`<span>${y}</span>`;let b=p[i]===o.goal?"cleared":i in p?"played":"",k=v(i),T={cleared:t("{day}, cleared",{day:k}),played:t("{day}, played",{day:k}),"":k};return m`<a class=${b} href="/daily/${o.name}/${i}" aria-current=${i===r&&"date"}
      aria-label=${T[b]}>${y}</a>`}return m`<div class="spread month">
      <${D} icon="previous" label=${t("Previous month")} onClick=${()=>s(-1)} />
      <h2>${B(n)}</h2>
      <${D} icon="next" label=${t("Next month")} disabled=${a.startsWith(n)} onClick=${()=>s(31)} />
    </div>
    <div class="calendar">
      ${at.map(i=>m`<small aria-hidden="true">${i}</small>`)}
      ${Array.from({length:u},()=>m`<span />`)}
      ${d.filter(i=>i.startsWith(n)).map(c)}
    </div>`}function mt({today:o}){let r=E().map(([a,p])=>{let n=I(o?.you?.dailies,a),l=o?.leaders.find(c=>c.variant===a),e=m`<bdi>${l?.name}</bdi>`,s=l&&w("{name} leads",{name:e}),u=l&&n?.place&&!G(n.place,n.field)?["✓ ",s]:U(o?.you,a)||s;return m`<li><a href="/daily/${a}" class=${n&&"played"}>
      <b>${p}</b><small>${u}</small>
    </a></li>`});return m`<section class="panel dailies">
    <h2>${t("Today’s dailies")}</h2>
    <p class="note">${o&&t("New deals at {time}",{time:P(o.next_daily)})}</p>
    <ul class="tiles">${r}</ul>
  </section>`}var pt=5e3;function Ht({variant:o,date:r="today"}){let a=O(500);return C(N).status==="connecting"?m`<${x} />`:m`<${nt} key="${o} ${r} ${f(a)}" variant=${o} date=${r} now=${a} />`}function nt({variant:o,date:r,now:a}){let[p,n]=g(J),{leaderboard:l,day:e,problem:s}=Q({variant:o,date:r,...p}),d=M(o),u=z().games.filter(({deadline:h})=>h),c=u.some(h=>h.kind==="daily"&&h.variant===d?.name&&h.date===e?.date),{record:i,streak:y}=st(d,c?e?.date:void 0,e?.me?e.date:void 0),b=q({subject:!!e?.me}),k=b?.you;if(!l||!e||!d)return m`<${x} problem=${s} />`;let T=h=>R.go(`/daily/${h}${r==="today"?"":`/${e.date}`}`);return m`<${F} title=${t("{game} daily",{game:S(d.name)})}>
    <${j} variant=${o} onChange=${T} />
    <${ot} games=${u} />
    <${dt} day=${e} game=${d} now=${a} running=${c} you=${k}
      played=${i?.days[e.date]!==void 0} />
    <${H} />
    ${(y??0)>1&&m`<${tt} about="streak" />`}
    <div class="columns">
      <${V} leaderboard=${l} date=${r==="today"?r:e.date}
        page=${p} onTurn=${n} />
      <section class="panel stack" aria-label=${t("Your dailies")}>
        <${it} figures=${[[t("Day streak"),i?.streak??0],[t("Best streak"),i?.best_streak??0],[t("Streak in all games"),y??0]]} />
        <${et} game=${d} date=${e.date} today=${f(a)} days=${i?.days??{}} />
        <${rt} record=${i} />
      </section>
    </div>
    ${r==="today"&&m`<${mt} today=${b} />`}
  <//>`}function st(o,r,a){let[p,n]=g(r);r&&r!==p&&n(r);let[l,e]=g(!1),{data:s}=K(`players/${N.player?.id}?limit=1`,l?pt:0),d=s?.games.find(i=>i.variant===o?.name),c=!!s&&[a,r?void 0:p].some(i=>i&&d?.days[i]===void 0);return c!==l&&e(c),{record:d,streak:s?.streak}}function lt({day:o,game:r,now:a,running:p,played:n,you:l}){if(o.me)return[t("Your result: {run}.",{run:L(o.me.entry,r.goal)}),t("Practise")];if(l?.struck.some(c=>c.kind==="daily"&&c.variant===r.name&&c.date===o.date))return[t("A moderator struck your result, so it has no place."),t("Practise")];let s=N.welcome?.banned;if(n&&s)return[A,t("Practise")];if(n)return[t("You have played this daily, and are not in the table on show."),t("Practise")];if(p)return[t("Your attempt has begun, and its clock is running."),t("Resume")];if(o.playable===!1)return[t("This server had no daily on that date.")];if(o.date!==f(a))return[t("This daily is over. You can still play it, unranked."),t("Practise")];if(s)return[A,t("Play")];let d=Y(r.time_limit_ms/6e4,"{count} minute","{count} minutes");return[t("One deal for everyone. Your first attempt counts, with no hints. You have {limit} from when you press Play.",{limit:d}),t("Play")]}function dt(o){let{day:r,game:a,now:p,you:n}=o,{date:l,me:e}=r,s=e?.entry.place===1?void 0:r.entries[0],d=l===f(p)&&W(n,a.name),u=m`<b role="timer">${_($-p%$+999)}</b>`,[c,i]=lt(o);return m`<section class="hero">
    <div class="stack">
      <div>
        <p>${v(l,{dateStyle:"full"})}</p>
        <h1>${t("{game} daily",{game:S(a.name)})}</h1>
      </div>
      <p>${c}</p>
      <div class="row">
        ${e&&m`<${Z} leaderboard=${r} me=${e} isFinal=${X(r)} />`}
        ${i&&m`<a class="button ${e?"":"gold large"}" href="/daily/${a.name}/${l}/play">${i}</a>`}
        ${s?.code&&m`<a class="button" href="/ghost/${s.code}/${s.id}">${t("Race the winner")}</a>`}
        ${d&&m`<a class="button" href="/daily/${a.name}/${f(p-$)}">${d}</a>`}
      </div>
    </div>
    <p class="next-daily">
      ${w("Next daily in {time}",{time:u})}
      <span>${t("New deals at {time}",{time:P(p-p%$+$)})}</span>
    </p>
  </section>`}export{Ht as Screen};
