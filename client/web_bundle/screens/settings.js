import{b as G}from"../chunks/SVMSNO5E.js";import{a as H,b as q,c as J}from"../chunks/BDV5MIYG.js";import{N as w,O as U,X as Y,i as u,j as x,oa as j,q as N,r as B,ra as F,s as $,x as A,y as K}from"../chunks/6UBVMLUQ.js";import{A as O,B as r,C as E,O as P,b as p,d as T,ea as I,ia as v,ja as R,la as _,m as d,y as s,z as D}from"../chunks/QLL3CW4Q.js";import{e as c,l as S,q as C,r as L,u as o}from"../chunks/WMXBIBPR.js";var z={first:t=>o("First played on {day}",t),link:t=>o("Came in by link on {day}",t),passkey:t=>o("Came in by passkey on {day}",t)},Q=o("Passkeys do not work here: they need HTTPS, a host name and a recent browser. Save your private link instead.");function V(){let[t,e]=c(null);D("credentials",e);let[y,f]=c(!1);O({type:"list_credentials",follow:!0});let[a,h]=c(null),{attempt:k,refusal:b}=x(),g=U(`${s.player?.name} ${t?.passkeys.length}`);async function i(){await k(g)&&p.show(o("Passkey added. It brings your player back on any device."))}async function m({request:n}){let{problem:l}=await u(n,"credentials");l&&p.show(l.message)}return r`<section class="panel stack" aria-label=${o("Keep my player")}>
    <h2>${o("Keep my player")}</h2>
    <p class="note">
      ${o("There is no sign-up: this browser holds the key to your games and ratings, and browsers forget.")}${T}${w?o("A passkey, or your private link, brings you back on any device."):Q}
    </p>
    <div class="row">
      ${w&&r`<button class="primary" onClick=${i}>${o("Add a passkey")}</button>`}
      ${q&&r`<button onClick=${()=>k(J)}>${o("Continue at localhost, where passkeys work")}</button>`}
      <button class=${w?"":"primary"} disabled=${!s.token}
        onClick=${()=>f(!0)}>${o("Show private link")}</button>
    </div>
    ${b}
    ${t&&r`<${M} list=${t} confirm=${h} />`}
    <p class="note">${o("Not you?")} <a href="/me">${o("Get your player back")}</a></p>
    ${y&&r`<${H} onClose=${()=>f(!1)} />`}
    ${a&&r`<${v} title=${a.title} action=${a.action} onClose=${()=>h(null)}
      onConfirm=${()=>m(a)}>${a.text}<//>`}
  </section>`}function M({list:{passkeys:t,devices:e,link_shown:y},confirm:f}){let a=t.length||y?o("You will need a passkey or your private link to come back here."):o("You have no passkey, and have not looked at your private link here. Without one, your player may be lost for good."),h=({id:i,name:m,current:n})=>({title:n?o("Sign out here?"):o("Sign out {name}?",{name:m}),text:n?a:o("It stops being you at once. If someone else has had it, replace your private link too."),action:o("Sign it out"),request:{type:"sign_out",id:i}}),k=({id:i})=>({title:o("Remove this passkey?"),text:o("It will no longer bring your player back. Devices that came in by it stay signed in."),action:o("Remove it"),request:{type:"remove_passkey",id:i}}),b=(i,m,n,l)=>r`<li key=${i.id}>
      <div class="grow">
        <b><bdi>${i.name}</bdi></b>
        <small>
          ${m}
          ${d(i.seen)!==d(i.since)&&` · ${o("used {day}",{day:d(i.seen)})}`}
        </small>
      </div>
      <button class="link" onClick=${()=>f(l)}>${n}</button>
    </li>`,g=(i,m)=>m.length>0&&r`<div><h3>${i}</h3><ul class="rows" aria-label=${i}>${m}</ul></div>`;return[g(o("Passkeys"),t.map(i=>b(i,o("Added on {day}",{day:d(i.since)}),o("Remove##a passkey"),k(i)))),g(o("Devices"),e.map(i=>{let m=d(i.since),n=z[i.by]?.({day:m})??o("Came in on {day}",{day:m}),l=i.current?`${o("This device")} · ${n}`:n;return b(i,l,o("Sign out"),h(i))}))]}var X=[["anyone",o("Anyone")],["friends",o("Only friends")]];function W(){let t=R();return t?r`<section class="panel stack">
    <h2>${o("Friends")}</h2>
    <${$} label=${o("Who may challenge you")} choices=${X} value=${t.challengers} onChange=${Z} />
  </section>`:null}async function Z(t){let{problem:e}=await u({type:"allow_challenges",challengers:t},"friends");e&&p.show(e.message)}var oo=[["auto",o("Auto##follow the device")],...Object.entries(L)];function to(t){C.set({language:t}),location.reload()}function Jo(){let{values:t}=S(C);return S(s),r`<${P} title=${o("Settings")}>
    <h1>${o("Settings")}</h1>
    <div class="columns">
      <div class="stack">
        <section class="panel stack"><h2>${o("Name")}</h2><${F} /><${Y} /></section>
        ${s.token&&r`<${j} /><${V} /><${W} /><${G} /><${io} />`}
      </div>
      <section class="panel stack">
        <h2>${o("Table")}</h2>
        <div class="picture">${["JC","QD","KH","7S"].map(e=>r`<div><${I} card=${e} /></div>`)}</div>
        <div>
          <${$} label=${o("Language")} choices=${oo} value=${t.language}
            onChange=${to} />
          <${K} />
          <${$} label=${o("Bot’s level")} choices=${N} ...${A("botLevel")} />
          <${$} label=${o("Solo deals")} choices=${B} ...${A("soloDifficulty")} />
        </div>
      </section>
    </div>
  <//>`}function io(){let[t,e]=c(!1);return r`<section class="panel stack">
    <h2>${o("Your data")}</h2>
    <div class="row">
      <button onClick=${eo}>${o("Export my data")}</button>
      <button class="bad" onClick=${()=>e(!0)}>${o("Delete my data")}</button>
    </div>
    ${t&&r`<${v} title=${o("Delete your data?")} action=${o("Delete for good")} onClose=${()=>e(!1)}
      onConfirm=${ro}>
      ${o("Your name, history, ratings and places on the boards will be gone. This cannot be undone.")}
    <//>`}
  </section>`}async function ro(){let{problem:t}=await u({type:"delete_me"},"deleted");if(t)return p.show(t.message);s.dropToken(),p.show(o("Your data is deleted.")),E.go("/")}async function eo(){let{data:t,problem:e}=await _("me",{headers:{Authorization:`Bearer ${s.token}`}});if(e)return p.show(e.message);let y=URL.createObjectURL(new Blob([JSON.stringify(t,null,2)],{type:"application/json"}));Object.assign(document.createElement("a"),{href:y,download:"samedeal-player.json"}).click()}export{Jo as Screen};
