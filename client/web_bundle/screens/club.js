import{a as tt}from"../chunks/VFZLCB2J.js";import"../chunks/HP6KQRNE.js";import{Q as z,ba as U,d as g,da as J,e as N,ea as K,fa as X,i as H,j as O,k as j,m as V,qa as Z,s as B,t as F,u as G,v as Q}from"../chunks/TCJGUTMD.js";import{A as R,B as i,F as A,M as P,N as I,P as Y,S as D,b as T,ha as E,i as M,ia as _,ja as L,ma as W,oa as q,y as d,z as h}from"../chunks/NVSUHFNV.js";import{d as b,e as k,g as S,k as x,t,w as C}from"../chunks/QJ4HO3LR.js";function ot({club:o,members:n}){let[r,a]=b(""),[e,p]=b(null),l=()=>a(""),s=o.owner===d.player?.id,c=j(`/invite/${o.invite}`),u={title:t("Leave this club?"),text:mt(s,n.length),action:t("Leave the club"),request:{type:"leave_club",id:o.id},done:t("You have left the club.")};return i`<div class="row">
    <button class="primary" onClick=${()=>a("invite")}>${t("Invite")}</button>
    ${s&&i`<button onClick=${()=>a("manage")}>${t("Manage")}</button>`}
    <button onClick=${()=>p(u)}>${t("Leave##a club")}</button>
    ${r==="invite"&&i`<${_} title=${t("Invite someone")} onClose=${l}>
      <p>${t("Whoever has this link can join.")}</p>
      <${Z} link=${c} label=${t("QR code of the invitation")} />
      <${V} class="primary" text=${c}>${t("Copy invitation")}<//>
    <//>`}
    ${r==="manage"&&s&&i`<${_} title=${t("Manage the club")} onClose=${l}>
      <${pt} club=${o} members=${n} confirm=${p} />
    <//>`}
    ${e&&i`<${L} title=${e.title} action=${e.action} onClose=${()=>p(null)}
      onConfirm=${()=>at(e).then(l)}>${e.text}<//>`}
  </div>`}function mt(o,n){return n===1?t("You are its last member, so it will be deleted."):o?t("Your results leave its tables with you. It goes to the member who has been in it longest."):t("Your results leave its tables with you.")}async function at({request:o,done:n}){let r=o.type==="leave_club"||o.type==="delete_club",{problem:a}=await H(o,r?"clubs":"club");T.show(a?.message??n),r&&!a&&A.go("/clubs")}function pt({club:{id:o,name:n,variant:r,owner:a,machines:e},members:p,confirm:l}){let{act:s,refusal:c}=O();async function u(m){await s({...m,type:"configure_club",id:o},"club")&&T.show(t("Club saved."))}let v={title:t("Replace the invitation?"),text:t("The old link will stop working. Members stay."),action:t("Replace it##an invitation"),request:{type:"configure_club",id:o,new_invite:!0},done:t("The invitation is replaced.")},$={title:t("Delete this club?"),text:t("It will be gone for all its members, who keep their own results. This cannot be undone."),action:t("Delete for good"),request:{type:"delete_club",id:o},done:t("The club is deleted.")},f=m=>({title:t("Remove {name}?",{name:m.name}),text:t("The present invitation will not let this player back in. Replace it too, if they might come back as a new guest."),action:t("Remove from the club"),request:{type:"remove_member",id:o,player:m.id},done:t("{name} is removed.",{name:m.name})}),w=m=>({title:t("Hand the club to {name}?",{name:m.name}),text:t("You stay in it, but only they will be able to manage it."),action:t("Hand it on"),request:{type:"configure_club",id:o,owner:m.id},done:t("{name} now owns the club.",{name:m.name})}),y=p.filter(m=>m.id!==a);return i`<${G} label=${t("Club’s name")} action=${t("Save")} key=${n} dir="auto" defaultValue=${n}
      onSubmit=${m=>u({name:m})} />
    <${B} label=${t("Game shown first")} value=${r} choices=${I()}
      onChange=${m=>u({variant:m})} />
    <${F} label=${t("Machines in the tables")} note=${t("They are labelled either way")} value=${e}
      onChange=${m=>u({machines:m})} />
    ${c}
    <div class="row">
      <button onClick=${()=>l(v)}>${t("Replace invitation")}</button>
      <button class="bad" onClick=${()=>l($)}>${t("Delete club")}</button>
    </div>
    <ul class="rows" aria-label=${t("Other members")}>
      ${y.map(m=>i`<li key=${m.id}>
            <div class="grow"><${g} player=${m} among=${p} /></div>
            <button class="link" onClick=${()=>l(w(m))}>${t("Make owner")}</button>
            <button class="link" onClick=${()=>l(f(m))}>${t("Remove##a person")}</button>
          </li>`)}
    </ul>`}function et({club:{members:o,owner:n}}){let r=o.filter(p=>p.played_today),a=o.filter(p=>!p.played_today),e=(p,l)=>l.length>0&&i`<h3>${p}</h3>
      <ul class="chips members" aria-label=${p}>
        ${l.map(s=>i`<li key=${s.id}>
              <${g} player=${s} among=${o} linked />
              ${s.id===n&&i`<small>${t("owner")}</small>`}
            </li>`)}
      </ul>`;return i`<section class="panel stack" aria-label=${t("Members")}>
    <div class="spread">
      <h2>${t("Today")}</h2>
      <p class="note">${t("{played} of {total} played",{played:r.length,total:o.length})}</p>
    </div>
    ${e(t("Played##those who have"),r)}${e(t("Yet to play"),a)}
  </section>`}var lt=15e3;function it({id:o,isMember:n}){let{data:r,problem:a}=q(`tournaments?club=${o}`,lt);return i`<section class="panel stack" aria-label=${t("Tournaments")}>
    <h2>${t("Tournaments")}</h2>
    ${r?.tournaments.length?i`<${tt} tournaments=${r.tournaments} />`:i`<p class="note">${a?.message??(r&&t("None yet."))}</p>`}
    ${n&&i`<a class="button" href="/new/tournament?club=${o}">${t("Hold a tournament")}</a>`}
  </section>`}var st=3e3,ct=["unknown_club","not_member","not_owner"];function rt(o,n){let[r,a]=b({}),[e,p]=b(null),[l,s]=b(0),c=S(0),u=()=>s($=>$+1);k(()=>{let $=!0;return W(`clubs/${encodeURIComponent(o)}${n&&`?variant=${n}`}`).then(f=>{let w=f.problem&&f.problem.code!=="unknown_club";$&&a(y=>w&&y.data?y:f)}),()=>{$=!1}},[n,l]),k(()=>()=>clearTimeout(c.current),[]);let v=r.data?.members.some($=>$.id===d.player?.id);return R(v?{type:"open_club",id:o}:null),h("club",$=>{p($),e&&u()}),h("online",()=>r.problem&&u()),h("error",({code:$})=>ct.includes($)&&u()),h("leaderboard",()=>{c.current||=setTimeout(()=>{c.current=0,v?d.send({type:"open_club",id:o}):u()},st)}),{club:r.data,problem:r.problem,invite:e}}var ut=[["daily",t("Days")],["weekly",t("Weeks")],["monthly",t("Months")]];function nt({club:o}){let[n,r]=b("daily"),a=o.winners.filter(e=>e.period===n);return i`<section class="panel stack" aria-label=${t("Past winners")}>
    <div class="spread">
      <h2>${t("Past winners")}</h2>
      <${Q} label=${t("Winners of each")} value=${n} onChange=${r}
        choices=${ut} />
    </div>
    ${a.length?i`<ul class="rows">
          ${a.map(({date:e,players:p,progress:l,ms:s})=>i`<li>
                <div class="grow">
                  <${N} players=${p} among=${o.members} />
                  <small>${U(n,e)}</small>
                </div>
                <div class="figure"><b>${l}</b><small>${M(s)}</small></div>
              </li>`)}
        </ul>`:i`<p class="note">${t("None yet.##winners")}</p>`}
  </section>`}var co=({id:o})=>i`<${$t} key=${o} id=${o} />`;function $t({id:o}){let{player:n}=x(d),[r,a]=b(""),{club:e,invite:p,problem:l}=rt(o,r);if(!e||l)return i`<${D} problem=${l} />`;let s=e.members.length,c=e.members.find(u=>u.id===n?.id);return i`<${Y} title=${e.name}>
    <div class="spread">
      <div>
        <h1><bdi>${e.name}</bdi></h1>
        <p class="note">
          ${c?C(s,"A club of {count} member","A club of {count} members"):C(s,"A club of {count} member. To join, ask one for the invitation.","A club of {count} members. To join, ask one for the invitation.")}
        </p>
      </div>
      ${c&&p&&i`<${ot} club=${p} members=${e.members} />`}
    </div>
    <${E} variant=${e.variant} onChange=${a} />
    ${c&&!c.played_today&&i`<a class="button gold large" href="/daily/${e.variant}">
        ${t("Play today’s {game}",{game:P(e.variant)})}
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
    ${c&&i`<${z} stake=${t("If this browser forgets you, you lose your place in this club.")} />`}
  <//>`}function bt({club:{id:o,variant:n}}){let[r,a]=b(J),{leaderboard:e}=K({variant:n,date:"today",club:o,...r,field:"all"});return e&&i`<${X} leaderboard=${e} date="today" page=${r} onTurn=${a} />`}export{co as Screen};
