import{a as rt,b as it}from"../chunks/W5WSLCAT.js";import{a as ot}from"../chunks/H2J536VX.js";import{Q as H,U as A,da as J,ea as Q,fa as V,ga as X,ka as Z,na as tt}from"../chunks/TCJGUTMD.js";import{B as m,E as D,F as O,L as M,M as S,N as W,P as E,S as x,U as F,V as U,W as I,c as f,h as _,ha as j,j as y,k as w,l as B,n as P,oa as K,pa as q,qa as z,r as L,t as R,v as G,y as N}from"../chunks/NVSUHFNV.js";import{d as b,k as C,t,u as v,w as Y}from"../chunks/QJ4HO3LR.js";var pt=[..."1234567"].map(o=>w(`2024-01-0${o}`,{weekday:"narrow"}));function et({game:o,date:r,today:a,days:p}){let[n,l]=b(r.slice(0,7)),i=Date.parse(`${n}-01`),s=e=>l(y(i+e*f).slice(0,7)),c=Array.from({length:31},(e,u)=>y(i+u*f)),$=(new Date(i).getUTCDay()+6)%7;function d(e){let u=Number(e.slice(8));if(e>a)return m`<span>${u}</span>`;let k=p[e]===o.goal?"cleared":e in p?"played":"",g=w(e),T={cleared:t("{day}, cleared",{day:g}),played:t("{day}, played",{day:g}),"":g};return m`<a class=${k} href="/daily/${o.name}/${e}" aria-current=${e===r&&"date"}
      aria-label=${T[k]}>${u}</a>`}return m`<div class="spread month">
      <${D} icon="previous" label=${t("Previous month")} onClick=${()=>s(-1)} />
      <h2>${B(n)}</h2>
      <${D} icon="next" label=${t("Next month")} disabled=${a.startsWith(n)} onClick=${()=>s(31)} />
    </div>
    <div class="calendar">
      ${pt.map(e=>m`<small aria-hidden="true">${e}</small>`)}
      ${Array.from({length:$},()=>m`<span />`)}
      ${c.filter(e=>e.startsWith(n)).map(d)}
    </div>`}function mt({today:o}){let r=W().map(([a,p])=>{let n=I(o?.you?.dailies,a),l=o?.leaders.find(d=>d.variant===a),i=m`<bdi>${l?.name}</bdi>`,s=l&&v("{name} leads",{name:i}),$=l&&n?.place&&!R(n.place,n.field)?["✓ ",s]:F(o?.you,a)||s;return m`<li><a href="/daily/${a}" class=${n&&"played"}>
      <b>${p}</b><small>${$}</small>
    </a></li>`});return m`<section class="panel dailies">
    <h2>${t("Today’s dailies")}</h2>
    <p class="note">${o&&t("New deals at {time}",{time:P(o.next_daily)})}</p>
    <ul class="tiles">${r}</ul>
  </section>`}var nt=5e3;function Jt({variant:o,date:r="today"}){let a=G(500);return C(N).status==="connecting"?m`<${x} />`:m`<${st} key="${o} ${r} ${y(a)}" variant=${o} date=${r} now=${a} />`}function st({variant:o,date:r,now:a}){let[p,n]=b(J),{leaderboard:l,day:i,problem:s}=Q({variant:o,date:r,...p}),c=M(o),$=z().games.filter(({deadline:h})=>h),d=$.filter(h=>h.kind==="daily"&&h.variant===c?.name),e=d.some(h=>h.date===i?.date),{record:u,streak:k}=lt(c,d[0]?.date??void 0,i?.me?i.date:void 0),g=q({subject:!!i?.me}),T=g?.you;if(!l||!i||!c)return m`<${x} problem=${s} />`;let at=h=>O.go(`/daily/${h}${r==="today"?"":`/${i.date}`}`);return m`<${E} title=${t("{game} daily",{game:S(c.name)})}>
    <${j} variant=${o} onChange=${at} />
    <${ot} games=${$} />
    <${dt} day=${i} game=${c} now=${a} running=${e} you=${T}
      played=${u?.days[i.date]!==void 0} />
    <${H} />
    ${(k??0)>1&&m`<${tt} about="streak" />`}
    <div class="columns">
      <${V} leaderboard=${l} date=${r==="today"?r:i.date}
        page=${p} onTurn=${n} />
      <section class="panel stack" aria-label=${t("Your dailies")}>
        <${it} figures=${[[t("Day streak"),u?.streak??0],[t("Best streak"),u?.best_streak??0],[t("Streak in all games"),k??0]]} />
        <${et} game=${c} date=${i.date} today=${y(a)} days=${u?.days??{}} />
        <${rt} record=${u} />
      </section>
    </div>
    ${r==="today"&&m`<${mt} today=${g} />`}
  <//>`}function lt(o,r,a){let[p,n]=b(r);r&&r!==p&&n(r);let[l,i]=b(!1),{data:s}=K(`players/${N.player?.id}?limit=1`,l?nt:0),c=s?.games.find(e=>e.variant===o?.name),d=!!s&&[a,r?void 0:p].some(e=>e&&c?.days[e]===void 0);return d!==l&&i(d),{record:c,streak:s?.streak}}function ct({day:o,game:r,now:a,running:p,played:n,you:l}){if(o.me)return[t("Your result: {run}.",{run:L(o.me.entry,r.goal)}),t("Practise")];if(l?.struck.some(d=>d.kind==="daily"&&d.variant===r.name&&d.date===o.date))return[t("A moderator struck your result, so it has no place."),t("Practise")];let s=N.welcome?.banned;if(n&&s)return[A,t("Practise")];if(n)return[t("You have played this daily, and are not in the table on show."),t("Practise")];if(p)return[t("Your attempt has begun, and its clock is running."),t("Resume")];if(o.playable===!1)return[t("This server had no daily on that date.")];if(o.date!==y(a))return[t("This daily is over. You can still play it, unranked."),t("Practise")];if(s)return[A,t("Play")];let c=Y(r.time_limit_ms/6e4,"{count} minute","{count} minutes");return[t("One deal for everyone. Your first attempt counts, with no hints. You have {limit} from when you press Play.",{limit:c}),t("Play")]}function dt(o){let{day:r,game:a,now:p,you:n}=o,{date:l,me:i}=r,s=i?.entry.place===1?void 0:r.entries[0],c=l===y(p)&&U(n,a.name),$=m`<b role="timer">${_(f-p%f+999)}</b>`,[d,e]=ct(o),u=i?.entry.progress===a.goal?t("Replay and analysis"):t("What went wrong?");return m`<section class="hero">
    <div class="stack">
      <div>
        <p>${w(l,{dateStyle:"full"})}</p>
        <h1>${t("{game} daily",{game:S(a.name)})}</h1>
      </div>
      <p>${d}</p>
      <div class="row">
        ${i&&m`<${Z} leaderboard=${r} me=${i} isFinal=${X(r)} />`}
        ${e&&m`<a class="button ${i?"":"gold large"}" href="/daily/${a.name}/${l}/play">${e}</a>`}
        ${i?.entry.code&&m`<a class="button" href="/replay/${i.entry.code}">${u}</a>`}
        ${s?.code&&m`<a class="button" href="/ghost/${s.code}/${s.id}">${t("Race the winner")}</a>`}
        ${c&&m`<a class="button" href="/daily/${a.name}/${y(p-f)}">${c}</a>`}
      </div>
    </div>
    <p class="next-daily">
      ${v("Next daily in {time}",{time:$})}
      <span>${t("New deals at {time}",{time:P(p-p%f+f)})}</span>
    </p>
  </section>`}export{Jt as Screen};
