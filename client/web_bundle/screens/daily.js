import{a as Q,b as V}from"../chunks/JNQ646DB.js";import{K as I,L as N,W as j,X as K,Y as q,Z as z,ba as H}from"../chunks/YTI55UFA.js";import{A as a,E as P,F as G,I as S,J as L,M,N as A,P as E,S as F,T as O,c as $,h as C,j as f,k,l as _,la as U,ma as W,n as x,q as B,u as R,va as J,x as w}from"../chunks/NQT2BFST.js";import{e as g,l as D,u as t,v as T,x as Y}from"../chunks/WMXBIBPR.js";var Z=[..."1234567"].map(e=>k(`2024-01-0${e}`,{weekday:"narrow"}));function X({game:e,date:o,today:m,days:p}){let[l,d]=g(o.slice(0,7)),i=Date.parse(`${l}-01`),s=r=>d(f(i+r*$).slice(0,7)),n=Array.from({length:31},(r,h)=>f(i+h*$)),y=(new Date(i).getUTCDay()+6)%7;function c(r){let h=Number(r.slice(8));if(r>m)return a`<span>${h}</span>`;let v=p[r]===e.goal?"cleared":r in p?"played":"",b=k(r),u={cleared:t("{day}, cleared",{day:b}),played:t("{day}, played",{day:b}),"":b};return a`<a class=${v} href="/daily/${e.name}/${r}" aria-current=${r===o&&"date"}
      aria-label=${u[v]}>${h}</a>`}return a`<div class="spread month">
      <${P} icon="previous" label=${t("Previous month")} onClick=${()=>s(-1)} />
      <h2>${_(l)}</h2>
      <${P} icon="next" label=${t("Next month")} disabled=${m.startsWith(l)} onClick=${()=>s(31)} />
    </div>
    <div class="calendar">
      ${Z.map(r=>a`<small aria-hidden="true">${r}</small>`)}
      ${Array.from({length:y},()=>a`<span />`)}
      ${n.filter(r=>r.startsWith(l)).map(c)}
    </div>`}var tt=5e3;function xt({variant:e,date:o="today"}){let m=R(500);return D(w).status==="connecting"?a`<${S} />`:a`<${rt} key="${e} ${o} ${f(m)}" variant=${e} date=${o} now=${m} />`}function rt({variant:e,date:o,now:m}){let[p,l]=g(j),{leaderboard:d,day:i,problem:s}=K({variant:e,date:o,...p}),n=M(e),y=U().filter(({deadline:u})=>u),c=y.some(u=>u.kind==="daily"&&u.variant===n?.name&&u.date===i?.date),{record:r,streak:h}=ot(n,c?i?.date:void 0,i?.me?i.date:void 0),v=O({subject:!!i?.me})?.you;if(!d||!i||!n)return a`<${S} problem=${s} />`;let b=u=>L.go(`/daily/${u}${o==="today"?"":`/${i.date}`}`);return a`<${G} title=${t("{game} daily",{game:A(n.name)})}>
    <${J} variant=${e} onChange=${b} />
    <${W} games=${y} />
    <${et} day=${i} game=${n} now=${m} running=${c} you=${v}
      played=${r?.days[i.date]!==void 0} />
    <${I} />
    <div class="columns">
      <${q} leaderboard=${d} date=${o==="today"?o:i.date}
        page=${p} onTurn=${l} />
      <section class="panel stack" aria-label=${t("Your dailies")}>
        <${V} figures=${[[t("Day streak"),r?.streak??0],[t("Best streak"),r?.best_streak??0],[t("Streak in all games"),h??0]]} />
        <${X} game=${n} date=${i.date} today=${f(m)} days=${r?.days??{}} />
        <${Q} record=${r} />
      </section>
    </div>
  <//>`}function ot(e,o,m){let[p,l]=g(o);o&&o!==p&&l(o);let[d,i]=g(!1),{data:s}=F(`players/${w.player?.id}?limit=1`,d?tt:0),n=s?.games.find(r=>r.variant===e?.name),c=!!s&&[m,o?void 0:p].some(r=>r&&n?.days[r]===void 0);return c!==d&&i(c),{record:n,streak:s?.streak}}function it({day:e,game:o,now:m,running:p,played:l,you:d}){if(e.me)return[t("Your result: {run}.",{run:B(e.me.entry,o.goal)}),t("Practise")];if(d?.struck.some(c=>c.kind==="daily"&&c.variant===o.name&&c.date===e.date))return[t("A moderator struck your result, so it has no place."),t("Practise")];let s=w.welcome?.banned;if(l&&s)return[N,t("Practise")];if(l)return[t("You have played this daily, and are not in the table on show."),t("Practise")];if(p)return[t("Your attempt has begun, and its clock is running."),t("Resume")];if(e.playable===!1)return[t("This server had no daily on that date.")];if(e.date!==f(m))return[t("This daily is over. You can still play it, unranked."),t("Practise")];if(s)return[N,t("Play")];let n=Y(o.time_limit_ms/6e4,"{count} minute","{count} minutes");return[t("One deal for everyone. Your first attempt counts, with no hints. You have {limit} from when you press Play.",{limit:n}),t("Play")]}function et(e){let{day:o,game:m,now:p,you:l}=e,{date:d,me:i}=o,s=i?.entry.place===1?void 0:o.entries[0],n=d===f(p)&&E(l,m.name),y=a`<b role="timer">${C($-p%$+999)}</b>`,[c,r]=it(e);return a`<section class="hero">
    <div class="stack">
      <div>
        <p>${k(d,{dateStyle:"full"})}</p>
        <h1>${t("{game} daily",{game:A(m.name)})}</h1>
      </div>
      <p>${c}</p>
      <div class="row">
        ${i&&a`<${H} leaderboard=${o} me=${i} isFinal=${z(o)} />`}
        ${r&&a`<a class="button ${i?"":"gold large"}" href="/daily/${m.name}/${d}/play">${r}</a>`}
        ${s?.code&&a`<a class="button" href="/ghost/${s.code}/${s.id}">${t("Race the winner")}</a>`}
        ${n&&a`<a class="button" href="/daily/${m.name}/${f(p-$)}">${n}</a>`}
      </div>
    </div>
    <p class="next-daily">
      ${T("Next daily in {time}",{time:y})}
      <span>${t("New deals at {time}",{time:x(p-p%$+$)})}</span>
    </p>
  </section>`}export{xt as Screen};
