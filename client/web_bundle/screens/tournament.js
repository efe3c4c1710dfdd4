import{a as Do,c as Go,d as qo,e as Ko,f as Uo,g as zo,h as Vo}from"../chunks/UKSIAQPX.js";import{a as I,c as Mo,d as U,e as Wo,f as z}from"../chunks/HFTE3RKX.js";import{a as q,b as Io,d as Lo,e as E,f as K,j as Oo,k as Bo}from"../chunks/ZA4DK234.js";import{a as Po}from"../chunks/FJWL5JMD.js";import{b as Ao}from"../chunks/2LDUHW4Y.js";import"../chunks/AHNLILZR.js";import{a as Fo}from"../chunks/7U5DXZD7.js";import"../chunks/FNU42EVT.js";import{V as Ro,aa as So,ca as xo,d as yo,da as Eo,ea as To,f as ko,ga as No,h as k,ha as Yo,i as M,j as vo,ka as _o,p as wo,r as x,t as W,y as Co}from"../chunks/YTI55UFA.js";import{A as e,C as mo,D as y,E as po,F as D,G as lo,I as co,J as uo,L as X,N as $o,Q as fo,S as ho,b as P,d as no,i as B,ka as go,m as ro,oa as bo,q as io,s as so,ta as Ho,u as ao,ua as G,x as S,y as F}from"../chunks/NQT2BFST.js";import{e as h,f as L,g as H,h as O,u as o,v as A,w as to,x as eo,y as b,z as R}from"../chunks/WMXBIBPR.js";function jo(t){let[n,r]=h({entering:!1,refusal:""}),[s,m]=h(null),i=_o(n.entering,{type:n.entering?"enter":"watch",code:t}),a=()=>r({entering:!0,refusal:""}),l=(p="")=>r({entering:!1,refusal:p});F("tournament",p=>{p.code===t&&(!s&&p.you&&p.phase!=="finished"&&a(),p.next_variant&&Ho(p.next_variant),m(p))}),F("snapshot",p=>p.role==="spectator"&&uo.correct(`/watch/${p.code}`)),F("error",({request:p,message:$})=>p==="enter"&&l($)),F("left",({reason:p})=>p==="left"&&i?.tournament?.entered&&l());let c=i?.problem??null,u=!n.entering||c?.code==="expired";return H(()=>{c&&!u&&l(c.message)},[c]),Po(t,s,!!(c&&u)),{tournament:s,visit:i,problem:u?c:null,refusal:n.refusal,enter:a}}var T=25,rt=100;function Z({code:t,round:n,phase:r,total:s,you:m},i=!0){let[a,l]=h(0),c=Math.min(a,Math.max(0,Math.ceil(s/T)-1)*T),u=m?`&around=${m.standing.id}`:"",p=`offset=${c}&limit=${T}${u}&at=${n}-${r}-${s}`,{data:$,problem:f}=ho(i?`tournaments/${t}?${p}`:null);return{page:$,problem:f,pager:$&&e`<${go} page=${$} size=${T} onTurn=${l} />`}}var it=({round:t})=>e`<th class="figure of-round">
    <abbr title=${o("Round {round}",{round:t})}>${o("R{round}##short for Round",{round:t})}</abbr>
  </th>`;function Jo({tournament:t}){let{code:n,name:r,phase:s,total:m,you:i,entered:a}=t,[l,c]=h(!1),u=l||m<=rt||s==="finished",{page:p,pager:$}=Z(t,u),f=p?.standings??t.standings,g=p?p.me:i?.standing,v=g&&!f.some(({id:d})=>d===g.id)?[...f,g]:f,j=[...v,...t.namesakes],w=(f[0]?.rounds??[]).map((d,_)=>_),Y=E(t),oo=a&&s!=="finished";function et({runs:d,rounds:_,name:nt},J){let C=d?.[J],Q=Y?C?.place?b(C.place):"–":R(_[J]??0);return C?.code?e`<a href="/replay/${C.code}" target=${oo?"_blank":void 0}
      title=${o("{progress} in {time}. See the replay.",{progress:C.progress,time:B(C.ms)})}
      aria-label=${o("{score}: replay of {name}’s round {round}",{score:Q,name:nt,round:J+1})}>${Q}</a>`:d?"–":Y?"":Q}return e`<section class="panel stack tournament-standings" data-phase=${s}>
    <h2>${s==="finished"?o("Final standings"):o("Standings after round {round}",{round:w.length})}</h2>
    ${s==="break"&&e`<${Wo} tournament=${t} />`}
    <div class="sideways" tabindex="0" role="group" aria-label=${o("Standings by round")}>
      <table class="list" aria-label=${o("Standings")}>
        <thead>
          <tr>
            <th><span class="unseen">${o("Place")}</span></th><th>${o("Player")}</th>
            <th class="figure">${Y?s==="finished"?o("Reached"):o("Status"):o("Points")}</th>
            ${w.map(d=>e`<${it} round=${d+1} />`)}
          </tr>
        </thead>
        <tbody>
          ${v.map(d=>e`<tr key=${d.id} class=${d.id===g?.id?"mine":""}>
                <td class="place"><span data-place=${d.place}>${d.place}</span></td>
                <td class="grow">
                  <div>
                    <${x} player=${d} among=${j} linked=${!oo} />
                    ${s==="break"&&!Y&&e`<${U} by=${d.rose} />`}
                  </div>
                </td>
                <td class="figure">
                  ${Y?Bo(d,t):e`<b>${R(d.points)}</b>`}
                  ${d.tie_broken&&e`<small>${Oo(d)}</small>`}
                </td>
                ${w.map(_=>e`<td class="figure note of-round">${et(d,_)}</td>`)}
              </tr>`)}
        </tbody>
      </table>
    </div>
    <${Mo} entrants=${v} class="note" />
    ${u?$:e`<button onClick=${()=>c(!0)}>${o("Show all {number}",{number:R(m)})}</button>`}
    ${p&&e`<p class="note">${o("A figure under a round leads to that run’s replay.")}</p>`}
    <${Ro} csv="tournaments/${n}.csv" embed="tournament/${n}" title=${r} />
  </section>`}var N=({host:t,phase:n})=>n!=="finished"&&!!t&&t?.id===S.player?.id,Qo={waiting:[o("Call it off"),o("Call the tournament off?"),o("It is deleted, and its link stops working.")],round:[o("Finish early"),o("Make this round the last?"),o("It closes in 10 seconds and counts. Then the standings are final.")],break:[o("Finish early"),o("Finish the tournament now?"),o("The standings as they are become final.")]};function V({tournament:t}){let{code:n,phase:r,round:s,total:m,held:i}=t,a=`${r} ${s}`,[l,c]=h({what:"",moment:a}),u=w=>()=>c({what:w,moment:a}),[p,$]=[l.moment===a&&l.what,u("")],f=w=>()=>S.ask(w),[g,v,j]=Qo[r]??Qo.break;return e`<section class="hosting" aria-label=${o("Host’s controls")}>
    <div class="row">
      ${r==="round"?e`<button key="end" onClick=${u("end")}><${y} name="flag" />${o("End the round")}</button>`:e`<button key="start" class="primary" disabled=${!m} onClick=${f({type:"start"})}>
            <${y} name="play" />${s?o("Start round {round}",{round:s+1}):o("Start now")}
          </button>`}
      ${r==="break"&&e`<button onClick=${f({type:"hold",held:!i})}>
          <${y} name=${i?"redo":"pause"} />${i?o("Resume the countdown"):o("Hold the break")}
        </button>`}
      <a class="button" href="/stage/${n}" target="_blank"><${y} name="eye" />${o("Stage view")}</a>
    </div>
    <div class="row">
      ${m>0&&e`<button class="link" onClick=${u("remove")}>${o("Remove someone")}</button>`}
      <button class="link" onClick=${u("finish")}>${g}</button>
    </div>
    ${i&&e`<p class="note">${o("A hold lasts up to 15 minutes. Then the next round starts by itself.")}</p>`}
    ${p==="end"&&e`<${M} title=${o("End this round?")} action=${o("End it")} onClose=${$} onConfirm=${f({type:"end_round"})}>
        ${o("Everyone gets 10 more seconds, and what they have reached by then counts.")}
      <//>`}
    ${p==="finish"&&e`<${M} title=${v} action=${g} onClose=${$} onConfirm=${f({type:"finish"})}>${j}<//>`}
    ${l.what==="remove"&&e`<${st} tournament=${t} onClose=${$} />`}
  </section>`}function st({tournament:t,onClose:n}){let{page:r,problem:s,pager:m}=Z(t),[i,a]=h(null),l=t.current?.leaders??t.newest,c=t.total>T&&!r?.offset?l:[],u=[...new Map([...c,...r?.standings??[]].map($=>[$.id,$])).values()],p=[...u,...t.namesakes];return i?e`<${M} title=${o("Remove {name}?",{name:Fo(i,p)})} action=${o("Remove##a person")} onClose=${n}
      onConfirm=${()=>S.ask({type:"remove",id:i.id})}>
      ${o("They leave the standings and cannot enter again. Everyone else keeps their points.")}
    <//>`:e`<${k} title=${o("Remove someone")} onClose=${n}>
    ${s&&e`<p class="bad" role="alert">${s.message}</p>`}
    <ul class="rows">
      ${u.map($=>e`<li key=${$.id}>
            <span class="grow"><${x} player=${$} among=${p} /></span>
            <${po} icon="close" label=${o("Remove {name}",{name:`${$.name} ${wo($)}`})}
              onClick=${()=>a($)} />
          </li>`)}
    </ul>
    ${m}
  <//>`}function Xo({tournament:t,refusal:n,onEnter:r}){let{you:s,entered:m,phase:i,barred:a}=t,l=a?"":n,c=s&&!m&&i!=="finished"&&s.status!=="out",u=O(null);return L(()=>{s&&i!=="round"&&P.announce(u.current?.querySelector("h2")?.textContent??"")},[i,!!s]),!s&&i==="finished"&&a?.code!=="not_allowed"?null:e`<section class="entry" aria-label=${o("Your entry")} ref=${u}>
    ${s?e`<${mt} tournament=${t} you=${s} />`:a?e`<p role="alert">${to(a).message}</p>`:e`<${at} tournament=${t} onEnter=${r} />`}
    ${l&&e`<p class="bad" role="alert">${l}</p>`}
    ${c&&e`<button class="gold" onClick=${r}>${o("Play here")}</button>`}
  </section>`}function at({tournament:t,onEnter:n}){let{round:r}=t;return e`<${Yo} label=${o("Your name in the standings")} action=${o("Enter##a tournament")}
      class="gold" onNamed=${n} />
    ${!r&&N(t)&&e`<p class="note">${o("You host. Enter only if you want to play too.")}</p>`}
    ${r>0&&e`<p class="note">${o("It has begun. You would play from round {round}.",{round:r+1})}</p>`}`}function mt({tournament:t,you:n}){let{phase:r,round:s,total:m,current:i}=t,{standing:a,run:l,first_round:c}=n,u=o("{place} of {total}",{place:b(a.place),total:R(m)}),p=E(t);if(r==="finished")return e`<${pt} tournament=${t} standing=${a} place=${u} />`;if(c>s)return e`<${ut} name=${a.name} from=${c} />`;if(a.out)return e`<h2>${o("You went out in round {round}",{round:a.out})}</h2>
      <p>${o("You came {place}. Stay and see who wins.",{place:u})}</p>`;let $=l&&i&&e`<${ct} run=${l} tournament=${t} />`;return r==="round"?e`<h2>${l?.place?o("{place} so far",{place:b(l.place)}):o("No place yet")}</h2>${$}`:e`<h2>${p?o("You go on"):e`${o("You are {place}",{place:u})} <${U} by=${a.rose} />`}</h2>${$}`}function pt({tournament:t,standing:n,place:r}){let s=o("You came {place}",{place:r}),m=lt(t,n)??s,i=n.place===1,a=q(n.points);return e`<h2>${m}</h2>
    ${m!==s&&!i&&e`<p>${s}</p>`}
    ${!E(t)&&e`<p>${eo(t.round,"{points} in {count} round.","{points} in {count} rounds.",{points:a})}</p>`}
    <a class="button gold" href="/tournaments">${o("Find the next tournament")}</a>`}function lt({standings:t,total:n},{place:r,progress:s,rounds:m,out:i}){if(r===1&&s>0)return t[1]?.place===1?o("You share first place!"):o("You win!");if(so(r,n))return null;if(i&&i>1)return o("You reached round {round}",{round:i});let a=Math.max(0,...m);return a?o("Your best round won {points}",{points:q(a)}):o("Thanks for playing")}function ct({run:t,tournament:n}){let{round:r,phase:s,current:m}=n,i=io(t,m?.goal??0);if(!t.place)return s!=="round"&&e`<p>${o("You did not score in round {round}.",{round:r})}</p>`;if(s==="round")return e`<p>${o("Your run: {run}.",{run:i})}</p>`;let a={place:b(t.place),round:r,run:i};if(E(n))return e`<p>${o("{place} in round {round}, {run}.",a)}</p>`;let l=e`<b>+${q(t.points)}</b>`;return e`<p>${A("{place} in round {round}, {run}: {points}",{...a,points:l})}</p>`}function ut({name:t,from:n}){let[r,s]=h(!1),m=()=>s(!1);return e`<h2>${A("You’re in, {name}",{name:e`<bdi>${t}</bdi>`})}</h2>
    <p>
      ${n>1&&o("You play from round {round}.",{round:n})+no}
      ${o("Keep this page open: the cards come by themselves.")}
    </p>
    <div class="row">
      <button class="link" onClick=${()=>s(!0)}>${o("Rename##yourself")}</button>
      ${n===1&&e`<button class="link" onClick=${()=>S.ask({type:"leave"})}>${o("Withdraw")}</button>`}
    </div>
    ${r&&e`<${k} title=${o("Change your name")} onClose=${m}><${No} onDone=${m} /><//>`}`}var $t=3,Zo=({room:t},{round:n,phase:r})=>(t.round??0)>n||t.round===n&&r==="round";function ot({tournament:t,visit:n,race:r,onLeave:s}){let m=G(r.variant),i=K(t,r.room.round??0),a=r.room.round===t.round?t:{...t,current:null,you:null},l=Math.min(r.deadline??1/0,a.current?.deadline??1/0),c=l<(r.start??0)+(r.room.time_limit_ms??0);if(H(()=>{n.playing&&(W.start(),mo(o("{round} is on!",{round:i})),P.announce(o("{round} is on!",{round:i})))},[]),H(()=>{c&&n.playing&&P.show(o("Last seconds: the host is ending the round."))},[c]),m===void 0)return e`<${D}><${lo} text=${o("Shuffling…")} /><//>`;let u={title:i,deadline:l,standing:e`<${dt} tournament=${a} />`,result:e`<${ht} tournament=${a} visit=${n} goal=${r.goal} onLeave=${s} />`};return e`<${To} visit=${n} race=${r} family=${m} round=${u} />`}function dt({tournament:t}){let[n,r]=h(!1),{current:s,you:m}=t,{cut:i,leaders:a=[],players:l=0}=s??{},c=m?.run?.place,u=!!(i&&c&&c<=i.place);return e`<div class="own-place">
      <p aria-label=${o("Your place")}>
        ${c?Io(c,l):o("Score to get a place")}
      </p>
      ${i&&e`<p class="cut" data-safe=${u}>${u?o("Going on"):o("Going out")} · ${o("cut at {progress}",{progress:i.progress})}</p>`}
      ${N(t)&&e`<button class="link" onClick=${()=>r(!0)}>${o("Host##noun")}</button>`}
    </div>
    <ol class="leaders" aria-label=${o("Leaders")}>
      ${a.slice(0,$t).map(p=>e`<li key=${p.id}>
            <span class="medal" data-place=${p.place}>${p.place}</span>
            <${x} player=${p} among=${t.namesakes} /><b>${p.progress}</b>
          </li>`)}
    </ol>
    <${I} tournament=${t} own />
    ${n&&e`<${k} title=${o("Host’s controls")} onClose=${()=>r(!1)}>
        <${V} tournament=${t} />
      <//>`}`}function ft({won:t,progress:n,ms:r},s,m){let i={progress:n,goal:s,time:B(r),place:m?b(m):""};return t?m?o("You cleared in {time}: {place} so far.",i):o("You cleared in {time}.",i):m?o("You reached {progress} of {goal} in {time}: {place} so far.",i):o("You reached {progress} of {goal} in {time}.",i)}function ht({tournament:t,visit:n,goal:r,onLeave:s}){let m=n.result,[i]=m.standings,a=t.you?.run?.place;return e`<section class="result panel stack" aria-label=${o("Result")} data-won=${i.won||void 0}>
    <div>
      <h2>${i.progress?xo(i,m,r):o("You are done")}</h2>
      <p class="note">${ft(i,r,a)}</p>
      ${m.ending==="time"&&e`<p class="note"><b>${o("Time ran out.")}</b></p>`}
      ${n.seat?.through==="idle"&&e`<p class="note">${So(e`<bdi>${i.name}</bdi>`)}</p>`}
      <${Eo} count=${n.voided} />
    </div>
    <${I} tournament=${t} own />
    <${z} tournament=${t} />
    <button class="primary" onClick=${s}>${t.options.open_boards?o("Watch the leaders"):o("Follow the round")}</button>
  </section>`}await bo("tournament");var gt=3,nn=({code:t,visit:n})=>e`<${bt} key=${n} code=${t.normalize("NFKC").replace(/[\W_]/g,"").toUpperCase()} />`;function bt({code:t}){let{tournament:n,visit:r,problem:s,refusal:m,enter:i}=jo(t),[a,l]=h(""),{phase:c,you:u,entered:p}=n??{},$=!!p&&c!=="finished"&&u?.status!=="out";Vo($);let f=O(!1);if(f.current||=$,s||!n)return e`<${co} problem=${s} />`;let g=r?.inRace?.race;if(p&&g&&g.code!==a&&Zo(g,n))return e`<${ot} key=${g.code} tournament=${n} visit=${r.inRace} race=${g}
      onLeave=${()=>l(g.code)} />`;let v=u&&u.standing.place<=Uo&&u.standing.progress>0;return e`<${yt} tournament=${n}>
      <${Xo} tournament=${n} refusal=${m} onEnter=${i} />
    <//>
    ${$&&c!=="round"&&e`<${wt} at=${n.next_at} />`}
    ${c==="finished"&&v&&f.current&&e`<${Co} />`}`}function yt({tournament:t,children:n}){let{code:r,name:s,host:m,phase:i,round:a,current:l,options:c,you:u}=t,p=i==="finished",$=a>(i==="round"?1:0),f=i==="round"&&c.open_boards&&u?.status!=="playing";return e`<${D} title=${X(s)}>
    <div class="spread">
      <div>
        <h1><bdi>${X(s)}</bdi></h1>
        <p class="note">
          ${m?A("Hosted by {name}",{name:e`<bdi>${m.name}</bdi>`}):o("Open to everyone")}
          ${p&&l&&` · ${ro(l.start)}`}
        </p>
      </div>
      ${p?e`<${ko} text=${yo(`/t/${r}`)}>${o("Share")}<//>`:e`<${vt} variant=${i==="round"?l?.variant:t.next_variant} />`}
    </div>
    <div class="baize marquee" data-phase=${i}>
      ${p?e`<${zo} tournament=${t} linked />`:e`<${kt} tournament=${t} />`}
      ${n}
    </div>
    ${N(t)&&e`<div class="panel"><${V} tournament=${t} /></div>`}
    ${f&&e`<${Do} tournament=${t} />`}
    <div class="columns">
      <div class="stack">
        ${i==="waiting"&&e`<section class="panel stack"><${qo} tournament=${t} /></section>`}
        ${i==="round"&&e`<${tt} tournament=${t} title=${o("Live ranking")} />`}
        ${$&&e`<${Jo} tournament=${t} />`}
      </div>
      <div class="stack">
        ${i==="break"&&e`<${tt} tournament=${t} title=${o("Round {round}",{round:a})} />`}
        ${!p&&e`<${Go} tournament=${t} />`}
        <${Ko} tournament=${t} />
      </div>
    </div>
  <//>`}function kt({tournament:t}){let{code:n,phase:r,round:s,current:m,next_variant:i,options:a}=t,l=fo(`tournaments/${n}.ics?site=${encodeURIComponent(location.origin)}`),c=$o((r==="round"?m?.variant:i)??"");return e`<div class="now">
    <${Ao} tournament=${t} />
    ${r!=="waiting"&&e`<p>${K(t,r==="round"?s:s+1)} · ${c}</p>`}
    ${r==="waiting"&&(a.starts_at?e`<p>${Lo(a.starts_at)}</p>
          <a class="button link" href=${l} download><${y} name="calendar" />${o("Add to calendar")}</a>`:e`<p class="tournament-clock"><small>${o("Starts")}</small><b>${o("When the host says")}</b></p>`)}
  </div>`}var tt=({tournament:t,title:n})=>e`<section class="panel stack">
    <h2>${n}</h2>
    <${I} tournament=${t} own />
    <${z} tournament=${t} />
  </section>`;function vt({variant:t}){let[n,r]=h(!1),s=G(t??"");return e`<button class="quiet" onClick=${()=>r(!0)}><${y} name="help" />${o("How to play")}</button>
    ${n&&s&&e`<${k} title=${o("How to play")} onClose=${()=>r(!1)}><${vo} lesson=${s.lesson} /><//>`}`}function wt({at:t}){let n=Math.ceil(((t??0)-ao())/1e3);return L(()=>{n>0&&n<=gt&&W.count()},[n]),null}export{nn as Screen};
