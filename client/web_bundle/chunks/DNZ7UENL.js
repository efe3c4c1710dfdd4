import{i as n,l as u,m as $,qa as y}from"./TCJGUTMD.js";import{B as t,b as k,ia as f,ja as h}from"./NVSUHFNV.js";import{d as s,e as m,t as o}from"./QJ4HO3LR.js";var d=(e,a)=>Object.assign(new URL(a,location.href),{hostname:e}).href,L=location.hostname==="127.0.0.1";async function R(){let e=await n({type:"show_link"},"private_link");return e.data&&location.assign(d("localhost",`/me#token=${e.data.token}`)),e}var _=()=>location.hostname==="localhost"&&t`<p><a href=${d("127.0.0.1","/settings")}>${o("Played at 127.0.0.1? Fetch your player from there.")}</a></p>`;function B({onClose:e}){let[a,p]=s({}),[v,c]=s(!1);m(()=>{n({type:"show_link"},"private_link").then(({data:r,problem:l})=>{p({token:r?.token,refusal:l?.message})})},[]);async function w(){let{data:r,problem:l}=await n({type:"replace_link"},"private_link");p({token:r?.token,refusal:l?.message}),r&&k.show(o("The old link no longer works. Save this one."))}let i=a.token&&u(a.token);return t`<${f} title=${o("Your private link")} onClose=${e}>
      <p>${o("Whoever has this link can play as you. Save it somewhere safe, and keep it to yourself.")}</p>
      ${i?t`<${y} link=${i} label=${o("QR code of your private link")} />
            <${$} class="primary" text=${i}>${o("Copy private link")}<//>`:a.refusal&&t`<p class="bad" role="alert">${a.refusal}</p>`}
      <button onClick=${()=>c(!0)}>${o("Replace a leaked link")}</button>
    <//>
    ${v&&t`<${h} title=${o("Replace your private link?")} action=${o("Replace it")} onConfirm=${w}
      onClose=${()=>c(!1)}>
      ${o("Every link that you have saved will stop working, and other devices that came in by one will be signed out. Afterwards, remove any passkey or device that you do not know.")}
    <//>`}`}export{B as a,L as b,R as c,_ as d};
