import{a as W,d as B}from"../chunks/Y4ZHL4WO.js";import{F as v,G as k,H as P,J as N}from"../chunks/YTI55UFA.js";import{A as m,F as $,I as b,J as y,R as _,b as L,d as E,ia as x,v as R,w as U,x as c}from"../chunks/NQT2BFST.js";import{A as T,e as a,f,l as d,u as o,v as S,w as A,x as h}from"../chunks/WMXBIBPR.js";var D={code:"bad_token",message:o("The server did not answer. Open the link again in a moment.")};function w(t){return new Promise(r=>{let i=new WebSocket(R);i.onopen=()=>i.send(JSON.stringify({type:"hello",protocol:U,token:t})),i.onclose=()=>r({problem:D}),i.onmessage=p=>{let e=JSON.parse(p.data);r(e.type==="welcome"?{data:e.player}:{problem:A(e)}),i.close()}})}function O({to:t,token:r}){let{player:i,status:p}=d(c),[e,s]=a({}),[l,n]=a(!1);f(()=>{p==="online"&&I().then(s)},[p]);let{attempt:u,refusal:F}=k(),G=()=>u(()=>w(r)).then(j=>j&&C());function C(){c.become(r),L.show(o("You are now playing as {name}.",{name:t.name})),y.correct("/")}let g=e.data&&(!e.data.length||i?.id===t.id);if(f(()=>{g&&C()},[g]),!e.data||g)return m`<${b} problem=${e.problem} />`;let J=S("This browser is {name}, with {belongings}. To come back to that player you will need its own passkey or private link.",{name:m`<bdi>${i?.name}</bdi>`,belongings:T(e.data)});return m`<${$} title=${o("Switch player")}>
    <div class="centre">
      <h1>${S("Play as {name}?",{name:m`<bdi>${t.name}</bdi>`})}</h1>
      <p>${J}</p>
      <div class="row">
        <button onClick=${()=>n(!0)}>${o("Show the old link")}</button>
        <button class="primary" onClick=${G}>${o("Switch player")}</button>
        <a class="button" href="/">${o("Cancel")}</a>
      </div>
      ${F}
    </div>
    ${l&&m`<${W} onClose=${()=>n(!1)} />`}
  <//>`}async function I(){let[t,r,i]=await Promise.all([_(`players/${c.player?.id}?limit=1`),v({type:"list_unfinished"},"unfinished"),v({type:"list_clubs"},"clubs")]),p=[t,r,i].find(({problem:u})=>u);if(p)return{problem:p.problem};let[e,s,l]=[t.data?.total,r.data?.games.length,i.data?.clubs.length];return{data:[e&&h(e,"{count} game","{count} games"),s&&h(s,"{count} unfinished game","{count} unfinished games"),l&&h(l,"{count} club","{count} clubs")].flatMap(u=>u||[])}}var Pt=({visit:t})=>m`<${K} key=${t} />`;function K(){let[t]=a(q);return t?m`<${M} token=${t} />`:m`<${Y} />`}function M({token:t}){let[r,i]=a({});return f(()=>{w(t).then(i)},[]),r.data?m`<${O} to=${r.data} token=${t} />`:m`<${b} problem=${r.problem} />`}function Y(){let{status:t}=d(c),[r,i]=a(void 0),{attempt:p,refusal:e}=k(),s=N();if(r)return m`<${O} to=${r.player} token=${r.token} />`;let l=n=>y.go(`/me#token=${encodeURIComponent(n.replace(/^.*#token=/,"").trim())}`);return m`<${$} title=${o("Get your player back")}>
    <div class="centre">
      <h1>${o("Get your player back")}</h1>
      ${P&&m`<button class="primary large" disabled=${t!=="online"}
        onClick=${()=>p(s).then(n=>n&&i(n))}>${o("Use a passkey")}</button>`}
      ${e}
      <p>
        ${P?o("Or paste your whole private link, with the part after the #."):o("Paste your whole private link, with the part after the #.")}${E}${o("A device that still has your player shows it in Settings.")}
      </p>
      <div class="narrow"><${x} label=${o("Private link")} action=${o("Open")} onSubmit=${l} /></div>
      <${B} />
    </div>
  <//>`}function q(){let t=new URLSearchParams(location.hash.slice(1)).get("token")?.trim()??"";return history.replaceState(null,"","/me"),t}export{Pt as Screen};
