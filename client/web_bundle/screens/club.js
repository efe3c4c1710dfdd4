import{a as tt}from"../chunks/OPZ2HQO7.js";import"../chunks/ZA4DK234.js";import{F,G,K as Q,U as z,W as U,X as J,Y as K,d as O,f as j,fa as X,h as _,i as V,r as g,s as B}from"../chunks/YTI55UFA.js";import{A as i,F as A,I as P,J as I,N,O as Y,R as D,S as E,b as T,ga as L,ha as W,i as M,ia as q,ja as H,va as Z,x as d,y as h,z as R}from"../chunks/NQT2BFST.js";import{e as b,f as k,h as S,l as x,u as t,x as C}from"../chunks/WMXBIBPR.js";function ot({club:o,members:n}){let[r,a]=b(""),[e,l]=b(null),s=()=>a(""),p=o.owner===d.player?.id,c=O(`/invite/${o.invite}`),u={title:t("Leave this club?"),text:mt(p,n.length),action:t("Leave the club"),request:{type:"leave_club",id:o.id},done:t("You have left the club.")};return i`<div class="row">
    <button class="primary" onClick=${()=>a("invite")}>${t("Invite")}</button>
    ${p&&i`<button onClick=${()=>a("manage")}>${t("Manage")}</button>`}
    <button onClick=${()=>l(u)}>${t("Leave##a club")}</button>
    ${r==="invite"&&i`<${_} title=${t("Invite someone")} onClose=${s}>
      <p>${t("Whoever has this link can join.")}</p>
      <${X} link=${c} label=${t("QR code of the invitation")} />
      <${j} class="primary" text=${c}>${t("Copy invitation")}<//>
    <//>`}
    ${r==="manage"&&p&&i`<${_} title=${t("Manage the club")} onClose=${s}>
      <${lt} club=${o} members=${n} confirm=${l} />
    <//>`}
    ${e&&i`<${V} title=${e.title} action=${e.action} onClose=${()=>l(null)}
      onConfirm=${()=>at(e).then(s)}>${e.text}<//>`}
  </div>`}function mt(o,n){return n===1?t("You are its last member, so it will be deleted."):o?t("Your results leave its tables with you. It goes to the member who has been in it longest."):t("Your results leave its tables with you.")}async function at({request:o,done:n}){let r=o.type==="leave_club"||o.type==="delete_club",{problem:a}=await F(o,r?"clubs":"club");T.show(a?.message??n),r&&!a&&I.go("/clubs")}function lt({club:{id:o,name:n,variant:r,owner:a,machines:e},members:l,confirm:s}){let{act:p,refusal:c}=G();async function u(m){await p({...m,type:"configure_club",id:o},"club")&&T.show(t("Club saved."))}let v={title:t("Replace the invitation?"),text:t("The old link will stop working. Members stay."),action:t("Replace it##an invitation"),request:{type:"configure_club",id:o,new_invite:!0},done:t("The invitation is replaced.")},$={title:t("Delete this club?"),text:t("It will be gone for all its members, who keep their own results. This cannot be undone."),action:t("Delete for good"),request:{type:"delete_club",id:o},done:t("The club is deleted.")},f=m=>({title:t("Remove {name}?",{name:m.name}),text:t("The present invitation will not let this player back in. Replace it too, if they might come back as a new guest."),action:t("Remove from the club"),request:{type:"remove_member",id:o,player:m.id},done:t("{name} is removed.",{name:m.name})}),w=m=>({title:t("Hand the club to {name}?",{name:m.name}),text:t("You stay in it, but only they will be able to manage it."),action:t("Hand it on"),request:{type:"configure_club",id:o,owner:m.id},done:t("{name} now owns the club.",{name:m.name})}),y=l.filter(m=>m.id!==a);return i`<${q} label=${t("Club’s name")} action=${t("Save")} key=${n} dir="auto" defaultValue=${n}
      onSubmit=${m=>u({name:m})} />
    <${L} label=${t("Game shown first")} value=${r} choices=${Y()}
      onChange=${m=>u({variant:m})} />
    <${W} label=${t("Machines in the tables")} note=${t("They are labelled either way")} value=${e}
      onChange=${m=>u({machines:m})} />
    ${c}
    <div class="row">
      <button onClick=${()=>s(v)}>${t("Replace invitation")}</button>
      <button class="bad" onClick=${()=>s($)}>${t("Delete club")}</button>
    </div>
    <ul class="rows" aria-label=${t("Other members")}>
      ${y.map(m=>i`<li key=${m.id}>
            <div class="grow"><${g} player=${m} among=${l} /></div>
            <button class="link" onClick=${()=>s(w(m))}>${t("Make owner")}</button>
            <button class="link" onClick=${()=>s(f(m))}>${t("Remove##a person")}</button>
          </li>`)}
    </ul>`}function et({club:{members:o,owner:n}}){let r=o.filter(l=>l.played_today),a=o.filter(l=>!l.played_today),e=(l,s)=>s.length>0&&i`<h3>${l}</h3>
      <ul class="chips members" aria-label=${l}>
        ${s.map(p=>i`<li key=${p.id}>
              <${g} player=${p} among=${o} linked />
              ${p.id===n&&i`<small>${t("owner")}</small>`}
            </li>`)}
      </ul>`;return i`<section class="panel stack" aria-label=${t("Members")}>
    <div class="spread">
      <h2>${t("Today")}</h2>
      <p class="note">${t("{played} of {total} played",{played:r.length,total:o.length})}</p>
    </div>
    ${e(t("Played##those who have"),r)}${e(t("Yet to play"),a)}
  </section>`}var st=15e3;function it({id:o,isMember:n}){let{data:r,problem:a}=E(`tournaments?club=${o}`,st);return i`<section class="panel stack" aria-label=${t("Tournaments")}>
    <h2>${t("Tournaments")}</h2>
    ${r?.tournaments.length?i`<${tt} tournaments=${r.tournaments} />`:i`<p class="note">${a?.message??(r&&t("None yet."))}</p>`}
    ${n&&i`<a class="button" href="/new/tournament?club=${o}">${t("Hold a tournament")}</a>`}
  </section>`}var pt=3e3,ct=["unknown_club","not_member","not_owner"];function rt(o,n){let[r,a]=b({}),[e,l]=b(null),[s,p]=b(0),c=S(0),u=()=>p($=>$+1);k(()=>{let $=!0;return D(`clubs/${encodeURIComponent(o)}${n&&`?variant=${n}`}`).then(f=>{let w=f.problem&&f.problem.code!=="unknown_club";$&&a(y=>w&&y.data?y:f)}),()=>{$=!1}},[n,s]),k(()=>()=>clearTimeout(c.current),[]);let v=r.data?.members.some($=>$.id===d.player?.id);return R(v?{type:"open_club",id:o}:null),h("club",$=>{l($),e&&u()}),h("online",()=>r.problem&&u()),h("error",({code:$})=>ct.includes($)&&u()),h("leaderboard",()=>{c.current||=setTimeout(()=>{c.current=0,v?d.send({type:"open_club",id:o}):u()},pt)}),{club:r.data,problem:r.problem,invite:e}}var ut=[["daily",t("Days")],["weekly",t("Weeks")],["monthly",t("Months")]];function nt({club:o}){let[n,r]=b("daily"),a=o.winners.filter(e=>e.period===n);return i`<section class="panel stack" aria-label=${t("Past winners")}>
    <div class="spread">
      <h2>${t("Past winners")}</h2>
      <${H} label=${t("Winners of each")} value=${n} onChange=${r}
        choices=${ut} />
    </div>
    ${a.length?i`<ul class="rows">
          ${a.map(({date:e,players:l,progress:s,ms:p})=>i`<li>
                <div class="grow">
                  <${B} players=${l} among=${o.members} />
                  <small>${z(n,e)}</small>
                </div>
                <div class="figure"><b>${s}</b><small>${M(p)}</small></div>
              </li>`)}
        </ul>`:i`<p class="note">${t("None yet.##winners")}</p>`}
  </section>`}var co=({id:o})=>i`<${$t} key=${o} id=${o} />`;function $t({id:o}){let{player:n}=x(d),[r,a]=b(""),{club:e,invite:l,problem:s}=rt(o,r);if(!e||s)return i`<${P} problem=${s} />`;let p=e.members.length,c=e.members.find(u=>u.id===n?.id);return i`<${A} title=${e.name}>
    <div class="spread">
      <div>
        <h1><bdi>${e.name}</bdi></h1>
        <p class="note">
          ${c?C(p,"A club of {count} member","A club of {count} members"):C(p,"A club of {count} member. To join, ask one for the invitation.","A club of {count} members. To join, ask one for the invitation.")}
        </p>
      </div>
      ${c&&l&&i`<${ot} club=${l} members=${e.members} />`}
    </div>
    <${Z} variant=${e.variant} onChange=${a} />
    ${c&&!c.played_today&&i`<a class="button gold large" href="/daily/${e.variant}">
        ${t("Play today’s {game}",{game:N(e.variant)})}
      </a>`}
    <div class="columns">
      <div class="stack">
        <${bt} key=${e.variant} club=${e} />
        <${nt} club=${e} />
      </div>
      <div class="stack">
        <${et} club=${e} />
        <${it} id=${e.id} isMember=${!!c} />
      </div>
    </div>
    ${c&&i`<${Q} stake=${t("If this browser forgets you, you lose your place in this club.")} />`}
  <//>`}function bt({club:{id:o,variant:n}}){let[r,a]=b(U),{leaderboard:e}=J({variant:n,date:"today",club:o,...r,field:"all"});return e&&i`<${K} leaderboard=${e} date="today" page=${r} onTurn=${a} />`}export{co as Screen};
