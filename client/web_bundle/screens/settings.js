import{b as j}from"../chunks/ZB6A2T7C.js";import{a as G,b as q,c as F}from"../chunks/Y4ZHL4WO.js";import{F as v,G as K,H as w,I as N,O as U,ga as Y,i as g,l as L,m as B}from"../chunks/YTI55UFA.js";import{A as r,F as E,J as O,R,b as a,ca as I,d as T,ea as _,fa as x,ga as b,m as d,x as n,y as D,z as P}from"../chunks/NQT2BFST.js";import{e as c,l as S,q as C,r as A,u as o}from"../chunks/WMXBIBPR.js";var J={first:i=>o("First played on {day}",i),link:i=>o("Came in by link on {day}",i),passkey:i=>o("Came in by passkey on {day}",i)},V=o("Passkeys do not work here: they need HTTPS, a host name and a recent browser. Save your private link instead.");function H(){let[i,e]=c(null);D("credentials",e);let[u,$]=c(!1);P({type:"list_credentials",follow:!0});let[s,y]=c(null),{attempt:f,refusal:h}=K(),k=N(`${n.player?.name} ${i?.passkeys.length}`);async function t(){await f(k)&&a.show(o("Passkey added. It brings your player back on any device."))}async function m({request:p}){let{problem:l}=await v(p,"credentials");l&&a.show(l.message)}return r`<section class="panel stack" aria-label=${o("Keep my player")}>
    <h2>${o("Keep my player")}</h2>
    <p class="note">
      ${o("There is no sign-up: this browser holds the key to your games and ratings, and browsers forget.")}${T}${w?o("A passkey, or your private link, brings you back on any device."):V}
    </p>
    <div class="row">
      ${w&&r`<button class="primary" onClick=${t}>${o("Add a passkey")}</button>`}
      ${q&&r`<button onClick=${()=>f(F)}>${o("Continue at localhost, where passkeys work")}</button>`}
      <button class=${w?"":"primary"} disabled=${!n.token}
        onClick=${()=>$(!0)}>${o("Show private link")}</button>
    </div>
    ${h}
    ${i&&r`<${z} list=${i} confirm=${y} />`}
    <p class="note">${o("Not you?")} <a href="/me">${o("Get your player back")}</a></p>
    ${u&&r`<${G} onClose=${()=>$(!1)} />`}
    ${s&&r`<${g} title=${s.title} action=${s.action} onClose=${()=>y(null)}
      onConfirm=${()=>m(s)}>${s.text}<//>`}
  </section>`}function z({list:{passkeys:i,devices:e,link_shown:u},confirm:$}){let s=i.length||u?o("You will need a passkey or your private link to come back here."):o("You have no passkey, and have not looked at your private link here. Without one, your player may be lost for good."),y=({id:t,name:m,current:p})=>({title:p?o("Sign out here?"):o("Sign out {name}?",{name:m}),text:p?s:o("It stops being you at once. If someone else has had it, replace your private link too."),action:o("Sign it out"),request:{type:"sign_out",id:t}}),f=({id:t})=>({title:o("Remove this passkey?"),text:o("It will no longer bring your player back. Devices that came in by it stay signed in."),action:o("Remove it"),request:{type:"remove_passkey",id:t}}),h=(t,m,p,l)=>r`<li key=${t.id}>
      <div class="grow">
        <b><bdi>${t.name}</bdi></b>
        <small>
          ${m}
          ${d(t.seen)!==d(t.since)&&` · ${o("used {day}",{day:d(t.seen)})}`}
        </small>
      </div>
      <button class="link" onClick=${()=>$(l)}>${p}</button>
    </li>`,k=(t,m)=>m.length>0&&r`<div><h3>${t}</h3><ul class="rows" aria-label=${t}>${m}</ul></div>`;return[k(o("Passkeys"),i.map(t=>h(t,o("Added on {day}",{day:d(t.since)}),o("Remove##a passkey"),f(t)))),k(o("Devices"),e.map(t=>{let m=d(t.since),p=J[t.by]?.({day:m})??o("Came in on {day}",{day:m}),l=t.current?`${o("This device")} · ${p}`:p;return h(t,l,o("Sign out"),y(t))}))]}var Q=[["auto",o("Auto##follow the device")],...Object.entries(A)];function W(i){C.set({language:i}),location.reload()}function Ro(){let{values:i}=S(C);return S(n),r`<${E} title=${o("Settings")}>
    <h1>${o("Settings")}</h1>
    <div class="columns">
      <div class="stack">
        <section class="panel stack"><h2>${o("Name")}</h2><${Y} /><${U} /></section>
        ${n.token&&r`<${H} /><${j} /><${M} />`}
      </div>
      <section class="panel stack">
        <h2>${o("Table")}</h2>
        <div class="picture">${["JC","QD","KH","7S"].map(e=>r`<div><${I} card=${e} /></div>`)}</div>
        <div>
          <${b} label=${o("Language")} choices=${Q} value=${i.language}
            onChange=${W} />
          <${B} />
          <${b} label=${o("Bot’s level")} choices=${_} ...${L("botLevel")} />
          <${b} label=${o("Solo deals")} choices=${x} ...${L("soloDifficulty")} />
        </div>
      </section>
    </div>
  <//>`}function M(){let[i,e]=c(!1);return r`<section class="panel stack">
    <h2>${o("Your data")}</h2>
    <div class="row">
      <button onClick=${Z}>${o("Export my data")}</button>
      <button class="bad" onClick=${()=>e(!0)}>${o("Delete my data")}</button>
    </div>
    ${i&&r`<${g} title=${o("Delete your data?")} action=${o("Delete for good")} onClose=${()=>e(!1)}
      onConfirm=${X}>
      ${o("Your name, history, ratings and places on the boards will be gone. This cannot be undone.")}
    <//>`}
  </section>`}async function X(){let{problem:i}=await v({type:"delete_me"},"deleted");if(i)return a.show(i.message);n.dropToken(),a.show(o("Your data is deleted.")),O.go("/")}async function Z(){let{data:i,problem:e}=await R("me",{headers:{Authorization:`Bearer ${n.token}`}});if(e)return a.show(e.message);let u=URL.createObjectURL(new Blob([JSON.stringify(i,null,2)],{type:"application/json"}));Object.assign(document.createElement("a"),{href:u,download:"samedeal-player.json"}).click()}export{Ro as Screen};
