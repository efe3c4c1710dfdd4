import{a as rt,b as it}from"../chunks/BSGJ63OZ.js";import{a as ot}from"../chunks/X6FW4FFB.js";import{Q as H,U as A,da as J,ea as Q,fa as V,ga as X,ka as Z,na as tt}from"../chunks/6UBVMLUQ.js";import{B as m,C as R,I as D,K as M,L as S,M as E,O as F,R as x,T as U,U as W,V as I,c as f,ga as j,h as _,j as y,k as v,l as B,ma as K,n as P,na as q,oa as z,r as L,t as G,v as O,y as N}from"../chunks/QLL3CW4Q.js";import{e as b,l as C,u as t,v as w,x as Y}from"../chunks/WMXBIBPR.js";var pt=[..."1234567"].map(o=>v(`2024-01-0${o}`,{weekday:"narrow"}));function et({game:o,date:r,today:a,days:p}){let[n,l]=b(r.slice(0,7)),i=Date.parse(`${n}-01`),s=e=>l(y(i+e*f).slice(0,7)),d=Array.from({length:31},(e,$)=>y(i+$*f)),u=(new Date(i).getUTCDay()+6)%7;function c(e){let $=Number(e.slice(8));if(e>a)return m`<span>${$}</span>`;let k=p[e]===o.goal?"cleared":e in p?"played":"",g=v(e),T={cleared:t("{day}, cleared",{day:g}),played:t("{day}, played",{day:g}),"":g};return m`<a class=${k} href="/daily/${o.name}/${e}" aria-current=${e===r&&"date"}
      aria-label=${T[k]}>${$}</a>`}return m`<div class="spread month">
      <${D} icon="previous" label=${t("Previous month")} onClick=${()=>s(-1)} />
      <h2>${B(n)}</h2>
      <${D} icon="next" label=${t("Next month")} disabled=${a.startsWith(n)} onClick=${()=>s(31)} />
    </div>
    <div class="calendar">
      ${pt.map(e=>m`<small aria-hidden="true">${e}</small>`)}
      ${Array.from({length:u},()=>m`<span />`)}
      ${d.filter(e=>e.startsWith(n)).map(c)}
    </div>`}function mt({today:o}){let r=E().map(([a,p])=>{let n=I(o?.you?.dailies,a),l=o?.leaders.find(c=>c.variant===a),i=m`<bdi>${l?.name}</bdi>`,s=l&&w("{name} leads",{name:i}),u=l&&n?.place&&!G(n.place,n.field)?["✓ ",s]:U(o?.you,a)||s;return m`<li><a href="/daily/${a}" class=${n&&"played"}>
      <b>${p}</b><small>${u}</small>
    </a></li>`});return m`<section class="panel dailies">
    <h2>${t("Today’s dailies")}</h2>
    <p class="note">${o&&t("New deals at {time}",{time:P(o.next_daily)})}</p>
    <ul class="tiles">${r}</ul>
  </section>`}var nt=5e3;function Jt({variant:o,date:r="today"}){let a=O(500);return C(N).status==="connecting"?m`<${x} />`:m`<${st} key="${o} ${r} ${y(a)}" variant=${o} date=${r} now=${a} />`}function st({variant:o,date:r,now:a}){let[p,n]=b(J),{leaderboard:l,day:i,problem:s}=Q({variant:o,date:r,...p}),d=M(o),u=z().games.filter(({deadline:h})=>h),c=u.filter(h=>h.kind==="daily"&&h.variant===d?.name),e=c.some(h=>h.date===i?.date),{record:$,streak:k}=lt(d,c[0]?.date??void 0,i?.me?i.date:void 0),g=q({subject:!!i?.me}),T=g?.you;if(!l||!i||!d)return m`<${x} problem=${s} />`;let at=h=>R.go(`/daily/${h}${r==="today"?"":`/${i.date}`}`);return m`<${F} title=${t("{game} daily",{game:S(d.name)})}>
    <${j} variant=${o} onChange=${at} />
    <${ot} games=${u} />
    <${ct} day=${i} game=${d} now=${a} running=${e} you=${T}
      played=${$?.days[i.date]!==void 0} />
    <${H} />
    ${(k??0)>1&&m`<${tt} about="streak" />`}
    <div class="columns">
      <${V} leaderboard=${l} date=${r==="today"?r:i.date}
        page=${p} onTurn=${n} />
      <section class="panel stack" aria-label=${t("Your dailies")}>
        <${it} figures=${[[t("Day streak"),$?.streak??0],[t("Best streak"),$?.best_streak??0],[t("Streak in all games"),k??0]]} />
        <${et} game=${d} date=${i.date} today=${y(a)} days=${$?.days??{}} />
        <${rt} record=${$} />
      </section>
    </div>
    ${r==="today"&&m`<${mt} today=${g} />`}
  <//>`}function lt(o,r,a){let[p,n]=b(r);r&&r!==p&&n(r);let[l,i]=b(!1),{data:s}=K(`players/${N.player?.id}?limit=1`,l?nt:0),d=s?.games.find(e=>e.variant===o?.name),c=!!s&&[a,r?void 0:p].some(e=>e&&d?.days[e]===void 0);return c!==l&&i(c),{record:d,streak:s?.streak}}function dt({day:o,game:r,now:a,running:p,played:n,you:l}){if(o.me)return[t("Your result: {run}.",{run:L(o.me.entry,r.goal)}),t("Practise")];if(l?.struck.some(c=>c.kind==="daily"&&c.variant===r.name&&c.date===o.date))return[t("A moderator struck your result, so it has no place."),t("Practise")];let s=N.welcome?.banned;if(n&&s)return[A,t("Practise")];if(n)return[t("You have played this daily, and are not in the table on show."),t("Practise")];if(p)return[t("Your attempt has begun, and its clock is running."),t("Resume")];if(o.playable===!1)return[t("This server had no daily on that date.")];if(o.date!==y(a))return[t("This daily is over. You can still play it, unranked."),t("Practise")];if(s)return[A,t("Play")];let d=Y(r.time_limit_ms/6e4,"{count} minute","{count} minutes");return[t("One deal for everyone. Your first attempt counts, with no hints. You have {limit} from when you press Play.",{limit:d}),t("Play")]}function ct(o){let{day:r,game:a,now:p,you:n}=o,{date:l,me:i}=r,s=i?.entry.place===1?void 0:r.entries[0],d=l===y(p)&&W(n,a.name),u=m`<b role="timer">${_(f-p%f+999)}</b>`,[c,e]=dt(o);return m`<section class="hero">
    <div class="stack">
      <div>
        <p>${v(l,{dateStyle:"full"})}</p>
        <h1>${t("{game} daily",{game:S(a.name)})}</h1>
      </div>
      <p>${c}</p>
      <div class="row">
        ${i&&m`<${Z} leaderboard=${r} me=${i} isFinal=${X(r)} />`}
        ${e&&m`<a class="button ${i?"":"gold large"}" href="/daily/${a.name}/${l}/play">${e}</a>`}
        ${s?.code&&m`<a class="button" href="/ghost/${s.code}/${s.id}">${t("Race the winner")}</a>`}
        ${d&&m`<a class="button" href="/daily/${a.name}/${y(p-f)}">${d}</a>`}
      </div>
    </div>
    <p class="next-daily">
      ${w("Next daily in {time}",{time:u})}
      <span>${t("New deals at {time}",{time:P(p-p%f+f)})}</span>
    </p>
  </section>`}export{Jt as Screen};
