import{b as U}from"../chunks/OIVKQXIC.js";import{a as j}from"../chunks/EHTHWNTQ.js";import{a as q,b as J,c as V}from"../chunks/DNZ7UENL.js";import{N as w,O as Y,X as F,i as u,j as x,oa as G,q as N,r as B,ra as H,s as $,x as A,y as K}from"../chunks/TCJGUTMD.js";import{A as P,B as r,F as E,P as I,b as n,d as T,fa as O,ja as v,ka as _,m as d,ma as R,y as s,z as D}from"../chunks/NVSUHFNV.js";import{d as c,k as S,p as C,q as L,t as o}from"../chunks/QJ4HO3LR.js";var Q={first:t=>o("First played on {day}",t),link:t=>o("Came in by link on {day}",t),passkey:t=>o("Came in by passkey on {day}",t)},M=o("Passkeys do not work here: they need HTTPS, a host name and a recent browser. Save your private link instead.");function W(){let[t,e]=c(null);D("credentials",e);let[y,f]=c(!1);P({type:"list_credentials",follow:!0});let[a,h]=c(null),{attempt:k,refusal:g}=x(),b=Y(`${s.player?.name} ${t?.passkeys.length}`);async function i(){await k(b)&&n.show(o("Passkey added. It brings your player back on any device."))}async function m({request:p}){let{problem:l}=await u(p,"credentials");l&&n.show(l.message)}return r`<section class="panel stack" aria-label=${o("Keep my player")}>
    <h2>${o("Keep my player")}</h2>
    <p class="note">
      ${o("There is no sign-up: this browser holds the key to your games and ratings, and browsers forget.")}${T}${w?o("A passkey, or your private link, brings you back on any device."):M}
    </p>
    <div class="row">
      ${w&&r`<button class="primary" onClick=${i}>${o("Add a passkey")}</button>`}
      ${J&&r`<button onClick=${()=>k(V)}>${o("Continue at localhost, where passkeys work")}</button>`}
      <button class=${w?"":"primary"} disabled=${!s.token}
        onClick=${()=>f(!0)}>${o("Show private link")}</button>
    </div>
    ${g}
    ${t&&r`<${X} list=${t} confirm=${h} />`}
    <p class="note">${o("Not you?")} <a href="/me">${o("Get your player back")}</a></p>
    ${y&&r`<${q} onClose=${()=>f(!1)} />`}
    ${a&&r`<${v} title=${a.title} action=${a.action} onClose=${()=>h(null)}
      onConfirm=${()=>m(a)}>${a.text}<//>`}
  </section>`}function X({list:{passkeys:t,devices:e,link_shown:y},confirm:f}){let a=t.length||y?o("You will need a passkey or your private link to come back here."):o("You have no passkey, and have not looked at your private link here. Without one, your player may be lost for good."),h=({id:i,name:m,current:p})=>({title:p?o("Sign out here?"):o("Sign out {name}?",{name:m}),text:p?a:o("It stops being you at once. If someone else has had it, replace your private link too."),action:o("Sign it out"),request:{type:"sign_out",id:i}}),k=({id:i})=>({title:o("Remove this passkey?"),text:o("It will no longer bring your player back. Devices that came in by it stay signed in."),action:o("Remove it"),request:{type:"remove_passkey",id:i}}),g=(i,m,p,l)=>r`<li key=${i.id}>
      <div class="grow">
        <b><bdi>${i.name}</bdi></b>
        <small>
          ${m}
          ${d(i.seen)!==d(i.since)&&` · ${o("used {day}",{day:d(i.seen)})}`}
        </small>
      </div>
      <button class="link" onClick=${()=>f(l)}>${p}</button>
    </li>`,b=(i,m)=>m.length>0&&r`<div><h3>${i}</h3><ul class="rows" aria-label=${i}>${m}</ul></div>`;return[b(o("Passkeys"),t.map(i=>g(i,o("Added on {day}",{day:d(i.since)}),o("Remove##a passkey"),k(i)))),b(o("Devices"),e.map(i=>{let m=d(i.since),p=Q[i.by]?.({day:m})??o("Came in on {day}",{day:m}),l=i.current?`${o("This device")} · ${p}`:p;return g(i,l,o("Sign out"),h(i))}))]}var Z=[["anyone",o("Anyone")],["friends",o("Only friends")]];function z(){let t=_();return t?r`<section class="panel stack">
    <h2>${o("Friends")}</h2>
    <${$} label=${o("Who may challenge you")} choices=${Z} value=${t.challengers} onChange=${oo} />
  </section>`:null}async function oo(t){let{problem:e}=await u({type:"allow_challenges",challengers:t},"friends");e&&n.show(e.message)}var to=[["auto",o("Auto##follow the device")],...Object.entries(L)];function io(t){C.set({language:t}),location.reload()}function Wo(){let{values:t}=S(C);return S(s),r`<${I} title=${o("Settings")}>
    <h1>${o("Settings")}</h1>
    <div class="columns">
      <div class="stack">
        <section class="panel stack"><h2>${o("Name")}</h2><${H} /><${F} /></section>
        ${s.token&&r`<${G} /><${W} /><${z} /><${U} /><${ro} />`}
      </div>
      <section class="panel stack">
        <h2>${o("Table")}</h2>
        <div class="picture">${["JC","QD","KH","7S"].map(e=>r`<div><${O} card=${e} /></div>`)}</div>
        <div>
          <${$} label=${o("Language")} choices=${to} value=${t.language}
            onChange=${io} />
          <${K} />
          <${$} label=${o("Bot’s level")} choices=${N} ...${A("botLevel")} />
          <${$} label=${o("Solo deals")} choices=${B} ...${A("soloDifficulty")} />
        </div>
      </section>
    </div>
  <//>`}function ro(){let[t,e]=c(!1);return r`<section class="panel stack">
    <h2>${o("Your data")}</h2>
    <div class="row">
      <button onClick=${mo}>${o("Export my data")}</button>
      <button class="bad" onClick=${()=>e(!0)}>${o("Delete my data")}</button>
    </div>
    ${t&&r`<${v} title=${o("Delete your data?")} action=${o("Delete for good")} onClose=${()=>e(!1)}
      onConfirm=${eo}>
      ${o("Your name, history, ratings and places on the boards will be gone. This cannot be undone.")}
    <//>`}
  </section>`}async function eo(){let{problem:t}=await u({type:"delete_me"},"deleted");if(t)return n.show(t.message);s.dropToken(),n.show(o("Your data is deleted.")),E.go("/")}async function mo(){let{data:t,problem:e}=await R("me",{headers:{Authorization:`Bearer ${s.token}`}});if(e)return n.show(e.message);let y=new Blob([JSON.stringify(t,null,2)],{type:"application/json"});j(y,"samedeal-player.json")}export{Wo as Screen};
