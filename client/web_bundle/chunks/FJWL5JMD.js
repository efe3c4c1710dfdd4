import{a as B}from"./2LDUHW4Y.js";import{A as n,C as x,E as A,L as p,c as M,t as d,u as w,x as $}from"./NQT2BFST.js";import{d as E,e as v,f as T,g as _,n as k,p as S,u as r,v as u}from"./WMXBIBPR.js";var N=3e4,Y=6e4,g=document.body.appendChild(document.createElement("div"));function h(e){let o=e.filter(({starts:t})=>t);E(o.map(t=>n`<${D} key=${t.code} ...${t} />`),g)}function D({code:e,name:o,starts:t=0}){let i=t-w(1e3),[a,c]=v(!1),l=location.pathname.toUpperCase().includes(e),m=!a&&!l&&i<N&&i>-Y;if(T(()=>{m&&x(r("Your tournament is starting!"))},[m]),!m)return null;let s={name:n`<bdi>${p(o)}</bdi>`,time:n`<${B} until=${t} label=${r("Time to the tournament")} />`};return n`<div class="notices">
    <p style=${{pointerEvents:"auto"}}>
      <span>${i>0?u("{name} starts in {time}",s):u("{name} has begun",s)}</span>
      <a class="button gold" href="/t/${e}">${r("Play")}</a>
      <${A} icon="close" label=${r("Dismiss")} onClick=${()=>c(!0)} />
    </p>
  </div>`}var F=5,P=M/4;function f(){let e=k("tournaments",[]),o=$.player?.id;return Array.isArray(e)?e.filter(t=>t?.until>d()&&t.player===o):[]}h(f());function nt(e,o,t){let i=$.player?.id,{name:a,phase:c,you:l,host:m,next_at:s}=o??{},y=!t&&c!=="finished"&&!!(l||m&&m.id===i),b=l&&c==="waiting"&&s||void 0;_(()=>{if(!o&&!t)return;let O={code:e,name:a,player:i,starts:b,until:(s??d())+P},R=f().filter(C=>C.code!==e);S("tournaments",[...y?[O]:[],...R].slice(0,F)),h(f())},[a,y,t,b,s])}var it=({except:e})=>f().filter(({code:o})=>o!==e).map(({code:o,name:t})=>n`<a class="unfinished" key=${o} href="/t/${o}">
          <span>${r("Your tournament")} · <bdi>${p(t)}</bdi></span><b>${r("Go back to it")}</b>
        </a>`);export{nt as a,it as b};
