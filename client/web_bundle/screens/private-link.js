import{a as B,d as F}from"../chunks/DNZ7UENL.js";import{N as O,P as N,i as v,j as k,u as x,za as W}from"../chunks/TCJGUTMD.js";import{B as m,F as $,P as b,S as y,b as L,d as E,ma as _,w as R,x as U,y as c}from"../chunks/NVSUHFNV.js";import{d as a,e as f,k as d,t as o,u as S,v as A,w as h,z as T}from"../chunks/QJ4HO3LR.js";var I={code:"bad_token",message:o("The server did not answer. Open the link again in a moment.")};function w(t){return new Promise(r=>{let i=new WebSocket(R);i.onopen=()=>i.send(JSON.stringify({type:"hello",protocol:U,token:t})),i.onclose=()=>r({problem:I}),i.onmessage=e=>{let p=JSON.parse(e.data);r(p.type==="welcome"?{data:p.player}:{problem:A(p)}),i.close()}})}function P({to:t,token:r}){let{player:i,status:e}=d(c),[p,s]=a({}),[l,n]=a(!1);f(()=>{e==="online"&&K().then(s)},[e]);let{attempt:u,refusal:G}=k(),J=()=>u(()=>w(r)).then(D=>D&&C());async function C(){i?.id!==t.id&&await W.turnOff(),c.become(r),L.show(o("You are now playing as {name}.",{name:t.name})),$.correct("/")}let g=p.data&&(!p.data.length||i?.id===t.id);if(f(()=>{g&&C()},[g]),!p.data||g)return m`<${y} problem=${p.problem} />`;let j=S("This browser is {name}, with {belongings}. To come back to that player you will need its own passkey or private link.",{name:m`<bdi>${i?.name}</bdi>`,belongings:T(p.data)});return m`<${b} title=${o("Switch player")}>
    <div class="centre">
      <h1>${S("Play as {name}?",{name:m`<bdi>${t.name}</bdi>`})}</h1>
      <p>${j}</p>
      <div class="row">
        <button onClick=${()=>n(!0)}>${o("Show the old link")}</button>
        <button class="primary" onClick=${J}>${o("Switch player")}</button>
        <a class="button" href="/">${o("Cancel")}</a>
      </div>
      ${G}
    </div>
    ${l&&m`<${B} onClose=${()=>n(!1)} />`}
  <//>`}async function K(){let[t,r,i]=await Promise.all([_(`players/${c.player?.id}?limit=1`),v({type:"list_unfinished"},"unfinished"),v({type:"list_clubs"},"clubs")]),e=[t,r,i].find(({problem:u})=>u);if(e)return{problem:e.problem};let[p,s,l]=[t.data?.total,r.data?.games.length,i.data?.clubs.length];return{data:[p&&h(p,"{count} game","{count} games"),s&&h(s,"{count} unfinished game","{count} unfinished games"),l&&h(l,"{count} club","{count} clubs")].flatMap(u=>u||[])}}var Ct=({visit:t})=>m`<${M} key=${t} />`;function M(){let[t]=a(z);return t?m`<${Y} token=${t} />`:m`<${q} />`}function Y({token:t}){let[r,i]=a({});return f(()=>{w(t).then(i)},[]),r.data?m`<${P} to=${r.data} token=${t} />`:m`<${y} problem=${r.problem} />`}function q(){let{status:t}=d(c),[r,i]=a(void 0),{attempt:e,refusal:p}=k(),s=N();if(r)return m`<${P} to=${r.player} token=${r.token} />`;let l=n=>$.go(`/me#token=${encodeURIComponent(n.replace(/^.*#token=/,"").trim())}`);return m`<${b} title=${o("Get your player back")}>
    <div class="centre">
      <h1>${o("Get your player back")}</h1>
      ${O&&m`<button class="primary large" disabled=${t!=="online"}
        onClick=${()=>e(s).then(n=>n&&i(n))}>${o("Use a passkey")}</button>`}
      ${p}
      <p>
        ${O?o("Or paste your whole private link, with the part after the #."):o("Paste your whole private link, with the part after the #.")}${E}${o("A device that still has your player shows it in Settings.")}
      </p>
      <div class="narrow"><${x} label=${o("Private link")} action=${o("Open")} onSubmit=${l} /></div>
      <${F} />
    </div>
  <//>`}function z(){let t=new URLSearchParams(location.hash.slice(1)).get("token")?.trim()??"";return history.replaceState(null,"","/me"),t}export{Ct as Screen};
