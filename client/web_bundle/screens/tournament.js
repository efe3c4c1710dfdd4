import{a as Do,c as qo,d as Ko,e as Uo,f as zo,g as Vo,h as jo}from"../chunks/RCAZUR3B.js";import{a as F,c as Wo,d as U,e as Go,f as z}from"../chunks/KMI5YGOW.js";import{a as q,b as Oo,d as Io,e as E,f as K,j as Mo,k as Bo}from"../chunks/HP6KQRNE.js";import{a as Fo}from"../chunks/2DVKBRMJ.js";import"../chunks/GWZ5SOKF.js";import"../chunks/3CEZMAP2.js";import{b as ho}from"../chunks/W27CX7JE.js";import{B as W,G as So,a as fo,ca as xo,d as x,ja as Eo,k as vo,la as _o,m as wo,ma as To,na as No,o as Co,pa as Yo,ra as Ho,sa as Ao,w as Ro,wa as Po}from"../chunks/TCJGUTMD.js";import{B as r,D as y,E as po,F as lo,H as co,J as uo,K as X,M as $o,P as B,Q as go,S as bo,b as P,d as no,i as M,ia as k,ja as D,la as yo,m as eo,oa as ko,r as io,t as so,u as ao,v as mo,y as S,ya as Lo,z as L,za as G}from"../chunks/NVSUHFNV.js";import{d as h,e as O,f as H,g as I,t as o,u as A,v as to,w as ro,x as b,y as R}from"../chunks/QJ4HO3LR.js";function Jo(t){let[n,e]=h({entering:!1,refusal:""}),[s,m]=h(null),i=Po(n.entering,{type:n.entering?"enter":"watch",code:t}),a=()=>e({entering:!0,refusal:""}),l=(p="")=>e({entering:!1,refusal:p});L("tournament",p=>{p.code===t&&(!s&&p.you&&p.phase!=="finished"&&a(),p.next_variant&&Lo(p.next_variant),m(p))}),L("snapshot",p=>p.role==="spectator"&&lo.correct(`/watch/${p.code}`)),L("error",({request:p,message:$})=>p==="enter"&&l($)),L("left",({reason:p})=>p==="left"&&i?.tournament?.entered&&l());let c=i?.problem??null,u=!n.entering||c?.code==="expired";return H(()=>{c&&!u&&l(c.message)},[c]),{tournament:s,visit:i,problem:u?c:null,refusal:n.refusal,enter:a}}var _=25,it=100;function Z({code:t,round:n,phase:e,total:s,you:m},i=!0){let[a,l]=h(0),c=Math.min(a,Math.max(0,Math.ceil(s/_)-1)*_),u=m?`&around=${m.standing.id}`:"",p=`offset=${c}&limit=${_}${u}&at=${n}-${e}-${s}`,{data:$,problem:f}=ko(i?`tournaments/${t}?${p}`:null);return{page:$,problem:f,pager:$&&r`<${Ro} page=${$} size=${_} onTurn=${l} />`}}var st=({round:t})=>r`<th class="figure of-round">
    <abbr title=${o("Round {round}",{round:t})}>${o("R{round}##short for Round",{round:t})}</abbr>
  </th>`;function Qo({tournament:t}){let{code:n,name:e,phase:s,total:m,you:i,entered:a}=t,[l,c]=h(!1),u=l||m<=it||s==="finished",{page:p,pager:$}=Z(t,u),f=p?.standings??t.standings,g=p?p.me:i?.standing,v=g&&!f.some(({id:d})=>d===g.id)?[...f,g]:f,j=[...v,...t.namesakes],w=(f[0]?.rounds??[]).map((d,Y)=>Y),N=E(t),oo=a&&s!=="finished";function nt({runs:d,rounds:Y,name:et},J){let C=d?.[J],Q=N?C?.place?b(C.place):"–":R(Y[J]??0);return C?.code?r`<a href="/replay/${C.code}" target=${oo?"_blank":void 0}
      title=${o("{progress} in {time}. See the replay.",{progress:C.progress,time:M(C.ms)})}
      aria-label=${o("{score}: replay of {name}’s round {round}",{score:Q,name:et,round:J+1})}>${Q}</a>`:d?"–":N?"":Q}return r`<section class="panel stack tournament-standings" data-phase=${s}>
    <h2>${s==="finished"?o("Final standings"):o("Standings after round {round}",{round:w.length})}</h2>
    ${s==="break"&&r`<${Go} tournament=${t} />`}
    <div class="sideways" tabindex="0" role="group" aria-label=${o("Standings by round")}>
      <table class="list" aria-label=${o("Standings")}>
        <thead>
          <tr>
            <th><span class="unseen">${o("Place")}</span></th><th>${o("Player")}</th>
            <th class="figure">${N?s==="finished"?o("Reached"):o("Status"):o("Points")}</th>
            ${w.map(d=>r`<${st} round=${d+1} />`)}
          </tr>
        </thead>
        <tbody>
          ${v.map(d=>r`<tr key=${d.id} class=${d.id===g?.id?"mine":""}>
                <td class="place"><span data-place=${d.place}>${d.place}</span></td>
                <td class="grow">
                  <div>
                    <${x} player=${d} among=${j} linked=${!oo} />
                    ${s==="break"&&!N&&r`<${U} by=${d.rose} />`}
                  </div>
                </td>
                <td class="figure">
                  ${N?Bo(d,t):r`<b>${R(d.points)}</b>`}
                  ${d.tie_broken&&r`<small>${Mo(d)}</small>`}
                </td>
                ${w.map(Y=>r`<td class="figure note of-round">${nt(d,Y)}</td>`)}
              </tr>`)}
        </tbody>
      </table>
    </div>
    <${Wo} entrants=${v} class="note" />
    ${u?$:r`<button onClick=${()=>c(!0)}>${o("Show all {number}",{number:R(m)})}</button>`}
    ${p&&r`<p class="note">${o("A figure under a round leads to that run’s replay.")}</p>`}
    <${xo} csv="tournaments/${n}.csv" embed="tournament/${n}" title=${e} />
  </section>`}var T=({host:t,phase:n})=>n!=="finished"&&!!t&&t?.id===S.player?.id,Xo={waiting:[o("Call it off"),o("Call the tournament off?"),o("It is deleted, and its link stops working.")],round:[o("Finish early"),o("Make this round the last?"),o("It closes in 10 seconds and counts. Then the standings are final.")],break:[o("Finish early"),o("Finish the tournament now?"),o("The standings as they are become final.")]};function V({tournament:t}){let{code:n,phase:e,round:s,total:m,held:i}=t,a=`${e} ${s}`,[l,c]=h({what:"",moment:a}),u=w=>()=>c({what:w,moment:a}),[p,$]=[l.moment===a&&l.what,u("")],f=w=>()=>S.ask(w),[g,v,j]=Xo[e]??Xo.break;return r`<section class="hosting" aria-label=${o("Host’s controls")}>
    <div class="row">
      ${e==="round"?r`<button key="end" onClick=${u("end")}><${y} name="flag" />${o("End the round")}</button>`:r`<button key="start" class="primary" disabled=${!m} onClick=${f({type:"start"})}>
            <${y} name="play" />${s?o("Start round {round}",{round:s+1}):o("Start now")}
          </button>`}
      ${e==="break"&&r`<button onClick=${f({type:"hold",held:!i})}>
          <${y} name=${i?"redo":"pause"} />${i?o("Resume the countdown"):o("Hold the break")}
        </button>`}
      <a class="button" href="/stage/${n}" target="_blank"><${y} name="eye" />${o("Stage view")}</a>
    </div>
    <div class="row">
      ${m>0&&r`<button class="link" onClick=${u("remove")}>${o("Remove someone")}</button>`}
      <button class="link" onClick=${u("finish")}>${g}</button>
    </div>
    ${i&&r`<p class="note">${o("A hold lasts up to 15 minutes. Then the next round starts by itself.")}</p>`}
    ${p==="end"&&r`<${D} title=${o("End this round?")} action=${o("End it")} onClose=${$} onConfirm=${f({type:"end_round"})}>
        ${o("Everyone gets 10 more seconds, and what they have reached by then counts.")}
      <//>`}
    ${p==="finish"&&r`<${D} title=${v} action=${g} onClose=${$} onConfirm=${f({type:"finish"})}>${j}<//>`}
    ${l.what==="remove"&&r`<${at} tournament=${t} onClose=${$} />`}
  </section>`}function at({tournament:t,onClose:n}){let{page:e,problem:s,pager:m}=Z(t),[i,a]=h(null),l=t.current?.leaders??t.newest,c=t.total>_&&!e?.offset?l:[],u=[...new Map([...c,...e?.standings??[]].map($=>[$.id,$])).values()],p=[...u,...t.namesakes];return i?r`<${D} title=${o("Remove {name}?",{name:Fo(i,p)})} action=${o("Remove##a person")} onClose=${n}
      onConfirm=${()=>S.ask({type:"remove",id:i.id})}>
      ${o("They leave the standings and cannot enter again. Everyone else keeps their points.")}
    <//>`:r`<${k} title=${o("Remove someone")} onClose=${n}>
    ${s&&r`<p class="bad" role="alert">${s.message}</p>`}
    <ul class="rows">
      ${u.map($=>r`<li key=${$.id}>
            <span class="grow"><${x} player=${$} among=${p} /></span>
            <${po} icon="close" label=${o("Remove {name}",{name:`${$.name} ${fo($)}`})}
              onClick=${()=>a($)} />
          </li>`)}
    </ul>
    ${m}
  <//>`}var mt=5*6e4;function Zo({tournament:t,refusal:n,onEnter:e}){let{you:s,entered:m,phase:i,barred:a}=t,l=a?"":n,c=s&&!m&&i!=="finished"&&s.status!=="out",u=i==="waiting"&&(t.next_at??0)>ao()+mt,p=I(null);return O(()=>{s&&i!=="round"&&P.announce(p.current?.querySelector("h2")?.textContent??"")},[i,!!s]),!s&&i==="finished"&&a?.code!=="not_allowed"?null:r`<section class="entry" aria-label=${o("Your entry")} ref=${p}>
    ${s?r`<${lt} tournament=${t} you=${s} />`:a?r`<p role="alert">${to(a).message}</p>`:r`<${pt} tournament=${t} onEnter=${e} />`}
    ${s&&u&&r`<${No} about="tournament" />`}
    ${l&&r`<p class="bad" role="alert">${l}</p>`}
    ${c&&r`<button class="gold" onClick=${e}>${o("Play here")}</button>`}
  </section>`}function pt({tournament:t,onEnter:n}){let{round:e}=t;return r`<${Ao} label=${o("Your name in the standings")} action=${o("Enter##a tournament")}
      class="gold" onNamed=${n} />
    ${!e&&T(t)&&r`<p class="note">${o("You host. Enter only if you want to play too.")}</p>`}
    ${e>0&&r`<p class="note">${o("It has begun. You would play from round {round}.",{round:e+1})}</p>`}`}function lt({tournament:t,you:n}){let{phase:e,round:s,total:m,current:i}=t,{standing:a,run:l,first_round:c}=n,u=o("{place} of {total}",{place:b(a.place),total:R(m)}),p=E(t);if(e==="finished")return r`<${ct} tournament=${t} standing=${a} place=${u} />`;if(c>s)return r`<${dt} name=${a.name} from=${c} />`;if(a.out)return r`<h2>${o("You went out in round {round}",{round:a.out})}</h2>
      <p>${o("You came {place}. Stay and see who wins.",{place:u})}</p>`;let $=l&&i&&r`<${$t} run=${l} tournament=${t} />`;return e==="round"?r`<h2>${l?.place?o("{place} so far",{place:b(l.place)}):o("No place yet")}</h2>${$}`:r`<h2>${p?o("You go on"):r`${o("You are {place}",{place:u})} <${U} by=${a.rose} />`}</h2>${$}`}function ct({tournament:t,standing:n,place:e}){let s=o("You came {place}",{place:e}),m=ut(t,n)??s,i=n.place===1,a=q(n.points);return r`<h2>${m}</h2>
    ${m!==s&&!i&&r`<p>${s}</p>`}
    ${!E(t)&&r`<p>${ro(t.round,"{points} in {count} round.","{points} in {count} rounds.",{points:a})}</p>`}
    <a class="button gold" href="/tournaments">${o("Find the next tournament")}</a>`}function ut({standings:t,total:n},{place:e,progress:s,rounds:m,out:i}){if(e===1&&s>0)return t[1]?.place===1?o("You share first place!"):o("You win!");if(so(e,n))return null;if(i&&i>1)return o("You reached round {round}",{round:i});let a=Math.max(0,...m);return a?o("Your best round won {points}",{points:q(a)}):o("Thanks for playing")}function $t({run:t,tournament:n}){let{round:e,phase:s,current:m}=n,i=io(t,m?.goal??0);if(!t.place)return s!=="round"&&r`<p>${o("You did not score in round {round}.",{round:e})}</p>`;if(s==="round")return r`<p>${o("Your run: {run}.",{run:i})}</p>`;let a={place:b(t.place),round:e,run:i};if(E(n))return r`<p>${o("{place} in round {round}, {run}.",a)}</p>`;let l=r`<b>+${q(t.points)}</b>`;return r`<p>${A("{place} in round {round}, {run}: {points}",{...a,points:l})}</p>`}function dt({name:t,from:n}){let[e,s]=h(!1),m=()=>s(!1);return r`<h2>${A("You’re in, {name}",{name:r`<bdi>${t}</bdi>`})}</h2>
    <p>
      ${n>1&&o("You play from round {round}.",{round:n})+no}
      ${o("Keep this page open: the cards come by themselves.")}
    </p>
    <div class="row">
      <button class="link" onClick=${()=>s(!0)}>${o("Rename##yourself")}</button>
      ${n===1&&r`<button class="link" onClick=${()=>S.ask({type:"leave"})}>${o("Withdraw")}</button>`}
    </div>
    ${e&&r`<${k} title=${o("Change your name")} onClose=${m}><${Ho} onDone=${m} /><//>`}`}var ft=3,ot=({room:t},{round:n,phase:e})=>(t.round??0)>n||t.round===n&&e==="round";function tt({tournament:t,visit:n,race:e,onLeave:s}){let m=G(e.variant),i=K(t,e.room.round??0),a=e.room.round===t.round?t:{...t,current:null,you:null},l=Math.min(e.deadline??1/0,a.current?.deadline??1/0),c=l<(e.start??0)+(e.room.time_limit_ms??0);if(H(()=>{n.playing&&(W.start(),uo(o("{round} is on!",{round:i})),P.announce(o("{round} is on!",{round:i})))},[]),H(()=>{c&&n.playing&&P.show(o("Last seconds: the host is ending the round."))},[c]),m===void 0)return r`<${B}><${go} text=${o("Shuffling…")} /><//>`;let u={title:i,deadline:l,standing:r`<${ht} tournament=${a} />`,result:r`<${bt} tournament=${a} visit=${n} goal=${e.goal} onLeave=${s} />`};return r`<${Yo} visit=${n} race=${e} family=${m} round=${u} />`}function ht({tournament:t}){let[n,e]=h(!1),{current:s,you:m}=t,{cut:i,leaders:a=[],players:l=0}=s??{},c=m?.run?.place,u=!!(i&&c&&c<=i.place);return r`<div class="own-place">
      <p aria-label=${o("Your place")}>
        ${c?Oo(c,l):o("Score to get a place")}
      </p>
      ${i&&r`<p class="cut" data-safe=${u}>${u?o("Going on"):o("Going out")} · ${o("cut at {progress}",{progress:i.progress})}</p>`}
      ${T(t)&&r`<button class="link" onClick=${()=>e(!0)}>${o("Host##noun")}</button>`}
    </div>
    <ol class="leaders" aria-label=${o("Leaders")}>
      ${a.slice(0,ft).map(p=>r`<li key=${p.id}>
            <span class="medal" data-place=${p.place}>${p.place}</span>
            <${x} player=${p} among=${t.namesakes} /><b>${p.progress}</b>
          </li>`)}
    </ol>
    <${F} tournament=${t} own />
    ${n&&r`<${k} title=${o("Host’s controls")} onClose=${()=>e(!1)}>
        <${V} tournament=${t} />
      <//>`}`}function gt({won:t,progress:n,ms:e},s,m){let i={progress:n,goal:s,time:M(e),place:m?b(m):""};return t?m?o("You cleared in {time}: {place} so far.",i):o("You cleared in {time}.",i):m?o("You reached {progress} of {goal} in {time}: {place} so far.",i):o("You reached {progress} of {goal} in {time}.",i)}function bt({tournament:t,visit:n,goal:e,onLeave:s}){let m=n.result,[i]=m.standings,a=t.you?.run?.place;return r`<section class="result panel stack" aria-label=${o("Result")} data-won=${i.won||void 0}>
    <div>
      <h2>${i.progress?_o(i,m,e):o("You are done")}</h2>
      <p class="note">${gt(i,e,a)}</p>
      ${m.ending==="time"&&r`<p class="note"><b>${o("Time ran out.")}</b></p>`}
      ${n.seat?.through==="idle"&&r`<p class="note">${Eo(r`<bdi>${i.name}</bdi>`)}</p>`}
      <${To} count=${n.voided} />
    </div>
    <${F} tournament=${t} own />
    <${z} tournament=${t} />
    <button class="primary" onClick=${s}>${t.options.open_boards?o("Watch the leaders"):o("Follow the round")}</button>
  </section>`}await co("tournament");var yt=3,an=({code:t,visit:n})=>r`<${kt} key=${n} code=${t.normalize("NFKC").replace(/[\W_]/g,"").toUpperCase()} />`;function kt({code:t}){let{tournament:n,visit:e,problem:s,refusal:m,enter:i}=Jo(t),[a,l]=h(""),{phase:c,you:u,entered:p}=n??{},$=!!p&&c!=="finished"&&u?.status!=="out";jo($);let f=I(!1);if(f.current||=$,s||!n)return r`<${bo} problem=${s} />`;let g=e?.inRace?.race;if(p&&g&&g.code!==a&&ot(g,n))return r`<${tt} key=${g.code} tournament=${n} visit=${e.inRace} race=${g}
      onLeave=${()=>l(g.code)} />`;let v=u&&u.standing.place<=zo&&u.standing.progress>0;return r`<${vt} tournament=${n}>
      <${Zo} tournament=${n} refusal=${m} onEnter=${i} />
    <//>
    ${$&&c!=="round"&&r`<${Rt} at=${n.next_at} />`}
    ${c==="finished"&&v&&f.current&&r`<${So} />`}`}function vt({tournament:t,children:n}){let{code:e,name:s,host:m,phase:i,round:a,current:l,options:c,you:u}=t,p=i==="finished",$=a>(i==="round"?1:0),f=i==="round"&&c.open_boards&&u?.status!=="playing";return r`<${B} title=${X(s)}>
    <div class="spread">
      <div>
        <h1><bdi>${X(s)}</bdi></h1>
        <p class="note">
          ${m?A("Hosted by {name}",{name:r`<bdi>${m.name}</bdi>`}):o("Open to everyone")}
          ${p&&l&&` · ${eo(l.start)}`}
        </p>
      </div>
      ${p?r`<${wo} text=${vo(`/t/${e}`)}>${o("Share")}<//>`:r`<${Ct} variant=${i==="round"?l?.variant:t.next_variant} />`}
    </div>
    <div class="baize marquee" data-phase=${i}>
      ${p?r`<${Vo} tournament=${t} linked />`:r`<${wt} tournament=${t} />`}
      ${n}
    </div>
    ${T(t)&&r`<div class="panel"><${V} tournament=${t} /></div>`}
    ${f&&r`<${Do} tournament=${t} />`}
    <div class="columns">
      <div class="stack">
        ${i==="waiting"&&r`<section class="panel stack"><${Ko} tournament=${t} /></section>`}
        ${i==="round"&&r`<${rt} tournament=${t} title=${o("Live ranking")} />`}
        ${$&&r`<${Qo} tournament=${t} />`}
      </div>
      <div class="stack">
        ${i==="break"&&r`<${rt} tournament=${t} title=${o("Round {round}",{round:a})} />`}
        ${!p&&r`<${qo} tournament=${t} />`}
        <${Uo} tournament=${t} />
      </div>
    </div>
  <//>`}function wt({tournament:t}){let{code:n,phase:e,round:s,current:m,next_variant:i,options:a}=t,l=yo(`tournaments/${n}.ics?site=${encodeURIComponent(location.origin)}`),c=$o((e==="round"?m?.variant:i)??"");return r`<div class="now">
    <${ho} tournament=${t} />
    ${e!=="waiting"&&r`<p>${K(t,e==="round"?s:s+1)} · ${c}</p>`}
    ${e==="waiting"&&(a.starts_at?r`<p>${Io(a.starts_at)}</p>
          <a class="button link" href=${l} download><${y} name="calendar" />${o("Add to calendar")}</a>`:r`<p class="tournament-clock"><small>${o("Starts")}</small><b>${o("When the host says")}</b></p>`)}
  </div>`}var rt=({tournament:t,title:n})=>r`<section class="panel stack">
    <h2>${n}</h2>
    <${F} tournament=${t} own />
    <${z} tournament=${t} />
  </section>`;function Ct({variant:t}){let[n,e]=h(!1),s=G(t??"");return r`<button class="quiet" onClick=${()=>e(!0)}><${y} name="help" />${o("How to play")}</button>
    ${n&&s&&r`<${k} title=${o("How to play")} onClose=${()=>e(!1)}><${Co} lesson=${s.lesson} /><//>`}`}function Rt({at:t}){let n=Math.ceil(((t??0)-mo())/1e3);return O(()=>{n>0&&n<=yt&&W.count()},[n]),null}export{an as Screen};
