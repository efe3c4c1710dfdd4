import{$ as I,A as at,B as l,C as V,D as mo,F as uo,G as wt,H as N,I as et,K as Yt,L as M,N as po,O as vt,W as fo,X as ho,Y as Wt,a as no,aa as Gt,b as w,ba as Et,c as Z,ca as $o,d as D,da as go,e as so,ea as Kt,f as Ht,fa as yo,g as ro,ga as jt,h as F,ha as B,i as U,ia as ct,k as yt,ka as bo,l as io,la as wo,m as bt,ma as _t,n as ao,na as qt,o as Te,oa as vo,p as Ut,pa as ko,q as lo,qa as xo,r as co,s as Ee,t as zt,u as P,v as tt,va as Co,wa as Vt,y as f,z as _}from"./QLL3CW4Q.js";import{A as oo,e as g,f as R,g as S,h as A,i as Dt,k as Ft,l as G,n as Q,p as q,q as x,s as $t,u as r,v as k,x as E,y as Tt,z as gt}from"./WMXBIBPR.js";var Cs={code:"unreachable",message:r("Not connected. Try again in a moment.")},Ss={code:"unreachable",message:r("The connection dropped. Try again in a moment.")};async function L(e,t){if(!f.isOpen)return{problem:Cs};let o,n=f.on(t,i=>o=i),s=await f.call(e);return n(),s?s.type==="error"?{problem:s}:{data:o}:{problem:Ss}}function So(){let e=A(!1),[t,o]=g("");async function n(i){if(e.current)return;e.current=!0;let{data:a,problem:c}=await i();return e.current=!1,o(c?.message??""),a}return{act:(i,a)=>n(()=>L(i,a)),attempt:n,refusal:t&&l`<p class="bad" role="alert">${t}</p>`}}var z=e=>location.origin+e,Mi=e=>z(`/me#token=${encodeURIComponent(e)}`);async function _e(e,t){try{await navigator.clipboard.writeText(e)}catch{if(!As(e))return void prompt(r("Copy this:"),e)}w.show(t)}function As(e){let t=document.activeElement,o=Object.assign(document.createElement("textarea"),{value:e,readOnly:!0});o.className="unseen",(t?.closest("dialog")??document.body).append(o),o.select();let n=document.execCommand("copy");return o.remove(),t?.focus(),n}var X=({text:e,done:t=r("Link copied."),children:o,...n})=>l`<button onClick=${()=>_e(e,t)} ...${n}><${N} name="link" />${o}</button>`,Ao=({code:e,id:t})=>l`<${X} text=${z(`/ghost/${e}/${t}`)}
    done=${r("Link copied. Whoever opens it races this run.")}>${r("Challenge a friend")}<//>`;var Ts=[["← → ↑ ↓",r("Move between cards")],[r("Enter##the key"),r("Play the card")],["U",r("Undo")],["R",r("Redo")],["H",r("Hint")],["F2",r("New deal")],["? F1",r("How to play")]];function kt({lesson:{steps:e,tips:t,keys:o}}){return l`<div class="guide">
    <ol class="steps">
      ${e.map(([n,s,i])=>l`<li><${yo} piles=${n} /><h3>${s}</h3><p>${i}</p></li>`)}
    </ol>
    <div>
      <h3>${r("Tips")}</h3>
      <ul>${t.map(n=>l`<li>${n}</li>`)}</ul>
    </div>
    <div>
      <h3>${r("Keys")}</h3>
      <dl class="keys">
        ${[...o,...Ts].map(([n,s])=>l`<dt>${n.split(" ").map(i=>l`<kbd>${i}</kbd>`)}</dt><dd>${s}</dd>`)}
      </dl>
    </div>
  </div>`}var Xt=()=>l`<div class="panel">
    <p><b>${r("Reload the page to see these cards.")}</b></p>
    <button class="primary" onClick=${()=>location.reload()}>${r("Reload")}</button>
  </div>`;var To=[["beginner",r("Beginner")],["regular",r("Regular##a bot’s level")],["expert",r("Expert")]],Eo=[["any",r("Any##difficulty")],["easy",r("Easy")],["medium",r("Medium")],["hard",r("Hard")]];function Y({label:e,bare:t,value:o,choices:n,onChange:s}){let a=l`<select aria-label=${e} value=${o} onChange=${c=>s(c.currentTarget.value)}>
    ${n.map(([c,m])=>l`<option value=${c}>${m}</option>`)}
  </select>`;return t?a:l`<label class="field"><span>${e}</span>${a}</label>`}function H({label:e,note:t,value:o,onChange:n}){return l`<label class="field">
    <span>${e}${t&&l`<small>${t}</small>`}</span>
    <input type="checkbox" role="switch" checked=${o} onChange=${()=>n(!o)} />
  </label>`}function xt({label:e,action:t,onSubmit:o,optional:n,...s}){function i(a){a.preventDefault(),o(String(new FormData(a.currentTarget).get("text")))}return l`<form class="text-form" onSubmit=${i}>
    <input name="text" aria-label=${e} placeholder=${e} required=${!n}
      autocomplete="off" spellcheck=${!1} ...${s} />
    <button>${t}</button>
  </form>`}var Jt=({label:e,value:t,choices:o,onChange:n})=>l`<div class="tabs" role="group" aria-label=${e}>
    ${o.map(([s,i])=>l`<button type="button" aria-pressed=${s===t} onClick=${()=>n(s)}>${i}</button>`)}
  </div>`;function _o({page:{total:e,offset:t},size:o,onTurn:n}){let s=Math.max(0,Math.ceil(e/o)-1)*o;if(R(()=>{t>s&&n(s)},[t,s]),e<=o)return null;let i=Math.min(e,t+o);return l`<div class="pager" data-repeats>
    <${et} icon="previous" label=${r("Previous page")} disabled=${!t}
      onClick=${()=>n(Math.max(0,t-o))} />
    <span>${r("{from}–{to} of {total}",{from:t+1,to:i,total:gt(e)})}</span>
    <${et} icon="next" label=${r("Next page")} disabled=${t+o>=e}
      onClick=${()=>n(t+o)} />
  </div>`}var Es=[["auto",r("Auto##follow the device")],["light",r("Light")],["dark",r("Dark")]],mt=e=>({value:x.values[e],onChange:t=>x.set({[e]:t})});function No(){return G(x),l`<${Y} label=${r("Theme")} choices=${Es} ...${mt("theme")} />
    <${H} label=${r("A click picks a card up")} note=${r("Then click its place, or double-click to play it")} ...${mt("clickSelects")} />
    <${H} label=${r("Safe cards go up by themselves")} note=${r("Only in solo games")} ...${mt("autoCollect")} />
    <${H} label=${r("Four-colour deck")} note=${r("Green clubs, orange diamonds")} ...${mt("fourColour")} />
    <${H} label=${r("Left-handed table")} note=${r("The stock and the cells change sides")} ...${mt("leftHanded")} />
    <${H} label=${r("Sounds")} ...${mt("sound")} />
    <${H} label=${r("Reduce motion")} note=${r("Always on if your device asks for it")} ...${mt("reducedMotion")} />`}var Ct=e=>!e.altKey&&!(e.target instanceof Element&&e.target.closest("input, select, dialog"));function Qt({key:e,code:t}){return/^[?؟]$/.test(e)?"?":(/^[a-z0-9]$/i.test(e)?e:/^(?:Key|Digit)(.)$/.exec(t)?.[1])?.toLowerCase()??e}var te=1e3,_s=["buried","covered","fanned","shaded"],Mo=200,Ns=1600,Rs=20,Os=[(e,t)=>e.id===t.id&&e.card===t.card,(e,t)=>e.id===t.id&&[e.card,t.card].includes(Wt),(e,t)=>I(t.card)&&e.card===t.card,(e,t)=>e.id===t.id,(e,t)=>!!(e.card&&t.card)&&[e.card,t.card].includes(Wt)],Ro=new WeakMap,Oo=new WeakMap,Zt=class{all=new Map;constructor(t){this.felt=t}pieceAt(t){let o=t instanceof Element?t.closest("[data-id]"):null;return this.all.get(o?.getAttribute("data-id")??"")?.piece}draw({pieces:t,exit:o}){let n=new Set(this.all.values()),s=new Map;for(let u of Os)for(let d of t.filter(h=>!s.has(h))){let h=[...n].find(p=>u(p.piece,d));h&&n.delete(h)&&s.set(d,h)}for(let u of n)Ps(u,o);let i=t.filter(u=>u.home&&s.has(u)&&!s.get(u)?.piece.home).sort((u,d)=>u.z-d.z),a=Math.min(60,Ns/i.length),c=t.filter(u=>u.place!=="s"&&s.get(u)?.piece.place==="s"),m=u=>Math.max(0,u.home?i.indexOf(u)*a:c.indexOf(u)*Rs);this.all=new Map;for(let u of t){let d=s.get(u),h=d?.element??this.felt.appendChild(document.createElement("div"));d&&d.piece.id!==u.id&&Ls(h,d.piece,u,m(u)),Ms(h,u),this.all.set(u.id,{piece:u,element:h})}}deal(){if(x.calm)return;let t=[...this.all.values()].filter(({piece:n})=>n.card),o={translate:`${this.felt.clientWidth/2}px -150px`,offset:0};t.forEach(({element:n},s)=>{let i=s/t.length*260;n.animate([o],{duration:240,delay:i,easing:"ease-out",fill:"backwards"})})}shake(t){let o={transform:[0,-3,3,-2,0].map(n=>`translateX(${n}px)`)};x.calm||this.all.get(t.id)?.element.animate(o,220)}};function ut(e,t){for(let[o,n]of Object.entries(t))n===void 0||n===!1?e.removeAttribute(o):e.getAttribute(o)!==String(n)&&e.setAttribute(o,String(n))}function ee(e,{x:t,y:o,w:n,h:s,z:i}){let a=[t,o,n,s,i].join();Ro.get(e)!==a&&(Ro.set(e,a),e.style.translate=`${t.toFixed(1)}px ${o.toFixed(1)}px`,Object.assign(e.style,{width:`${n}px`,height:`${s}px`,zIndex:i}),e.style.setProperty("--w",`${n}px`))}function Ms(e,t){let o=Oo.get(e),{face:n,sign:s=""}=t,i=t.seen&&o?.id===t.id?o.card:t.card;if(Oo.set(e,{...t,card:i,sign:s}),!o||o.card!==i||o.face!==n||o.sign!==s){let a=o?.card===Wt&&I(i)?" turning":"",c=I(i)?`suit-${i[1]}${a}`:"back";e.className=i?`card ${c}`:"spot",e.innerHTML=I(i)?$o(i,n):go(s)}for(let a of _s)e.classList.toggle(a,!!t[a]);e.classList.toggle("movable",!!t.from),ut(e,{"data-id":t.id,"data-count":t.count,"data-caption":t.caption}),e.classList.contains("carried")||ee(e,t)}function Ls(e,t,o,n){if(e.classList.remove("carried"),x.calm)return;e.style.transitionDelay=`${n}ms`;let s=n+Mo,i=n/s,[a,c]=[{zIndex:t.z,pointerEvents:"none"},{zIndex:te+o.z,pointerEvents:"none"}],m=[a,{...a,offset:i},{...c,offset:i},c];e.animate(m,s).onfinish=()=>e.style.transitionDelay=""}function Ps({element:e,piece:t},o){ut(e,{"data-id":!1,"data-mark":!1,"aria-label":!1}),o&&(e.classList.remove("carried"),e.classList.add("leaving"),ee(e,{...t,...o,z:te+t.z})),e.ariaHidden="true",e.inert=!0,setTimeout(()=>e.remove(),x.calm?0:2*Mo)}var oe=class{piece;constructor(t,o){this.table=t,addEventListener("keydown",n=>this.#e(n),{signal:o}),t.felt.addEventListener("focusin",n=>{this.#n(t.sprites.pieceAt(n.target))})}get#t(){return this.table.layout.pieces.filter(t=>t.label)}settle(t){let o=this.piece,n=this.#t.find(c=>c.place&&c.place===o?.place),s=this.#t.filter(c=>c.pile!==void 0),a=this.#t.find(c=>c.id===o?.id)??n??(o?Lo(s,o):s[0]);this.#n(a),t&&a&&this.#s(a)?.focus({preventScroll:!0})}#e(t){let{table:o,piece:n}=this;if(!o.playable||!n||!Ct(t)||t.ctrlKey||t.metaKey)return;let s=o.felt.contains(document.activeElement),i=Qt(t),a=i.toUpperCase().replace(/^[01]$/,"T"),c=o.scene.family.sendKeys?.[i];if(t.key.startsWith("Arrow"))this.#c(s?this.#o(n,t.key):n);else{if(t.repeat)return void(s&&t.key===" "&&t.preventDefault());if(fo.includes(a)&&a.length===1)this.#r(a,s);else if(i==="w")this.#c(this.#t.find(({place:m})=>m==="w"));else if(s&&c)o.send(n,c);else if(t.key==="Escape")o.select(null);else if(s&&t.key==="Enter")o.tap(n);else if(s&&t.key===" ")o.pick(n);else return}t.preventDefault()}#o(t,o){let n=o==="ArrowRight"||o==="ArrowDown"?1:-1,s=m=>m.row??1,i=m=>this.#t.filter(u=>s(u)===s(t)+m),a=i(0);if(o==="ArrowUp"||o==="ArrowDown"){let m=d=>(d.y-t.y)*n>0,u=a.filter(d=>d.x===t.x&&m(d));return Lo(u.length?u:i(n),t)}let c=a.filter(m=>!a.some(u=>u.x===m.x&&u.y>m.y));return c.sort((m,u)=>(m.x-u.x)*n),c.find(m=>(m.x-t.x)*n>0)??c[0]}#r(t,o){let{family:n,hand:s}=this.table.scene,i=this.#t.filter(c=>c.card?.[0]===t&&c.from&&!c.home);if(i.sort((c,m)=>Number(c.pinned??0)-Number(m.pinned??0)),n.playsByRank&&i.length===1&&s?.legal.includes(i[0].id))return this.table.tap(i[0]);let a=o?i.findIndex(c=>c.id===this.piece?.id):-1;this.#c(i[(a+1)%i.length])}#c(t){t&&this.#s(t)?.focus()}#n(t){this.piece=t??this.piece;for(let{piece:o,element:n}of this.table.sprites.all.values()){let s=o.id===this.piece?.id?0:-1;ut(n,{tabindex:this.table.playable&&o.label&&s})}}#s(t){return this.table.sprites.all.get(t.id)?.element}};function Lo(e,t){let o=({x:n,y:s})=>50*Math.abs(n-t.x)+Math.abs(s-t.y);return[...e].sort((n,s)=>o(n)-o(s))[0]}function ot(e){let[t,o="waste"]=e.split("-");return{from:t,to:o}}var la=e=>e.slice(1).split(".").map(Number);var Ne={mouse:.3,finger:.45,leastPx:18};function ne(e,t){let{from:o,to:n}=ot(t);return e.from?.includes(o)?n:e.pairs&&e.to===n?o:""}var St=(e,t)=>t.filter(o=>ne(e,o)),At=(e,t,o)=>t.takes&&t.takes!==e.card?void 0:St(e,o).find(n=>ne(e,n)===t.to);function Po(e,t,{pieces:o},n){let s=t.pinned&&o.findLast(({pile:i})=>i===t.pile);return St(e,n).find(i=>ne(e,i)===(s||t).to)}function Io(e,t,o,{zones:n,pieces:s},i){let[a,c]=[e.x+t.x+e.w/2,e.y+t.y+e.h/2],m=p=>Math.hypot(Math.max(p.x-a,0,a-p.x-p.w),Math.max(p.y-c,0,c-p.y-p.h)),u=St(e,i).flatMap(p=>{let b=ne(e,p);return b in n?[{move:p,miss:m(n[b])}]:s.filter(({to:y})=>y===b).map(y=>({move:p,target:y,miss:m(y)}))}),[d]=u.sort((p,b)=>p.miss-b.miss),h=o==="mouse"?Ne.mouse*e.w:Math.max(Ne.finger*e.w,Ne.leastPx);return d?.miss<Math.min(h,m(e))?d:void 0}function Bo(e,t,o,n){return e===t?"held":At(t,e,o)?"target":!I(e.card)||!e.builds||!t.builds?"":Et(n,e.card,t.card)?"fits":t.card&&Et(n,t.card,e.card)?"host":""}var Is={C:"♣",D:"♦",H:"♥",S:"♠"},se=class{constructor(t){this.table=t,this.row=t.root.appendChild(document.createElement("div")),this.row.className="overflow",this.row.ariaHidden="true",t.root.addEventListener("scroll",()=>this.draw(),{passive:!0})}draw(){let{root:t,layout:o}=this.table,s=t.classList.contains("long")?t.scrollTop+t.clientHeight:1/0,i=o.pieces.filter(({to:a,pile:c})=>a&&c!==void 0);this.row.replaceChildren(...i.filter(({y:a,w:c})=>a+c/2>s).map(a=>this.#t(a)))}#t({card:t,x:o,w:n}){let{root:s}=this.table,i=document.createElement("span");return I(t)&&(i.className=`suit-${t[1]}`,i.textContent=t[0].replace("T","10")+Is[t[1]]),Object.assign(i.style,{left:`${o}px`,width:`${n}px`}),i.onclick=()=>s.scrollTo(0,s.scrollHeight),i}};var Do={ms:700,px:24},Bs=2e3,Fo=e=>e.pile??(e.home?"f":e.place),Nt=class{constructor(t,o=[]){this.up=t,this.places=new Set(o.map(Fo))}isDoubledBy({timeStamp:t,clientX:o,clientY:n}){return Math.hypot(o-this.up.clientX,n-this.up.clientY)<Do.px&&t-this.up.timeStamp<Do.ms}isCompletedBy({timeStamp:t},o){return this.places.has(Fo(o))&&t-this.up.timeStamp<Bs}};var Ds=7,Ho=450,Uo={ms:220,px:24},re=class{#t;#e;constructor(t){this.table=t;let{felt:o}=t;o.addEventListener("pointerdown",n=>{if(!t.playable)return;let s=t.sprites.pieceAt(n.target);if(n.button===2||n.ctrlKey)t.sendHome(s);else{if(n.button)return;s?.from||s?.to?this.#r(s,n):t.select(null)}}),o.addEventListener("click",n=>{let s=t.sprites.pieceAt(n.target);s&&!n.detail&&t.tap(s)}),o.addEventListener("contextmenu",n=>t.playable&&n.preventDefault())}#o(t,o,n){let{table:s}=this,[i,a]=[this.#t,this.#e];if(i?.isDoubledBy(o)||(this.#t=this.#e=void 0,i?.isCompletedBy(o,t)&&!s.moveTo(t,"f")))return;let c=t===s.selected&&a?.isDoubledBy(o);if(c)s.select(null);else if(x.values.clickSelects&&!s.inHand&&s.canPickUp(t))return this.#e=new Nt(n),s.select(t,!0);let m=s.inHand||c?[]:s.placesFor(t);s.tap(t)&&(this.#t=t.rapid?void 0:new Nt(n,m))}#r(t,o){let{table:n}=this,s=new AbortController,{signal:i}=s,a=n.root.scrollTop,c=[],m=!1,u=setTimeout(()=>n.hold(t),Ho/3),d=$=>({x:$.clientX-o.clientX,y:$.clientY-o.clientY+n.root.scrollTop-a}),h=$=>{let{x:y,y:v}=d($);if(!m&&Math.hypot(y,v)>Ds){m=!0,c=n.groupOf(t),n.hold(t);for(let{element:T}of c)T.classList.add("carried")}for(let{element:T,piece:C}of c)ee(T,{...C,x:C.x+y,y:C.y+v,z:2*te+C.z})},p=()=>{s.abort(),clearTimeout(u);for(let{element:$}of c)$.classList.remove("carried");n.hold(null),c.length&&requestAnimationFrame(()=>n.draw())},b=$=>{p();let y=d($),v=$.timeStamp-o.timeStamp,T=v<Uo.ms&&Math.hypot(y.x,y.y)<Uo.px,C=n.sprites.all.get(t.id)?.piece;C?.card===t.card&&(c.length?n.drop(C,y,$.pointerType)?this.#t=void 0:T?this.#o(C,o,$):n.explain(C):v>Ho&&!n.inHand&&n.scene.family.picks&&C.place!=="s"?n.select(C,n.placesFor(C).length>0):(!C.pinned||T||!m)&&this.#o(C,o,$))};for(let[$,y]of Object.entries({move:h,up:b,cancel:p})){let v=T=>T instanceof PointerEvent&&T.pointerId===o.pointerId&&y(T);addEventListener(`pointer${$}`,v,{signal:i})}addEventListener("keydown",({key:$})=>$==="Escape"&&p(),{signal:i})}};var Fs=3,zo={pieces:[],zones:{},height:0},ie=class{layout=zo;#t="";#e=!1;#o="";#r=0;#c={width:0,height:0};#n=new AbortController;constructor(t,o){this.root=t,this.scene=o,this.felt=t.appendChild(document.createElement("div")),this.felt.className="felt",this.badge=this.felt.appendChild(document.createElement("span")),this.badge.ariaHidden="true",this.sprites=new Zt(this.felt),this.cursor=new oe(this,this.#n.signal),this.pointers=new re(this),this.overflow=new se(this),this.resizes=new ResizeObserver(()=>this.#p()),this.resizes.observe(t,{box:"border-box"}),this.stopObserving=x.observe(()=>this.#p()),this.#p(),o.fresh&&this.sprites.deal()}get playable(){return!!this.scene.hand}get selected(){return this.#u(this.#t)}get inHand(){return this.#e?this.selected:void 0}get#s(){return this.scene.hand?.legal??[]}show(t){let o=this.scene;if(this.scene=t,t.hint&&t.hint!==o.hint&&this.#f(t.hint),t.view===o.view&&!t.hand==!o.hand)return this.#l();this.#r=t.family.chainAfter?.(this.#r,o.view,t.view)??0,this.draw()}close(){this.resizes.disconnect(),this.stopObserving(),this.#n.abort()}draw(){let{family:t,view:o,hand:n}=this.scene,{width:s,height:i}=this.#c,a=this.felt.contains(document.activeElement),c=this.selected?.card;this.layout=t.layout(o,s,i,n?.fits,this.layout),this.felt.style.height=`${this.layout.height}px`,this.root.classList.toggle("playable",this.playable),this.root.classList.toggle("long",this.layout.height>i),this.sprites.draw(this.layout),this.selected?.card!==c&&(this.#t="");for(let{piece:m,element:u}of this.sprites.all.values()){let d=m.label&&(this.playable?"button":"img");ut(u,{role:d,"aria-label":m.label,"aria-hidden":!d&&"true"})}this.cursor.settle(a),this.overflow.draw(),this.#h(),this.#l()}tap(t){let{family:o,hand:n,view:s,hint:i}=this.scene;if(!n)return!1;let{selected:a}=this;if(a&&this.#d(a,t))return this.#i(a,t);let c=(a&&At(t,a,n.legal))??St(t,n.legal).find(m=>m===i)??(t.from&&o.bestMove(t,s,n.legal,n.fits));return c?this.#m(c):(this.explain(t),o.picks?this.#a(t):this.sprites.shake(t)),!!c}moveTo(t,o){return St(t,this.#s).find(n=>ot(n).to===o)}send(t,o){let n=this.moveTo(t,o);n?this.#m(n):this.sprites.shake(t)}sendHome(t){this.scene.family.collects&&(this.select(null),I(t?.card)&&!t.home?this.send(t,"f"):this.scene.hand?.onSendAllHome())}explain(t){let{family:o,hand:n,view:s}=this.scene,i=n?.legal.length&&o.whyNot?.(t,s,n.fits);i&&w.show(i)}canPickUp({from:t,pairs:o}){return!!(this.scene.family.picks&&t&&!t.includes("d")&&!o)}placesFor(t){return(this.canPickUp(t)?this.layout.pieces:[]).filter(n=>n.to&&At(t,n,this.#s))}pick(t){let{selected:o,inHand:n}=this,s=t.pairs&&o&&At(o,t,this.#s);!n&&this.canPickUp(t)?this.select(t,!0):t.pairs&&!s?this.#a(t):this.tap(t)}drop(t,o,n){let s=Io(t,o,n,this.layout,this.#s);return s&&this.#m(s.move,s.target),!!s}select(t,o=!1){this.#t=t?.id??"",this.#e=o,this.#l()}hold(t){this.#o=t?.id??"",this.#l()}groupOf(t){return!I(t.card)||!t.from||t.pinned?[]:[...this.sprites.all.values()].filter(({piece:o})=>t.pile===void 0?o.id===t.id:o.pile===t.pile&&o.z>=t.z)}#a(t){this.select(t.id===this.#t||t.from?.includes("d")?null:t)}#u(t){return this.sprites.all.get(t)?.piece}#d(t,o){if(o.from?.includes("d"))return!1;if(this.inHand||At(t,o,this.#s))return!0;let{fits:n}=this.scene.hand??{};return!!(o.to&&o.pile!==void 0&&!o.pairs&&n&&t.card&&Et(n,t.card,o.card))}#i(t,o){let{family:n,hand:s,view:i}=this.scene,a=Po(t,o,this.layout,this.#s);if(a)return this.#m(a,o),!0;if(o!==t&&s&&t.card){let c=r("The {card} cannot go there.",{card:Gt(t.card)});w.show(n.whyNot?.(t,i,s.fits)??c)}return this.select(null),!1}#m(t,o){let{family:n,hand:s,view:i}=this.scene;this.#t="",ot(t).to==="c"&&(this.layout={...this.layout,cells:n.cellsFor?.(i,this.layout.cells,o)}),s?.onMove(t)}#f(t){this.#t="";let o=this.layout.pieces.findLast(({from:n})=>n?.includes(ot(t).from));o&&this.playable&&this.sprites.all.get(o.id)?.element.scrollIntoView({block:"nearest"})}#p(){this.#c={width:this.root.offsetWidth,height:this.root.offsetHeight},this.layout={...zo,cells:this.layout.cells},this.root.classList.add("still"),this.draw(),this.root.offsetWidth,this.root.classList.remove("still")}#l(){let{family:t,hand:o,hint:n,view:s}=this.scene,i=this.#u(this.#o||this.#t),a=n&&{...ot(n),card:t.movedCard(s,n)};for(let{piece:c,element:m}of this.sprites.all.values()){let u=o&&i&&c.label?Bo(c,i,o.legal,o.fits):"";if(a&&c.label&&!i){let d=(c.takes??a.card)===a.card;c.from?.includes(a.from)?u="hint":c.to===a.to&&d&&t.picks&&(u="target")}ut(m,{"data-mark":u||!1,"aria-pressed":u==="held"&&"true","aria-description":{target:r("can take it"),fits:r("fits on it")}[u]})}}#h(){let{badge:t}=this,o=this.layout.zones.waste,n=o&&this.#r>=Fs?`×${this.#r}`:"";n&&(t.style.translate=`${o.x+o.w*1.14}px ${o.y+o.h*.32}px`,t.style.fontSize=`${o.w*Math.min(.4,.24+this.#r*.012)}px`),t.textContent!==n&&(t.className="chain",t.replaceChildren(Object.assign(document.createElement("b"),{textContent:n})))}};function Yo({label:e,...t}){let o=A(null),n=A(null);S(()=>{n.current?n.current.show(t):o.current&&(n.current=new ie(o.current,t))}),S(()=>()=>n.current?.close(),[]);let s=!t.hand&&t.family.picks?0:void 0;return l`<div class="table" role="group" aria-label=${e} tabindex=${s} ref=${o} />`}var Ko="Deleted player",Hs={beginner:r("Beginner bot"),regular:r("Regular bot"),expert:r("Expert bot")},Us="АВЕКМНОРСТХЅІЈаеорсухѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧονI|",zs="ABEKMHOPCTXSlJaeopcyxsijABEZHlKMNOPTYXovll",Re=new Map;function Wo(e){if(!Re.has(e)){let o=[...e.normalize("NFKD").replace(new RegExp("\\p{Default_Ignorable_Code_Point}","gu"),"").trim().replace(/\s+/g," ")];Re.set(e,o.map(n=>zs[Us.indexOf(n)]??n).join(""))}return Re.get(e)}var Ys=e=>`#${e.id.replace(/^(bot|ghost)-/,"").slice(0,4)}`,Go=e=>e.bot?r("bot"):e.ghost?r("ghost"):"",K=({name:e,bot:t})=>t&&Hs[t]||(e===Ko?r("Deleted player"):e),nt=e=>e.ghost?r("{name}’s ghost",{name:K(e)}):K(e);function j({player:e,among:t=[],linked:o}){let n=Go(e),s=Wo(e.name),i=t.some(c=>Wo(c.name)===s&&c.id!==e.id&&Go(c)===n),a=l`<bdi>${K(e)}</bdi>`;return l`<span class="name">
    ${o&&!n&&e.name!==Ko?l`<a href="/player/${e.id}">${a}</a>`:a}
    ${i&&l`<small class="tag">${Ys(e)}</small>`}
    ${n&&l`<small class="label">${n}</small>`}
    ${e.machine&&!e.bot&&l`<small class="label">${r("machine")}</small>`}
  </span>`}var Ba=({players:e,among:t=e})=>l`<span class="names">
    ${e.map(o=>l`<${j} player=${o} among=${t} />`)}
  </span>`;var Ws=[0,2,4,7,9],lt;function jo(){lt&&lt.state!=="running"&&lt.resume().catch(()=>{})}addEventListener("pointerup",jo,{capture:!0});function Rt(e,t=0,o=.16,n=.12){if(!x.values.sound||navigator.userActivation?.hasBeenActive===!1)return;lt??=new AudioContext,jo();let s=lt.currentTime+t,i=new OscillatorNode(lt,{type:"triangle",frequency:261.6*2**(e/12)}),a=new GainNode(lt,{gain:0});a.gain.setValueAtTime(0,s).linearRampToValueAtTime(n,s+.005),a.gain.exponentialRampToValueAtTime(.001,s+o),i.connect(a).connect(lt.destination),i.start(s),i.stop(s+o)}var J={move:()=>Rt(-5,0,.07),score(e){let t=Math.min(e,14);Rt(5+12*Math.floor(t/5)+Ws[t%5])},count:()=>Rt(7,0,.2),start:()=>Rt(19,0,.5),win:()=>[12,16,19,24,28].forEach((e,t)=>Rt(e,.15+t*.09,.6,.09))};function qo({msLeft:e}){S(()=>(J.start(),wt(r("Still playing?")),()=>wt("")),[]);let t=l`<b role="timer" aria-label=${r("Time to answer")}>${F(Math.max(0,e)+999)}</b>`;return l`<div class="panel">
    <p>
      <b>${r("Still playing?")}</b>${D}
      ${k("The others are waiting. Your game ends in {time} unless you move.",{time:t})}
    </p>
    <button class="primary" onClick=${()=>f.ask({type:"stay"})}>${r("I’m still here")}</button>
  </div>`}var O=e=>Math.max(e.best??0,e.progress);function Oe(e,{progress:t,ms:o,best:n,best_ms:s}){let i={best:O(e),best_ms:e.best_ms??0};return n!=null&&n>=i.best?{best:n,best_ms:s??0}:o!=null&&t>i.best?{best:t,best_ms:o}:i}var Me=(e,t)=>O(t)-O(e)||(e.best_ms??0)-(t.best_ms??0),Vo=e=>[...e].sort(Me),Xo=(e,t)=>1+t.filter(o=>Me(o,e)<0).length;function ae(e){let[t,o]=Vo(e);return!o||!Me(t,o)?null:{leader:t,margin:O(t)-O(o)}}var dt=e=>(e.status??"playing")!=="playing",le=({left:e,connected:t,status:o,through:n,gone_at:s})=>!!(e||t===!1&&o==="playing"&&(n||s));function ce(e){let[t]=Vo(e);return t&&O(t)&&dt(t)&&!e.every(dt)?t:null}var Gs={through:void 0,through_ms:void 0,gone_at:void 0,idle_at:void 0,left:void 0},Jo=e=>P()-(e.start??0);function Qo(e,t,o){let n=e.players.find(({id:m})=>m===t.id);if(!n)return;let[s,i]=[t.progress,t.ms??Jo(e)];e.role==="spectator"&&s!==n.progress&&(n.timeline=[...n.timeline??[],[i,s]]);let a=Oe(n,{...t,ms:i}),c=n===o&&{progress:n.progress};Object.assign(n,t.status&&Gs,t,c,a)}var Ot=({run:e,seat:t},o)=>o.players.map(n=>e&&n===t?Ks(o,t,e.gain):n);function Ks(e,t,o){let n=Math.min(e.goal,t.progress+o.best),s=Math.min(e.goal,t.progress+o.now),i=n>O(t)?{best:n,best_ms:Jo(e)}:{best:O(t)};return{...t,...i,progress:s}}function Zo(e,t,{progress:o,best_ms:n}){Object.assign(t,{progress:o},Oe(t,{progress:o,ms:n})),o===e.goal&&(t.status="won")}function me(e,t){let{run:o,race:n}=e;if(!o)return f.ask({type:"done"});o.finish(!!t&&n.players.length>1&&!n.match),f.status==="online"?f.wake():w.show(r("Done will be sent when the connection is back."));let s=e.observe(()=>{o.isStopping||(s(),t?.())});e.changed()}function Le({players:e}){if(e.some(o=>o.recorded&&!dt(o)))return r("The recording plays on after you stop, and may still pass you.");let t=e.filter(o=>(o.bot||o.ghost)&&!dt(o));return t.length?t.length>1?r("The bots play on after you stop, and may still pass you."):t[0].ghost?r("The ghost plays on after you stop, and may still pass you."):r("The bot plays on after you stop, and may still pass you."):""}var ue=({visit:e,race:t,onClose:o})=>l`<${ct} title=${r("Stop here?")} action=${r("I’m done")} onClose=${o} onConfirm=${()=>me(e)}>
    ${r("Your best so far, {progress} of {goal}, counts, and you cannot play on.",{progress:O(Ot(e,t).find(({id:n})=>n===e.seat?.id)??{progress:0}),goal:t.goal})}${D}
    <b>${Le(t)}</b>
  <//>`;function tn({visit:e,race:t}){let[o,n]=g(!1),i=!!(t.room.time_limit_ms||t.room.first)&&(e.playing||t.phase==="countdown"),a=m=>{!i&&!e.next||(m.preventDefault(),n(!0))},c=()=>n(!1);return l`<a class="button quiet" href="/" aria-label=${r("Front page")} title=${r("Front page")} onClick=${a}>
      <${N} name="previous" />
    </a>
    ${o&&i&&l`<${js} visit=${e} race=${t} onClose=${c} />`}
    ${o&&e.next&&l`<${Pe} onClose=${c} />`}`}function js({visit:e,race:t,onClose:o}){let n=t.players.length>1&&!t.room.first||t.room.tournament,s=()=>me(e,()=>V.go("/"));return l`<${B} title=${r("Leave this race?")} onClose=${o}>
    <p>
      ${r("The clock runs on while you are away, and the front page leads back.")}${D}
      ${n&&r("Once everyone else is through, a minute away counts as Done.")}
    </p>
    <form method="dialog" class="row">
      <button class="primary">${r("Stay")}</button>
      <a class="button" href="/">${r("Step away")}</a>
      ${e.playing&&l`<button class="danger" onClick=${s}>${r("I’m done")}</button>`}
    </form>
  <//>`}var Pe=({onClose:e})=>l`<${ct} title=${r("Leave the match?")} action=${r("Leave##a match")} onClose=${e}
    onConfirm=${()=>V.go("/")}>${r("You give up your seat, and cannot take it again.")}<//>`;function en({visit:e,race:t}){let o=tt(500),{run:n}=e;return t.you&&!n?l`<${Xt} />`:t.phase!=="racing"||!n?null:e.playing?e.outOfTime?l`<div class="panel"><p><b>${r("Time is up.")}</b></p></div>`:e.seat?.idle_at?l`<${qo} msLeft=${e.seat.idle_at-o} />`:null:t.players.length>1&&l`<${qs} visit=${e} race=${t} now=${o} />`}function on({visit:e,race:t}){let[o,n]=g(!1),{run:s,seat:i}=e;if(!s?.settled||!e.playing||e.outOfTime||i?.progress===t.goal)return null;let{legal:a,also:c,you:m}=s;return a.length&&!m.stuck?null:l`<div class="panel">
    <p><b>${a.length?r("You are stuck: no move can gain anything."):r("No moves left.")}</b></p>
    <div class="row">
      ${c.includes("undo")&&l`<button class="primary" onClick=${()=>e.play("undo")}>${r("Undo a move")}</button>`}
      <button onClick=${()=>Le(t)?n(!0):me(e)}>${r("I’m done")}</button>
    </div>
    ${o&&l`<${ue} visit=${e} race=${t} onClose=${()=>n(!1)} />`}
  </div>`}function qs({visit:{seat:e},race:{code:t,variant:o,room:n,players:s,deadline:i,match:a},now:c}){let m=s.filter($=>$.gone_at),u=s.some($=>$.idle_at&&$!==e),d=Math.min(i??1/0,Math.max(...s.map($=>$.gone_at??$.idle_at??0))),h=l`<b role="timer" aria-label=${r("Time to wait")}>${F(d-c+999)}</b>`,p=m.length===1?k("{name} has left. The race ends in {time} unless they come back.",{name:l`<bdi>${nt(m[0])}</bdi>`,time:h}):k("The others have left. The race ends in {time} unless they come back.",{time:h}),b=u?k("Nobody is moving. The race ends in {time} unless someone plays on.",{time:h}):n.first?r("Your rival is still playing. If you leave, the result comes to your inbox."):r("The others are still playing.");return l`<div class="panel">
    <p>
      <b>${e?.status==="won"?r("Cleared!"):r("You are done.")}${" "}</b>
      ${m.length?p:b}
    </p>
    <div class="row">
      ${!m.length&&!n.first&&l`<a class="button" href="/watch/${t}">${r("Watch them")}</a>`}
      ${!a&&(m.length>0||n.kind==="quick")&&l`<a class="button ${m.length?"primary":""}" href="/queue/${o}">${r("New opponent")}</a>`}
    </div>
  </div>`}var Vs=[..."AKQJT987"].flatMap(e=>[...ho].map(t=>e+t)),nn=16;function sn(){let e=A(null);return R(()=>{J.win(),[...e.current?.children??[]].forEach((t,o)=>{let[n,s,i]=[Math.random()-.5,65+Math.random()*40,Math.random()],a=Array.from({length:nn+1},(c,m)=>{let u=m/nn;return{translate:`${n*u*130}vw ${-s*4*u*(1-u)}vh`,rotate:`${n*u*(1+2*i)}turn`}});t.animate(a,{duration:1900,delay:150+o*35})})},[]),x.calm?null:l`<div class="celebration" ref=${e} aria-hidden="true">
    ${Vs.map(t=>l`<${Kt} card=${t} />`)}
  </div>`}var Xs=280,Js=/^(undo|redo|f)/;function rn(e,{room:t}){let{run:o}=e,n=x.values.autoCollect&&t.kind==="solo";S(()=>{n&&o?.last&&!Js.test(o.last.move)&&e.play("collect")},[o?.last]);let s=A(0),i=()=>clearTimeout(s.current);return S(()=>{let a=new AbortController;for(let c of["pointerdown","keydown"])addEventListener(c,i,{capture:!0,signal:a.signal});return()=>(a.abort(),i())},[]),function a(){if(!o||!e.playing)return;let c=o.also.includes("collect")?"collect":o.legal.find(m=>ot(m).to==="f");c&&e.play(c),o.settled||(s.current=setTimeout(a,Xs))}}var pt={good_luck:r("Good luck"),well_played:r("Well played"),wow:r("Wow"),oops:r("Oops"),thanks:r("Thanks")};function an({me:e,reactions:t,...o}){let{players:n}=o,s=[...n].sort((i,a)=>+(a.id===e)-+(i.id===e));return l`<ul class="racers" data-crowd=${n.length>4||void 0} aria-label=${r("Progress")}>
    ${s.map(i=>l`<li key=${i.id}>
          <${Qs} ...${o} player=${i} mine=${i.id===e}
            reaction=${t?.get(i.id)?.reaction} />
        </li>`)}
  </ul>`}function Qs({player:e,players:t,goal:o,mine:n,reaction:s,family:i,match:a}){let c=t.findIndex(({id:$})=>$===e.id),m=O(e),u=ae(t),d=u?.leader.id===e.id?u.margin:0,h=t.some(O)?Xo(e,t):0,p=Zs(e,t,o),b=$=>({width:`${100*$/o}%`});return l`<div class="racer seat-${c}">
    <div class="who">
      ${t.length>1&&l`<span class="rank" data-place=${h} title=${h?Tt(h):void 0}>${h||""}</span>`}
      ${n?l`<b>${r("You")}</b>`:l`<${j} player=${e} among=${t} />`}
      ${e.recorded&&!n&&l`<small class="label">${r("recorded##a rival")}</small>`}
      ${a&&l`<${tr} count=${a.wins[e.id]??0} />`}
    </div>
    <div class="about">
      ${e.rating&&l`<small class="rating">${lo(e.rating)}</small>`}
      ${p&&l`<small class="state" title=${p.text}>
        ${p.icon?l`<${N} name=${p.icon} />`:l`<i class="spinner" />`}<span>${p.text}</span>
      </small>`}
    </div>
    <span class="score">${d>0&&l`<b class="lead">${Ut(d)}</b>`}${m}</span>
    <div class="bar" role="progressbar" aria-label=${n?r("You"):K(e)}
      aria-valuenow=${m} aria-valuemax=${o}>
      <span class="best" style=${b(m)} /><span style=${b(e.progress)} />
    </div>
    ${!n&&e.shape&&i&&l`<${er} ...${i.shape(e.shape)} />`}
    ${s&&pt[s]&&l`<span class="bubble">${pt[s]}</span>`}
  </div>`}function Zs(e,t,o){return O(e)===o?{icon:"check",text:r("cleared")}:le(e)&&!e.recorded?{icon:"flag",text:r("left##has gone")}:ce(t)?.id===e.id?{icon:"flag",text:r("done · to beat")}:dt(e)?{icon:"flag",text:r("done")}:e.connected===!1?{text:r("reconnecting")}:e.progress<O(e)?{icon:"undo",text:r("now {progress}",{progress:e.progress})}:null}var tr=({count:e})=>l`<b class="wins" role="img" aria-label=${E(e,"{count} win","{count} wins")}>★${e}</b>`;function er({bright:e,dim:t,dimOpacity:o}){let n=s=>s.map(({x:i,y:a,w:c,h:m})=>`M${i} ${a}h${c}v${m}h${-c}z`).join("");return l`<svg class="shape" viewBox="0 0 100 46" aria-hidden="true">
    <path opacity=${o} d=${n(t)} /><path d=${n(e)} />
  </svg>`}var or=2e3,nr={undo:r("undo##a move, spoken"),redo:r("redo##a move, spoken"),collect:r("collect##a move, spoken")};function sr(e,t,o,n){let s=oo(e.turnedUp(t,o).map(Gt));return[nr[n]??e.moveName(t,n),s&&r("turned up {cards}",{cards:s}),e.remark?.(o,n,t)].filter(Boolean).join(so)}function ln({run:e,seat:t,hint:o},{phase:n,players:s}){let i=A({view:e?.view,chain:0});S(()=>{let[u,d]=[i.current.view,e?.view],h=(u&&e?.family.chainAfter?.(i.current.chain,u,d))??0;i.current={view:d,chain:h},!(!u||!e)&&(e.family.cardsHome(d)>e.family.cardsHome(u)?J.score(h):J.move())},[e?.n]),S(()=>{e?.last&&w.announce(sr(e.family,e.last.before,e.you.board,e.last.move))},[e?.last]),S(()=>{o?.move&&e?w.announce(r("Hint: {move}",{move:e.family.moveName(e.view,o.move)})):o&&e?.also.includes("undo")?w.show(r("No move helps from here. Try undoing a few.")):o&&w.show(r("No move helps from here."))},[o]);let a=A(n);S(()=>{let u=n==="racing"&&a.current!==n;if(a.current=n,u&&J.start(),u||n==="countdown"){let d=u?r("The race is on!"):r("The race is starting!");wt(d),w.announce(d)}},[n]);let c=n==="racing"&&ae(s)?.leader,m=A("");R(()=>{if(!c||c.id===m.current)return;let u=setTimeout(()=>{m.current=c.id,w.announce(c.id===t?.id?r("You lead."):r("{name} leads.",{name:nt(c)}))},or);return()=>clearTimeout(u)},[c&&c.id]),_("rematch_offered",()=>wt(r("You are offered a rematch!"))),_("reacted",({id:u,reaction:d})=>{let h=s.find(p=>p.id===u);h&&pt[d]&&w.announce(Ht(nt(h),pt[d]))})}var cn={deserted:r("The match is over with no winner: fewer than two players are left."),no_progress:r("The match is over with no winner: nobody made progress in two races in a row.")},mn=({first_to:e,number:t})=>r("First to {count} · race {number}",{count:e,number:t});function Ie({match:{first_to:e,wins:t,winner:o,ending:n},players:s,next:i}){let a=({id:m})=>t[m]??0,c=s.find(({id:m})=>m===o);return l`<section class="match" aria-label=${r("Match")}>
    <h3>${c?k("{name} wins the match",{name:l`<bdi>${K(c)}</bdi>`}):r("First to {count} wins",{count:e})}</h3>
    <ul class="match-score">
      ${[...s].sort((m,u)=>a(u)-a(m)).map(m=>l`<li key=${m.id}>
            <${j} player=${m} among=${s} />
            ${i&&l`<${rr} seat=${i.players.find(({id:u})=>u===m.id)} />`}
            <span class="stars" aria-hidden="true">
              ${"★".repeat(a(m))}<span>${"★".repeat(e-a(m))}</span>
            </span>
            <b>${a(m)}</b>
          </li>`)}
    </ul>
    ${n&&cn[n]&&l`<p class="note">${cn[n]}</p>`}
  </section>`}function rr({seat:e}){return e?e.connected===!1?l`<small>${r("away")}</small>`:e.ready&&l`<small class="good"><${N} name="check" />${r("ready")}</small>`:l`<small>${r("left##has gone")}</small>`}function Be({race:{match:e,role:t,players:o}}){let n=tt(),[s,i]=g(!1),a=t==="player"&&o.find(({id:u})=>u===f.player?.id),c=F((e?.next_at??n)-n+999),m=l`<b role="timer" aria-label=${r("Time to the next race")}>${c}</b>`;return l`<div class="next-race">
    <p>${k("Race {number} starts in {time}",{number:e?.number,time:m})}</p>
    ${a&&l`<button class=${a.ready?"":"primary"}
        onClick=${()=>f.ask({type:"ready",ready:!a.ready})}>
        ${a.ready?r("Not ready##a button"):r("I’m ready")}
      </button>
      <button class="link" onClick=${()=>i(!0)}>${r("Leave the match")}</button>`}
    ${s&&l`<${Pe} onClose=${()=>i(!1)} />`}
  </div>`}var De=({players:e})=>e.find(({id:t,recorded:o})=>o&&t!==f.player?.id)?.recorded_at,de=e=>e&&r("Recorded {when}",{when:Te(P()-e)});function pe(e){let t=De(e);return t?r("Your rival went first. Their run was recorded {when}.",{when:Te(P()-t)}):""}var ir=3e4;function un({race:{phase:e,start:t,deadline:o,room:n}}){let s=tt();if(e==="finished")return l`<span class="clock over">${r("Finished")}</span>`;let i=e==="racing",a=i&&o?o-s:n.time_limit_ms,c=i&&t?s-t:0,m=F(a==null?c:a+999),u=i&&a!=null&&a<ir;return l`<span class="clock ${u?"hurry":""}" role="timer"
    aria-label=${a==null?r("Time taken"):r("Time left")}>${m}</span>`}function dn({race:e}){let[{phase:t,start:o},n]=[e,pe(e)],s=tt(100),i=t==="countdown"?Math.max(1,Math.ceil(((o??0)-s)/1e3)):0;return R(()=>{i&&J.count()},[i]),l`<div class="countdown">
    ${i?l`<b key=${i}>${i}</b>`:l`<span class="spinner" />`}
    <p>${i?r("Same deal for everyone"):r("Waiting for the players…")}</p>
    ${n&&l`<p>${n}</p>`}
  </div>`}var pn=6e4,Fe="PublicKeyCredential"in window&&isSecureContext&&!/^[\d.]+$|^\[/.test(location.hostname),ar={NotAllowedError:r("No passkey was used: it was cancelled, or this device has none to offer."),InvalidStateError:r("This device already has a passkey for your player.")};function Sc(e){return fn("add",e,async t=>{let{data:o,problem:n}=await hn(t,s=>{for(let i of[s.user,...s.excludeCredentials])i.id=$n(i.id);return navigator.credentials.create({publicKey:s})});return o?L({type:"add_passkey",credential:o},"credentials"):{problem:n}})}function Ac(){return fn("use","",async e=>{let{data:t,problem:o}=await hn(e,n=>navigator.credentials.get({publicKey:n}));return t?L({type:"use_passkey",credential:t,device:no},"signed_in"):{problem:o}})}function fn(e,t,o){let n=A({latest:Promise.resolve({}),at:0}).current;function s(){if(!Fe||n.inUse)return;let i=()=>L({type:"begin_passkey",purpose:e},"passkey_options"),a=n.latest.then(i);Object.assign(n,{latest:a,ready:void 0,at:Date.now()}),a.then(({data:c})=>n.latest===a&&(n.ready=c))}return _("online",s),R(()=>{s();let i=setInterval(s,pn);return()=>clearInterval(i)},[t]),async()=>{(!n.ready||Date.now()-n.at>2*pn)&&s(),n.inUse=!0;let{data:i,problem:a}=n.ready?{data:n.ready}:await n.latest,c=i?await o(i.options):{problem:a};return n.inUse=!1,s(),c}}async function hn(e,t){let o=JSON.parse(e);try{let{id:n,type:s,response:i}=await t({...o,challenge:$n(o.challenge)}),a=["clientDataJSON","attestationObject","authenticatorData","signature","userHandle"].filter(c=>i[c]).map(c=>[c,lr(i[c])]);return{data:JSON.stringify({id:n,rawId:n,type:s,response:Object.fromEntries(a)})}}catch(n){let{name:s,message:i}=n;return{problem:{code:"bad_passkey",message:ar[s]??i}}}}var $n=e=>Uint8Array.from(atob(e.replaceAll("-","+").replaceAll("_","/")),t=>t.charCodeAt(0)),lr=e=>btoa(String.fromCharCode(...new Uint8Array(e))).replaceAll("+","-").replaceAll("/","_").replaceAll("=","");var cr=3,mr=30*Z;function fe({stake:e}){let t=f.status==="online"?f.player?.id:void 0,[o,n]=g({id:t,stake:""});if(R(()=>{t&&dr(t,e).then(i=>n({id:t,stake:i}))},[t]),!o.stake||o.id!==f.player?.id)return null;function s(){ur(o.id),n({id:t,stake:""})}return l`<aside class="suggestion" aria-label=${r("Suggestion")}>
    <p>${o.stake}</p>
    <div class="row">
      <a class="button link" href="/settings">${Fe?r("Add a passkey"):r("Save your private link")}</a>
      <button class="link" onClick=${s}>${r("Not now")}</button>
    </div>
  </aside>`}var ur=e=>q("suggested",{id:e,until:P()+mr});async function dr(e,t){let o=Q("suggested",{id:"",until:0});if(o.id===e&&P()<o.until)return"";let{data:n}=await L({type:"list_credentials"},"credentials");if(!n||n.passkeys.length||n.link_shown)return"";if(t)return t;let{data:s}=await wo(`players/${e}?limit=1`);return s?.games.some(i=>i.streak>1)?r("If this browser forgets you, you lose your streak."):s?.games.some(i=>i.rating)?r("If this browser forgets you, you lose your rating."):s&&s.total>=cr?E(s.total,"If this browser forgets you, you lose your game.","If this browser forgets you, you lose your {count} games."):""}function he({player:e,children:t,...o}){let[n,s]=g(!1),i=po(G(x).values.variant);return l`<button onClick=${()=>s(!0)} ...${o}>${t}</button>
    ${n&&l`<${B} title=${r("Challenge {name}",{name:e.name})} onClose=${()=>s(!1)}>
        <${jt} variant=${i} />
        <p class="note">${r("It waits in their inbox for a week, so they need not be online.")}</p>
        <a class="button primary large" href="/new/challenge/${e.id}/${i}">${r("Send the challenge")}</a>
      <//>`}`}async function He(e,{id:t}){let{problem:o}=await L({type:e,player:t},"relation");o&&w.show(o.message)}function Mt(e){let[t,o]=g(null),[n,s]=g(!1),i=G(mo).items?.find(a=>a.kind==="friend"&&a.player?.id===e);return _("relation",a=>a.player.id===e&&o(a)),_("blocks",({players:a})=>s(a.some(c=>c.id===e))),at({type:"show_relation",player:e},`${i?.stage} ${n}`),t?.player.id===e?t:null}function gn({id:e,quiet:t}){let o=Mt(e);if(!o)return null;let{player:n,friendship:s,may_add:i,may_challenge:a}=o,c=t?"link":"",m=()=>He("add_friend",n),u=()=>He("remove_friend",n);return l`${a&&l`<${he} player=${n} class=${c||"primary"}>${r("Challenge##a player")}<//>`}
    ${s==="none"&&i&&l`<button class=${c} onClick=${m}>${r("Add friend")}</button>`}
    ${s==="asking"&&l`<button class=${c} onClick=${m}>${r("Accept friend request")}</button>`}
    ${s==="asked"&&l`<button class=${c} onClick=${u}>${r("Cancel friend request")}</button>`}
    ${s==="friends"&&!t&&l`<${pr} player=${n} />`}`}function pr({player:e}){let[t,o]=g(!1);return l`<button onClick=${()=>o(!0)}>${r("Remove friend")}</button>
    ${t&&l`<${ct} title=${r("Remove this friend?")} action=${r("Remove friend")}
        onClose=${()=>o(!1)} onConfirm=${()=>He("remove_friend",e)}>
        ${r("You will no longer see when the other is online. They are not told.")}
      <//>`}`}var fr=r("You are banned from public play, so your results have no place."),yn=()=>f.welcome?.banned&&l`<p class="note">${fr}</p>`;function um(){return qt({})?.you?.struck.map(({variant:e,kind:t,date:o,at:n})=>{let s=t==="daily"&&o?yt(o,{dateStyle:"medium"}):bt(n),i={game:M(e),day:s};return l`<p class="note">${r("A moderator struck your result in {game} of {day}.",i)}</p>`})}function dm(){let{shown_as:e,name_held:t,banned:o,moderator:n}=f.welcome??{},s=[e&&r("Others see you as {name}, because your name is not one that we show.",{name:e}),t&&r("A moderator chose your name, and it cannot be changed."),o&&r("You are banned from public play. You can still play alone or with friends.")];return l`${s.map(i=>i&&l`<p class="note">${i}</p>`)}
    ${n&&l`<p><a href="/moderation">${r("Moderation")}</a></p>`}`}function bn({standings:e,goal:t,mine:o}){let[n,s]=g(e.length<=3),i=e.find(c=>c!==o),a=e.filter(c=>n||c===o||c===i);return l`<div class="brief-standings">
    <${hr} standings=${e} goal=${t} rows=${a} />
    ${e.length>3&&l`<button class="link" aria-expanded=${n} onClick=${()=>s(!n)}>
        ${r("All {count} players",{count:e.length})}
      </button>`}
  </div>`}var hr=({standings:e,goal:t,rows:o=e})=>l`<table class="list standings" aria-label=${r("Standings")}>
    <thead class="unseen">
      <tr><th>${r("Place")}</th><th>${r("Player")}</th><th>${r("Progress and time")}</th></tr>
    </thead>
    <tbody>
      ${o.map(n=>l`<tr class=${n.id===f.player?.id?"mine":""}>
            <td class="place"><span data-place=${n.place}>${n.place}</span></td>
            <td class="grow">
              <${j} player=${n} among=${e} linked />
              <small>
                ${E(n.moves,"{count} move","{count} moves")}
                ${n.undos>0&&` · ${E(n.undos,"{count} undo","{count} undos")}`}
                ${n.aided&&` · ${r("aided")}`}
                ${n.rating&&l`${" · "}<${$r} change=${n.rating} />`}
              </small>
            </td>
            <td class="figure">
              <b>${n.won?U(n.ms):r("{progress} / {goal}##a figure in a table",{progress:n.progress,goal:t})}</b>
              <small>${n.won?r("cleared"):U(n.ms)}</small>
            </td>
          </tr>`)}
    </tbody>
  </table>`,$r=({change:{before:e,after:t,provisional:o}})=>l`<span class="rating-change">
    ${t}${o&&"?"} <b class=${t<e?"bad":"good"}>${Ut(t-e)}</b>
  </span>`;function wn({variant:e,seed:t,commitment:o}){let[n,s]=g("");R(()=>{let a=new TextEncoder().encode(`samedeal/1/commit/${e}/${t}`);crypto.subtle?.digest("SHA-256",a).then(c=>{s([...new Uint8Array(c)].map(m=>m.toString(16).padStart(2,"0")).join(""))})},[e,t]);let i=n===o?l`<span class="good"><${N} name="check" />${r("Deal verified")}</span>`:n?l`<b class="bad">${r("This deal does not match its commitment")}</b>`:r("Deal not checked in this browser");return l`<details class="commitment">
    <summary>${i}</summary>
    <p>
      ${k("Before the start, the server committed to the hash {hash}. It has now revealed the seed {seed}. If the seed gives that hash, the deal was fixed in advance.",{hash:l`<code>${o}</code>`,seed:l`<code>${t}</code>`})}
    </p>
  </details>`}var gr=[["people",r("People")],["machines",r("Machines")]],$e=()=>f.player?.machine?"machines":"people",vn=({field:e,onChange:t})=>l`<${Jt} label=${r("Field")} value=${e} choices=${gr} onChange=${t} />`;var kn=[["daily",r("Day")],["weekly",r("Week")],["monthly",r("Month")]],yr=new Intl.DateTimeFormat($t,{dateStyle:"long",timeZone:"UTC"});function xn(e,t){if(e==="monthly")return io(t.slice(0,7));let o=Date.parse(t);return e==="weekly"?yr.formatRange(o,o+6*Z):yt(t)}function Sn({csv:e,embed:t,title:o}){let[n,s]=g(!1),i=`/embed/${t}`,a=`<iframe src="${Cn(z(i))}" title="${Cn(o)}" width="400" height="480" style="border:0"></iframe>`;return l`<div class="take-away">
    <a class="button link" href=${bo(e)} download>${r("Download CSV")}</a>
    <button class="link" onClick=${()=>s(!0)}>${r("Embed")}</button>
    ${n&&l`<${B} title=${r("Embed this table")} onClose=${()=>s(!1)}>
      <p>${r("Paste this into your own page. Everyone who sees that page can read the table, which keeps itself up to date.")}</p>
      <code>${a}</code>
      <div class="row">
        <${X} class="primary" text=${a} done=${r("Code copied.")}>${r("Copy code")}<//>
        <a class="button" href=${i} target="_blank">${r("Preview")}</a>
      </div>
    <//>`}
  </div>`}var Cn=e=>e.replace(/[&"<>]/g,t=>`&#${t.charCodeAt(0)};`);var Tn=20,Jm=()=>({period:"daily",offset:0,field:$e()});function En(e){let[t,o]=g({});return _("leaderboard",({board:n,day:s})=>{let i=n.period==="daily"&&!n.offset?n:s,a=n.field===$e();o(c=>({leaderboard:n,day:a&&i||c.day||i||void 0}))}),_("error",n=>n.request==="follow"&&o({problem:n})),at(e&&{type:"follow",limit:Tn,field:$e(),...e}),S(()=>()=>{e&&f.send({type:"unfollow"})},[]),t}function Qm({leaderboard:e,date:t,page:o,onTurn:n}){let{me:s,entries:i,variant:a,period:c,club:m}=e,u=i.some(({id:p})=>p===s?.entry.id),[d,h]=[`${c}/${a}/${t}`,m?`?club=${m}`:`?field=${o.field}`];return l`<section class="panel stack" aria-label=${r("Leaderboard")}>
    <div class="spread">
      <div>
        <h2>${r("Leaderboard")}</h2>
        <p class="note">${xn(c,e.date)}</p>
      </div>
      <${Jt} label=${r("Period")} value=${o.period} choices=${kn}
        onChange=${p=>n({...o,period:p,offset:0})} />
    </div>
    ${e.total?l`<${An} leaderboard=${e} entries=${i} label=${r("Leaders")} />`:l`<p class="note">${r("No results yet.")}</p>`}
    <${_o} page=${e} size=${Tn}
      onTurn=${p=>n({...o,offset:p})} />
    ${s&&!u&&l`<h3>${r("Around you")}</h3><${An} leaderboard=${e} entries=${s.entries} label=${r("Around you")} />`}
    ${s&&!m&&l`<p class="note">${wr(s.percentile,e)}</p>`}
    <div class="spread">
      <${Sn} csv="${d}.csv${h}" embed="${d}${h}"
        title=${r("{game} leaderboard",{game:M(a)})} />
      ${!m&&l`<${vn} field=${o.field}
        onChange=${p=>n({...o,field:p,offset:0})} />`}
    </div>
  </section>`}var br=({opens:e})=>P()>=e,wr=(e,t)=>br(t)?r("You were level with or ahead of {percent}% of players.",{percent:e}):r("You are level with or ahead of {percent}% of players.",{percent:e}),An=({leaderboard:e,entries:t,label:o})=>l`<table class="list" aria-label=${o}>
    <thead>
      <tr><th>${r("Place")}</th><th>${r("Player")}</th><th class="figure">${r("Progress")}</th><th class="figure">${r("Time")}</th>
        ${e.club&&l`<th><span class="unseen">${r("Challenge##a player")}</span></th>`}</tr>
    </thead>
    <tbody>
      ${t.map(n=>l`<tr key=${n.id} class=${n.id===f.player?.id?"mine":""}>
            <td class="place"><span data-place=${n.place}>${n.place}</span></td>
            <td class="grow">
              <${j} player=${n} among=${[...e.entries,...t,f.player??n]} linked />
              ${!!n.undos&&l`<small>${E(Number(n.undos),"{count} undo","{count} undos")}</small>`}
            </td>
            <td class="figure">${n.progress}</td>
            <td class="figure">
              ${n.code?l`<a href="/replay/${n.code}" title=${r("Replay")}>${U(n.ms)}</a>`:U(n.ms)}
            </td>
            ${e.club&&l`<td class="action">${vr(n)}</td>`}
          </tr>`)}
    </tbody>
  </table>`;function vr(e){if(e.id===f.player?.id)return null;let t=r("Challenge {name}",{name:e.name});return l`<${he} player=${e} class="quiet" aria-label=${t} title=${t}><${N} name="bolt" /><//>`}function _n({reason:e,first:t,last:o,quick:n,typical_ms:s}){let i={first:t,last:o,quick:n,ms:gt(s)};switch(e){case"reactions":return r("Of moves {first} to {last}, {quick} used a card about {ms} ms after it was sent.",i);case"rhythm":return r("Moves {first} to {last} kept time too evenly for a hand.",{first:t,last:o});case"speed":return r("Moves {first} to {last} got further than a person can, at {ms} ms a move.",{first:t,last:o,ms:i.ms});default:return r("Of moves {first} to {last}, {quick} came about {ms} ms after the one before.",i)}}var kr=({state:e})=>({asked:r("You have asked for a review. It is saved for whoever runs this server."),upheld:r("A moderator has looked at this run, and the mark stays."),cleared:r("A moderator has cleared this run.")})[e];function Nn({code:e}){let[t,o]=g(null);_("marks",o),at({type:"list_marks"},JSON.stringify(f.player));let n=t?.marks.filter(a=>!e||a.code===e)??[];if(!t||!(n.length||t.declared))return null;let s=n.filter(({state:a})=>a!=="cleared").length,i=e?r("This run is marked as a machine’s."):E(s,"One of your runs is marked as a machine’s.","{count} of your runs are marked as a machine’s.");return l`<section class="stack ${e?"":"panel"}" aria-label=${r("Marked runs")}>
    ${t.declared&&l`<p>${r("A program has said that this player is a machine, so it is ranked and paired with machines.")}</p>`}
    ${s>0&&l`<p>
        <b>${i}</b>${D}
        ${r("Your results are kept, but while a mark stands you are ranked and paired with machines.")}
      </p>`}
    ${n.map(a=>l`<${xr} key=${a.code} mark=${a} named=${!e} />`)}
  </section>`}function xr({mark:e,named:t}){let o=()=>f.ask({type:"ask_review",code:e.code});return l`<div class="spread">
    <div>
      ${t&&l`<a href="/r/${e.code}?result">${M(e.variant)} · ${bt(e.at)}</a>`}
      ${e.evidence&&l`<p class="note">${_n(e.evidence)}</p>`}
      <p role="status">${kr(e)}</p>
    </div>
    ${e.state==="marked"&&l`<button onClick=${o}>${r("Ask for a review")}</button>`}
  </div>`}var Cr=e=>k("{name} stopped moving, which counts as Done.",{name:e});function Rn({race:e,result:{ending:t,standings:o}}){let{players:n,room:s}=e,i=n.filter(d=>d.played_on),a=n.filter(d=>d.through==="gone"),c=new Set(o.map(({machine:d})=>!!d)).size>1,m=d=>l`<bdi>${nt(d)}</bdi>`;return[t==="time"&&l`<b>${r("Time ran out.")}</b>`,pe(e),s.first&&o.length===1&&e.phase==="finished"&&r("Nobody raced your run in time."),i.length>1&&r("The bots played on after the last person had stopped."),...(i.length===1?i:[]).map(d=>k("{name} played on after the last person had stopped, and reached {progress} at {time}.",{name:m(d),progress:O(d),time:F(d.best_ms??0)})),...a.map(d=>k("{name} was away for a minute, which counts as Done.",{name:m(d)})),...n.filter(({through:d})=>d==="idle").map(d=>Cr(m(d))),s.rated&&c&&r("A race against a machine does not move a person’s rating.")].filter(Boolean).map(d=>l`<p class="note">${d}</p>`)}var On=7;function xu({leaderboard:e,me:t,isFinal:o}){let n=l`<b>${Ee(t.entry.place,e.total)}</b>`,s=o?k("You came {place}",{place:n}):k("You are {place}",{place:n});return l`<p>${s}</p><${Ue} leaderboard=${e} />`}function Ue({leaderboard:e}){if(f.welcome?.banned)return null;let t=e?.me&&Sr(e,e.me.entry);return l`<${X} text=${t} disabled=${!t}
    done=${r("Result copied. It gives no card away.")}>${r("Share result")}<//>`}function Sr({variant:e,date:t,goal:o,total:n},s){let i=Math.floor(On*s.progress/o),a=zt(s.place,n)?` · ${Ee(s.place,n)}`:"";return[`${r("Samedeal daily")} · ${M(e)} · ${t}`,`${"🟩".repeat(i)}${"⬜".repeat(On-i)} ${co(s,o)}${a}`,z(`/daily/${e}/${t}`)].join(`
`)}function Mn({visit:{offer:e,seat:t},race:o}){return o.rematch&&e?.recorded?l`<a class="button primary" href="/r/${o.rematch}">
      ${e.by===t?.id?r("Your run is waiting"):r("Play the return race")}
    </a>`:l`<button class="primary" onClick=${()=>f.ask({type:"rematch"})}>
    ${o.rematch?r("Accept rematch"):r("Rematch")}
  </button>`}var Ln=()=>l`<button onClick=${Ar}>${r("Go first in a return race")}</button>`;async function Ar(){if(!f.isOpen)return f.ask({type:"rematch"});let{data:e}=await L({type:"rematch"},"snapshot");e?.phase==="lobby"&&e.players.length===1&&f.ask({type:"go_first"})}function Pn({visit:{offer:e},race:{players:t,rematch:o,room:n}}){let s=t.find(({id:c})=>c===e?.by),i={name:l`<bdi>${s?.name}</bdi>`},a=s?e?.recorded?k("{name} went first in a return race.",i):k("{name} offers a rematch.",i):r("A rematch is on offer.");return l`<p class="note rematch" role="status">
    ${o?l`<b>${a}</b>`:e&&r("The offer of a rematch was withdrawn.")}
    ${n.rated&&D+r("A rematch is unrated.")}
  </p>`}var W=(e,t)=>l`<a class="button" href=${e}>${t}</a>`;function In(e){let{visit:t,race:o,mine:n}=e,s=["beaten","time","gone","idle"].includes(t.seat?.through??""),i=o.room.kind==="room"||o.room.kind==="quick"&&(Bn(o)||!ze(o,n));return l`${i&&l`<${Pn} visit=${t} race=${o} />`}
    <div class="next">
      ${Tr(e)}
      ${s&&l`<button title=${r("Play on from here, as practice")}
        onClick=${()=>f.ask({type:"carry_on"})}>${r("Finish anyway")}</button>`}
    </div>`}var Bn=e=>e.players.some(({recorded:t})=>t),ze=(e,t)=>!e.rematch&&e.players.every(o=>o.id===t.id||le(o)||o.through==="idle");function Tr({visit:e,race:t,seed:o,code:n,mine:s,today:i,leaderboard:a}){let{room:c,variant:m}=t,u=o!==null&&W(`/replay/${n}`,r("Replay and analysis")),d=o!==null&&l`<${Ao} code=${n} id=${s.id} />`,h=l`<${Mn} visit=${e} race=${t} />`,p=W(`/queue/${m}`,r("New opponent")),b=W("/",r("Front page")),$=W(`/solo/${m}`,r("New deal"));if(c.carries_on&&!c.date)return[W(`/r/${c.carries_on}?result`,r("Back to the result")),b,u,d];if(Bn(t)){let y=t.rematch?h:l`<${Ln} />`;return c.rated&&!t.rematch?[p,y,u,d]:[y,c.rated?p:b,u,d]}switch(c.kind){case"solo":{let y=[$,W(`/solo/${m}/${o}`,r("Try again")),u];return s.won?[d,...y]:[W(`/replay/${n}?line`,r("See the best line")),...y,d]}case"daily":case"practice":{let y=`/daily/${m}/${c.date}`,v=Er(m,i);return[v?W(`/daily/${v}`,r("Another daily")):$,W(y,r("Leaderboard")),W(`${y}/play`,r("Practise")),c.kind==="daily"&&l`<${Ue} leaderboard=${a} />`,u,d]}case"ghost":{let y=history.state?.again&&W(history.state.again,r("Try again"));return s.place===1?[d,y,$,u]:[y,$,u,d]}case"tournament":return[W(`/t/${c.tournament}`,r("The tournament")),b,u,d];case"quick":return[!ze(t,s)&&h,p,u,d];default:return[ze(t,s)&&p,h,b,u,d]}}function Er(e,t){let o=f.games.map(({name:s})=>s),n=o.indexOf(e);return[...o.slice(n+1),...o.slice(0,n)].find(s=>!t?.you?.dailies.some(i=>i.variant===s))}var _r=.75;function Dn(e,{standings:t,match:o},n){let{id:s,won:i,progress:a}=e;if(o?.winner===s)return r("You win the match!");if(t.length>1){let[c,m]=t;return m.place===1?r("A dead heat"):c.id===s?r("You win!"):k("{name} wins",{name:l`<bdi>${nt(c)}</bdi>`})}return i?r("Cleared!"):a?a>=n*_r?r("So close: {progress} of {goal}",{progress:a,goal:n}):r("You got to {progress} of {goal}",{progress:a,goal:n}):r("On to the next deal")}function Fn(e,{standings:t,match:o},n){let{id:s,place:i,won:a,progress:c}=e,m=U(e.ms);return[a?r("You cleared in {time}.",{time:m}):t.length>1&&c>0&&r("You reached {progress} of {goal} in {time}.",{progress:c,goal:n,time:m}),i>1&&i<t.length&&r("You came {place}.",{place:Tt(i)}),o?.winner&&o.winner!==s&&r("The match is over.")].filter(Boolean).join(D)}function Hn({isBest:e,day:t,leaderboard:o}){let{me:n,total:s=0}=o??{};return[e&&r("Your best time yet!"),t?.dailies.length&&E(t.streak,"{count}-day streak","{count}-day streak"),n&&zt(n.entry.place,s)&&r("{place} of {total}",{place:Tt(n.entry.place),total:gt(s)})].filter(Boolean).slice(0,2).join(" · ")}var Un=[1,2,3,4];function zn(e){let[t,o]=g(!1);return l`<details class="splits" onToggle=${()=>o(!0)}>
    <summary>${e.title}</summary>
    ${t&&l`<${Nr} ...${e} />`}
  </details>`}function Nr({goal:e,own:t,other:o=t,title:n}){let[s,i]=[_t(`replays/${t.code}/frames`),_t(o.code===t.code?null:`replays/${o.code}/frames`)],a=o.code===t.code?s:i;if(!s.data||!(a.data||a.problem))return l`<p class="note">${s.problem?.message??r("Loading…")}</p>`;let c=(u,d,h)=>u?.players.find(({id:p})=>p===d.id)?.steps.find(({progress:p})=>p>=h)?.ms,m=Un.map(u=>{let d=Math.ceil(e*u/Un.length),[h,p]=[c(s.data,t,d),c(a.data,o,d)],b=o===t||h==null||p==null?null:h-p;return l`<tr>
      <th scope="row">${r("{progress} of {goal}",{progress:d,goal:e})}</th>
      <td class="figure">${h==null?"–":U(h)}</td>
      <td class="figure ${b&&b<0?"good":"note"}">
        ${b===null?"":(b<0?"−":"+")+U(Math.abs(b))}
      </td>
    </tr>`});return l`<table class="list" aria-label=${n}><tbody>${m}</tbody></table>
    ${a.problem&&l`<p class="note">${a.problem.message}</p>`}`}var Rr=700;function Or({room:e,variant:t},o,n){let s=n&&o.progress&&!e.tournament,{data:i}=_t(s?`players/${o.id}?limit=1`:null);return i?.games.find(a=>a.variant===t)?.best}function Yn({visit:e,race:t,result:o,mine:n}){let s=A(null);R(()=>s.current?.focus({preventScroll:!0}),[]);let{variant:i,goal:a,room:c,players:m}=t,{seed:u,standings:d,match:h}=o,[p,b]=g(!1);R(()=>{let it=setTimeout(b,Rr,!0);return()=>clearTimeout(it)},[]);let $=qt({wanted:p&&!!c.date}),y=Math.ceil(P()/Z)*Z,v=Or(t,n,p),T=c.kind==="daily",{leaderboard:C}=En(T&&c.date?{variant:i,date:c.date}:null),Bt={isBest:v?.code===t.code,day:T?$?.you:null,leaderboard:C},ht=d.length===2&&d.find(it=>it!==n&&!it.bot&&!it.ghost),Ae=Fn(n,o,a);return l`<section class="result panel stack" aria-label=${r("Result")} data-won=${n.won||void 0}>
    <div>
      <h2 tabindex="-1" ref=${s}>${Dn(n,o,a)}</h2>
      ${Ae&&l`<p class="note">${Ae}</p>`}
      ${(T||n.won)&&l`<p class="praise good">${Hn(Bt)}</p>`}
      <${Rn} race=${t} result=${o} />
      <${Ye} count=${e.voided} />
      ${T&&l`<${yn} />`}
    </div>
    ${h&&l`<${Ie} match=${h} players=${m} next=${e.next} />`}
    ${e.next&&l`<${Be} race=${e.next} />`}
    <${bn} standings=${d} goal=${a} mine=${n} />
    ${n.marked&&l`<${Nn} code=${t.code} />`}
    ${(!h||h.ending)&&l`<${In} visit=${e} race=${t} seed=${u} code=${o.replay??t.code} mine=${n} today=${$} leaderboard=${C} />`}
    ${ht&&(!h||h.ending)&&l`<div class="row befriend"><${gn} id=${ht.id} quiet /></div>`}
    ${u!==null&&!c.carries_on&&Mr(t,n,d[0],v)}
    ${c.date&&l`<p class="note tomorrow">${r("New deals at {time}",{time:ao(y)})}</p>`}
    ${u===null?l`<p class="note sealed">${r("The replay and analysis stay sealed until this daily closes for everyone.")}</p>`:l`<${wn} variant=${i} seed=${u} commitment=${t.commitment} />`}
    ${!h&&l`<${fe} />`}
  </section>`}function Mr({code:e,goal:t},{id:o,progress:n},s,i){if(!n)return null;let[a,c]=s.id!==o?[{code:e,id:s.id},r("Splits against the winner")]:i&&i.code!==e?[{code:i.code,id:o},r("Splits against your best")]:[void 0,r("Splits")];return l`<${zn} goal=${t} own=${{code:e,id:o}} other=${a} title=${c} />`}var Wn=({next:e})=>l`<section class="result panel stack" aria-label=${r("Break")}>
    <${Ie} match=${e.match} players=${e.players} next=${e} />
    <${Be} race=${e} />
  </section>`;function Ye({count:e}){let t=E(e,"Your last move reached the server too late to count.","Your last {count} moves reached the server too late to count.");return e>0&&l`<p class="note bad">${t}</p>`}var Lr=/\/solo\/([^/]+)\//i;function Gn({room:e}){let[t,o]=g(null),n=A(null);async function s(i,a){if(n.current?.seed===i)return void(n.current.then??=a);let c={type:"configure",seed:i,variant:Lr.exec(i)?.[1]};if(!f.isOpen)return f.ask(c);let m=n.current={seed:i,then:a},u=await f.call(c);n.current===m&&(n.current=null,u?.type==="ok"&&(o(d=>d===i?null:d),m.then&&f.ask(m.then)))}return{text:t??e.seed??"",type:o,set:s,setAndAsk:i=>t===null?f.ask(i):s(t,i)}}function Kn({deal:{text:e,type:t,set:o}}){let n=s=>i=>s(i.currentTarget.value);return l`<div class="field">
    <${xt} label=${r("Deal number (optional)")} action=${r("Set")} optional value=${e}
      onInput=${n(t)} onChange=${n(o)} onSubmit=${o} />
  </div>`}var Pr=[1,2,3,5,10,15,25,40,60,90,120],Ir=[2,3,4,5,6,7,8],Br=[[1,r("Single race")],...[2,3,4,5,6,7,8,9].map(e=>[e,r("First to {count}",{count:e})])],ge=e=>e%6e4?E(Math.round(e/1e3),"{count} second","{count} seconds"):E(e/6e4,"{count} minute","{count} minutes"),Dr={easy:r("winnable, easy"),medium:r("winnable, medium"),hard:r("winnable, hard")},jn=e=>Dr[e??""]??r("winnable");function We({room:e,commitment:t}){let[o,n]=g({commitment:"",text:""}),s=o.commitment===t;return at(e.seed_chosen&&!s?{type:"assess"}:null,t),_("assessed",({commitment:i,winnable:a,difficulty:c})=>{let m=a===!1?r("cannot be won"):r("not known to be winnable"),u=a?jn(c):m;n({commitment:i,text:u})}),e.seed_chosen?s?o.text:"":jn(e.difficulty)}function qn({race:e}){let{room:t}=e,o=We(e),n=t.seed?r("Deal #{seed}",{seed:t.seed}):r("Host’s own deal"),s=t.seed_chosen?n:r("Fresh deal"),i=[...t.first_to?[r("First to {count} wins",{count:t.first_to})]:[],t.time_limit_ms?ge(t.time_limit_ms):r("No time limit"),t.undo?r("Undo allowed"):r("No undo"),t.hints?r("Hints allowed"):r("No hints"),o?Ht(s,o):s];return l`<ul class="chips">${i.map(a=>l`<li>${a}</li>`)}</ul>
    <p class="note">
      ${t.sealed?r("A sealed race: until it ends, spectators and rivals see only progress."):r("An open race: spectators can see every player’s face-up cards.")}
    </p>`}function Vn({race:{room:e,variant:t,players:o},deal:n}){let s=(m,u=d=>d)=>d=>f.ask({type:"configure",[m]:u(d)}),i=Ir.filter(m=>m>=o.length).map(m=>[m,String(m)]),a=e.time_limit_ms??0,c=[...new Set([a,...Pr.map(m=>m*6e4)])].sort((m,u)=>m-u).map(m=>[m,m?ge(m):r("None##no time limit")]);return l`<div class="fields">
    <${Fr} variant=${t} />
    ${!e.challenged&&l`<${Y} label=${r("Seats")} value=${e.seats} choices=${i} onChange=${s("seats",Number)} />`}
    <${Y} label=${r("Match")} value=${e.first_to??1} choices=${Br} onChange=${s("first_to",Number)} />
    <${Y} label=${r("Time limit")} value=${a} choices=${c} onChange=${s("time_limit_ms",Number)} />
    <${H} label=${r("Undo##an option")} value=${e.undo} onChange=${s("undo")} />
    <${H} label=${r("Hints")} value=${e.hints} onChange=${s("hints")} />
    <${H} label=${r("Sealed")} note=${r("Spectators see only progress")} value=${e.sealed} onChange=${s("sealed")} />
    <${H} label=${r("Listed")} note=${r("Anyone can find it under Watch")} value=${e.listed} onChange=${s("listed")} />
    <${Kn} deal=${n} />
    ${!e.seed_chosen&&l`<${Y} label=${r("Difficulty")} value=${e.difficulty_chosen?e.difficulty:"any"} choices=${Eo}
      onChange=${s("difficulty")} />`}
  </div>`}function Fr({variant:e}){let[t,o]=g("");_("snapshot",s=>s.variant===t&&o("")),_("error",({request:s})=>s==="configure"&&o("")),_("dropped",()=>o(""));function n(s){f.ask({type:"configure",variant:s}),f.status==="online"&&o(s)}return l`<${jt} variant=${t||e} onChange=${n} />`}function Xn(e){let t=A(null),o=()=>{t.current=null};function n(){o(),e.hint?.move&&e.play(e.hint.move)}return _("hinted",()=>{t.current==="accepted"?n():t.current&&(t.current=e.hint?.move?"shown":null)}),_("error",({request:s})=>s==="hint"&&o()),_("dropped",o),S(()=>{function s(c){if(!c.repeat){if(!t.current||c.key!=="Enter"||!Ct(c))return o();c.preventDefault(),c.stopPropagation(),t.current==="shown"?n():t.current="accepted"}}let i=new AbortController,a={capture:!0,signal:i.signal};return addEventListener("keydown",s,a),addEventListener("pointerdown",o,a),()=>i.abort()},[e]),()=>{!e.race.room.hints||!e.playing||(e.hint=null,e.changed(),f.ask({type:"hint"}),f.status==="online"&&(t.current="asked"))}}function Jn({variant:e,inPlay:t,onClose:o}){let n=s=>V.go(`/solo/${e}/${encodeURIComponent(s.trim())}`);return l`<${B} title=${r("New deal")} onClose=${o}>
    ${t&&l`<p>${r("You leave the game that you are playing.")}</p>`}
    <form method="dialog" class="row">
      <a class="button primary" href="/solo/${e}" autofocus>${r("Deal new cards")}</a>
      <button>${r("Cancel")}</button>
    </form>
    <${xt} label=${r("Deal number")} action=${r("Deal##verb: deal these cards")}
      inputmode="numeric" pattern=${String.raw`\s*#?\p{Nd}[\p{Nd},\s]*`} onSubmit=${n} />
  <//>`}var Qn=({variant:e,seed:t,onClose:o})=>l`<${ct} title=${r("Restart this deal?")} action=${r("Restart")} onClose=${o}
    onConfirm=${()=>V.go(`/solo/${e}/${t}`)}>
    ${r("You start again with the same cards.")}
  <//>`;function Zn({visit:e,race:t,family:o,onHelp:n}){let[s,i]=g(null),a=()=>i(null),{room:c,variant:m}=t,u=y=>e.playing&&e.run?.also.includes(y),d=Xn(e),h=c.kind==="solo",p=h&&e.run?.you.seed,b=!!e.run?.n;S(()=>{function y(v){let T=Qt(v),C=xs=>()=>e.play(xs),[Bt,ht]=[C("undo"),C("redo")],it=(v.ctrlKey||v.metaKey?{z:v.shiftKey?ht:Bt,y:ht}:{u:Bt,r:ht,c:C("collect"),d:C("d"),h:d,"?":n,F1:n,F2:h&&(()=>i("deal"))})[T];!Ct(v)||!it||v.repeat&&"dh".includes(T)||(v.preventDefault(),it())}return addEventListener("keydown",y),()=>removeEventListener("keydown",y)});let $=(y,v)=>l`<${Lt} icon=${y} label=${v} keys=${y[0].toUpperCase()} enabled=${u(y)}
      onClick=${()=>e.play(y)} />`;return l`<div class="tools" role="group" aria-label=${r("Tools")}>
    ${c.undo&&[$("undo",r("Undo")),$("redo",r("Redo"))]}
    ${o?.collects&&$("collect",r("Collect"))}
    ${c.hints&&l`<${Lt} icon="hint" label=${r("Hint")} keys="H" enabled=${e.playing} onClick=${d} />`}
    ${t.players.filter(({ghost:y,recorded:v})=>!y&&!v).length>1&&l`<${Ur} />`}
    ${p&&l`<${Lt} icon="restart" label=${r("Restart")} enabled=${b} onClick=${()=>i("restart")} />`}
    ${h&&l`<${Lt} icon="plus" label=${r("New deal")} keys="F2" enabled onClick=${()=>i("deal")} />`}
    <${Lt} icon="flag" label=${r("Done##stop playing")} enabled=${e.playing} onClick=${()=>i("stop")} />
    ${s==="stop"&&e.playing&&l`<${ue} visit=${e} race=${t} onClose=${a} />`}
    ${s==="restart"&&l`<${Qn} variant=${m} seed=${p} onClose=${a} />`}
    ${s==="deal"&&l`<${Jn} variant=${m} inPlay=${b&&e.playing} onClose=${a} />`}
  </div>`}var Lt=({icon:e,label:t,keys:o,enabled:n,onClick:s})=>l`<button aria-disabled=${!n} aria-keyshortcuts=${o} title=${o&&`${t} (${o})`}
    data-tool=${e} data-repeats=${e==="undo"||e==="redo"||void 0} onClick=${()=>n&&s()}><${N} name=${e} />${t}</button>`,Hr=e=>f.ask({type:"react",reaction:e});function Ur(){let[e,t]=g(!1);return R(()=>{if(!e)return;let o=s=>s instanceof KeyboardEvent&&s.key!=="Escape"||t(!1),n=["click","keydown"];return n.forEach(s=>addEventListener(s,o)),()=>n.forEach(s=>removeEventListener(s,o))},[e]),l`<button aria-expanded=${e} onClick=${()=>t(!e)}><${N} name="smile" />${r("React")}</button>
    <div id="reactions" hidden=${!e}>
      ${Object.entries(pt).map(([o,n])=>l`<button onClick=${()=>Hr(o)}>${n}</button>`)}
    </div>`}var zr=32,Yr=1.3,Wr=.8;function ts({family:e,view:t}){return Dt(()=>{let n=Math.min(innerWidth,innerHeight),s=Math.max(innerWidth,innerHeight)*Wr;function i(c,m){let{pieces:u}=e.layout(t,c,m);return Math.min(...u.filter(({card:d})=>I(d)).map(({w:d})=>d))}let a=i(n,s);return a<zr&&i(s,n)>a*Yr},[e])&&l`<p class="turn-hint">${r("Turn your phone for wider cards.")}</p>`}var Gr=r("On an iPhone or iPad, add Samedeal to the Home Screen to get notifications."),Kr=30*Z,jr=19,es=Array.from({length:24},(e,t)=>[t,new Date(Date.UTC(2e3,0,1,t)).toLocaleTimeString($t,{timeStyle:"short",timeZone:"UTC"})]),qr={challenge:r("Get a notification when they accept?"),result:r("Get a notification with the result?"),tournament:r("Get a notification when it is about to start?"),streak:r("Get a reminder on days when your streak is at risk?")};async function Ge(e){let t=await Pt.turnOn(e);t&&w.show(t)}function ye({about:e}){let{choice:t,isPossible:o,isBlocked:n}=G(Pt),[s,i]=g(jr),[a,c]=g(()=>Q("notificationsQuiet",{})),m=e==="streak",u=t&&(!m||t.hour!==null),d=a[e]??0;if(!o||n||u||P()<d)return null;function h(){let p={...a,[e]:P()+Kr};q("notificationsQuiet",p),c(p)}return l`<aside class="suggestion" aria-label=${r("Notifications")}>
    <p>${qr[e]}</p>
    <div class="row">
      ${m&&l`<${Y} bare label=${r("Streak reminder")} choices=${es} value=${s}
          onChange=${p=>i(Number(p))} />`}
      <button class="link" onClick=${()=>Ge(m?s:null)}>${r("Notify me")}</button>
      <button class="link" onClick=${h}>${r("Not now")}</button>
    </div>
  </aside>`}function dp(){let{choice:e,isPossible:t,isBlocked:o,needsHomeScreen:n}=G(Pt);if(!t&&!n)return null;let s=n?Gr:o&&Ke;return l`<section class="panel stack">
    <h2>${r("Notifications")}</h2>
    ${s?l`<p class="note">${s}</p>`:l`<div>
      <${H} label=${r("Notify this device")} value=${!!e}
        note=${r("Challenges, results and tournaments, while you are away")}
        onChange=${i=>i?Ge(null):Pt.turnOff()} />
      ${e&&l`<${Y} label=${r("Streak reminder")} value=${e.hour??""}
          choices=${[["",r("None##no reminder")],...es]}
          onChange=${i=>Ge(i?Number(i):null)} />`}
    </div>`}
  </section>`}function os({visit:e,race:{code:t,variant:o,goal:n,room:s},result:i,mine:a}){let c=A(null);R(()=>c.current?.focus({preventScroll:!0}),[]);let[m,u]=[a.progress,U(a.ms)],d=!s.rated&&!s.kept_for,h=s.kept_for?l`<${Vr} id=${s.kept_for} />`:d?r("Send the link to a friend, who races your run when they like."):r("Someone who looks for an opponent will race your run, for rating.");return l`<section class="result panel stack" aria-label=${r("Result")} data-won=${a.won||void 0}>
    <div>
      <h2 tabindex="-1" ref=${c}>${r("Your run is waiting")}</h2>
      <p class="note">
        ${a.won?r("You cleared in {time}.",{time:u}):r("You reached {progress} of {goal} in {time}.",{progress:m,goal:n,time:u})}
      </p>
      <${Ye} count=${e.voided} />
    </div>
    <p class="outlook">${h}${D}<b>${r("The result will come to your inbox.")}</b></p>
    <div class="next">
      ${d&&l`<${X} text=${z(`/r/${t}`)}>${r("Copy link")}<//>`}
      <a class="button" href="/queue/${o}">${s.rated?r("Race again"):r("Quick match")}</a>
      <a class="button" href="/">${r("Front page")}</a>
      ${!d&&l`<a class="button" href="/daily/${o}">${r("Daily##the section")}</a>`}
    </div>
    <p class="note sealed">
      ${r("It waits until {day}. The replay and analysis open with the result.",{day:bt(i.expires??0)})}
    </p>
    <${ye} about="result" />
    <${fe} />
  </section>`}function Vr({id:e}){let t=l`<bdi>${Mt(e)?.player.name??"…"}</bdi>`;return k("{name} is invited to race your run when they like.",{name:t})}function ef({visit:e,race:t,family:o,round:n}){let{run:s,seat:i,result:a}=e,[c,m]=g(!1);uo(M(t.variant)),ln(e,t);let u=o?.style?.["--hand-height"]??null;S(()=>document.body.style.setProperty("--hand-height",u),[u]);let d=a?.standings.find(({id:C})=>C===i?.id),h=(a?.standings.length??0)>1,p=i?.status==="won"||h&&d?.place===1,b=A(!e.playing&&!!(s||t.phase==="finished")).current,$=C=>e.play(C),y=rn(e,t),v=s&&e.playing?{legal:s.legal,fits:s.fits,onMove:$,onSendAllHome:y}:null,T=a&&d?n?.result??l`<${a.pending?os:Yn} visit=${e} race=${t} result=${a} mine=${d} />`:e.next&&l`<${Wn} next=${e.next} />`;return l`<main class="arena" tabindex="-1" style=${o?.style} data-seats=${t.players.length}>
    <${Xr} visit=${e} race=${t} round=${n} onHelp=${()=>m(!0)} />
    <div class="rivals">
      <${an} players=${Ot(e,t)} goal=${t.goal} me=${i?.id} reactions=${e.reactions}
        family=${o} match=${a?.match??t.match} />
      ${n&&l`<div class="round-standing">${n.standing}</div>`}
    </div>
    <div class="stuck" role="status"><${on} visit=${e} race=${t} /></div>
    <div class="stage" data-stored=${s?.you.n}>
      ${v&&s?.n===0&&l`<${ts} family=${s.family} view=${s.view} />`}
      ${s&&l`<${Yo} label=${r("Your cards")} family=${s.family} view=${s.view} hand=${v}
        hint=${e.hint?.move} fresh=${!s.n} />`}
      ${!s&&!t.you&&!T&&t.phase!=="finished"&&l`<${dn} race=${t} />`}
      <div class="advice" role="status"><${en} visit=${e} race=${t} /></div>
      ${T&&l`<div class="curtain">${T}</div>`}
    </div>
    <${Zn} visit=${e} race=${t} family=${o} onHelp=${()=>m(!0)} />
    ${p&&!b&&l`<${sn} />`}
    ${c&&l`<${B} title=${r("How to play")} onClose=${()=>m(!1)}>
      ${o?l`<${kt} lesson=${o.lesson} />`:l`<${Xt} />`}
    <//>`}
  </main>`}function Xr({visit:e,race:t,round:o,onHelp:n}){let{run:s}=e,[i,a]=g(!1),{sound:c}=G(x).values,{room:m,variant:u,watchers:d}=t,h=We(t),p=s?.you.seed,b=()=>_e(z(`/solo/${u}/${p}`),r("Link to this deal copied.")),$=e.playing&&ce(Ot(e,t)),y=m.carries_on?r("Practice"):ro(m.kind),v=[de(De(t)),m.first&&m.first===e.seat?.id&&e.playing&&r("You go first"),(!p||m.carries_on)&&(o?.title??(t.match?mn(t.match):y)),m.date&&yt(m.date,{day:"numeric",month:"short"}),s?.you.aided&&r("aided"),d>0&&E(d,"{count} watching","{count} watching"),p&&h];return l`<div class="heading">
    <${tn} visit=${e} race=${t} />
    <div class="what">
      <h1>${M(u)}</h1>
      <p>
        ${p&&l`<button class="link" title=${r("Copy a link to this deal")} onClick=${b}>#${p}</button>`}
        ${$&&l`<b class="to-beat">${r("Score to beat: {progress}",{progress:O($)})}</b>`}
        <span>${v.filter(Boolean).join(" · ")}</span>
      </p>
    </div>
    <${un} race=${{...t,deadline:o?.deadline??t.deadline}} />
    <${et} icon=${c?"sound":"muted"} label=${c?r("Mute"):r("Unmute")}
      onClick=${()=>x.set({sound:!c})} />
    <${et} icon="sliders" label=${r("Settings")} onClick=${()=>a(!0)} />
    <${et} icon="help" label=${r("How to play")} onClick=${n} />
    ${i&&l`<${B} title=${r("Settings")} onClose=${()=>a(!1)}>
      <div><${No} /></div>
      ${!m.time_limit_ms&&l`<a href="/settings">${r("All settings")}</a>`}
    <//>`}
  </div>`}function ns({id:e}){let t=Mt(e)?.player;return l`<section class="panel stack" aria-label=${r("Invitation")}>
    <h2>${t?k("Waiting for {name}",{name:l`<bdi>${t.name}</bdi>`}):r("Loading…")}</h2>
    <p class="note">${r("The challenge is in their inbox. You can go elsewhere, and will be called when they accept.")}</p>
    <button onClick=${Jr}>${r("Withdraw the challenge")}</button>
  </section>`}async function Jr(){let{problem:e}=await L({type:"leave"},"left");e?w.show(e.message):V.go("/")}var ft=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(ft||{}),Qr=[0,1],rs=[1,0],is=[2,3],as=[3,2],Zr={L:Qr,M:rs,Q:is,H:as},ti=/^\d*$/,ei=/^[A-Z0-9 $%*+./:-]*$/,je="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Je=1,Qe=40,ss=3,oi=3,be=40,ni=10,ls=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],cs=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],qe=class{constructor(t,o,n,s){if(this.version=t,this.ecc=o,t<Je||t>Qe)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let i=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),s===-1){let c=1e9;for(let m=0;m<8;m++){this.applyMask(m),this.drawFormatBits(m);let u=this.getPenaltyScore();u<c&&(s=m,c=u),this.applyMask(m)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,o){return t>=0&&t<this.size&&o>=0&&o<this.size&&this.modules[o][t]}drawFunctionPatterns(){for(let n=0;n<this.size;n++)this.setFunctionModule(6,n,n%2===0,ft.Timing),this.setFunctionModule(n,6,n%2===0,ft.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),o=t.length;for(let n=0;n<o;n++)for(let s=0;s<o;s++)n===0&&s===0||n===0&&s===o-1||n===o-1&&s===0||this.drawAlignmentPattern(t[n],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let o=this.ecc[1]<<3|t,n=o;for(let i=0;i<10;i++)n=n<<1^(n>>>9)*1335;let s=(o<<10|n)^21522;for(let i=0;i<=5;i++)this.setFunctionModule(8,i,st(s,i));this.setFunctionModule(8,7,st(s,6)),this.setFunctionModule(8,8,st(s,7)),this.setFunctionModule(7,8,st(s,8));for(let i=9;i<15;i++)this.setFunctionModule(14-i,8,st(s,i));for(let i=0;i<8;i++)this.setFunctionModule(this.size-1-i,8,st(s,i));for(let i=8;i<15;i++)this.setFunctionModule(8,this.size-15+i,st(s,i));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let n=0;n<12;n++)t=t<<1^(t>>>11)*7973;let o=this.version<<12|t;for(let n=0;n<18;n++){let s=st(o,n),i=this.size-11+n%3,a=Math.floor(n/3);this.setFunctionModule(i,a,s),this.setFunctionModule(a,i,s)}}drawFinderPattern(t,o){for(let n=-4;n<=4;n++)for(let s=-4;s<=4;s++){let i=Math.max(Math.abs(s),Math.abs(n)),a=t+s,c=o+n;a>=0&&a<this.size&&c>=0&&c<this.size&&this.setFunctionModule(a,c,i!==2&&i!==4,ft.Position)}}drawAlignmentPattern(t,o){for(let n=-2;n<=2;n++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,o+n,Math.max(Math.abs(s),Math.abs(n))!==1,ft.Alignment)}setFunctionModule(t,o,n,s=ft.Function){this.modules[o][t]=n,this.types[o][t]=s}addEccAndInterleave(t){let o=this.version,n=this.ecc;if(t.length!==we(o,n))throw new RangeError("Invalid argument");let s=cs[n[0]][o],i=ls[n[0]][o],a=Math.floor(Ve(o)/8),c=s-a%s,m=Math.floor(a/s),u=[],d=di(i);for(let p=0,b=0;p<s;p++){let $=t.slice(b,b+m-i+(p<c?0:1));b+=$.length;let y=pi($,d);p<c&&$.push(0),u.push($.concat(y))}let h=[];for(let p=0;p<u[0].length;p++)u.forEach((b,$)=>{(p!==m-i||$>=c)&&h.push(b[p])});return h}drawCodewords(t){if(t.length!==Math.floor(Ve(this.version)/8))throw new RangeError("Invalid argument");let o=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let s=0;s<this.size;s++)for(let i=0;i<2;i++){let a=n-i,m=(n+1&2)===0?this.size-1-s:s;!this.types[m][a]&&o<t.length*8&&(this.modules[m][a]=st(t[o>>>3],7-(o&7)),o++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let o=0;o<this.size;o++)for(let n=0;n<this.size;n++){let s;switch(t){case 0:s=(n+o)%2===0;break;case 1:s=o%2===0;break;case 2:s=n%3===0;break;case 3:s=(n+o)%3===0;break;case 4:s=(Math.floor(n/3)+Math.floor(o/2))%2===0;break;case 5:s=n*o%2+n*o%3===0;break;case 6:s=(n*o%2+n*o%3)%2===0;break;case 7:s=((n+o)%2+n*o%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[o][n]&&s&&(this.modules[o][n]=!this.modules[o][n])}}getPenaltyScore(){let t=0;for(let i=0;i<this.size;i++){let a=!1,c=0,m=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[i][u]===a?(c++,c===5?t+=ss:c>5&&t++):(this.finderPenaltyAddHistory(c,m),a||(t+=this.finderPenaltyCountPatterns(m)*be),a=this.modules[i][u],c=1);t+=this.finderPenaltyTerminateAndCount(a,c,m)*be}for(let i=0;i<this.size;i++){let a=!1,c=0,m=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[u][i]===a?(c++,c===5?t+=ss:c>5&&t++):(this.finderPenaltyAddHistory(c,m),a||(t+=this.finderPenaltyCountPatterns(m)*be),a=this.modules[u][i],c=1);t+=this.finderPenaltyTerminateAndCount(a,c,m)*be}for(let i=0;i<this.size-1;i++)for(let a=0;a<this.size-1;a++){let c=this.modules[i][a];c===this.modules[i][a+1]&&c===this.modules[i+1][a]&&c===this.modules[i+1][a+1]&&(t+=oi)}let o=0;for(let i of this.modules)o=i.reduce((a,c)=>a+(c?1:0),o);let n=this.size*this.size,s=Math.ceil(Math.abs(o*20-n*10)/n)-1;return t+=s*ni,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,o=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,n=[6];for(let s=this.size-7;n.length<t;s-=o)n.splice(1,0,s);return n}}finderPenaltyCountPatterns(t){let o=t[1],n=o>0&&t[2]===o&&t[3]===o*3&&t[4]===o&&t[5]===o;return(n&&t[0]>=o*4&&t[6]>=o?1:0)+(n&&t[6]>=o*4&&t[0]>=o?1:0)}finderPenaltyTerminateAndCount(t,o,n){return t&&(this.finderPenaltyAddHistory(o,n),o=0),o+=this.size,this.finderPenaltyAddHistory(o,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(t,o){o[0]===0&&(t+=this.size),o.pop(),o.unshift(t)}};function rt(e,t,o){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let n=t-1;n>=0;n--)o.push(e>>>n&1)}function st(e,t){return(e>>>t&1)!==0}var It=class{constructor(t,o,n){if(this.mode=t,this.numChars=o,this.bitData=n,o<0)throw new RangeError("Invalid argument");this.bitData=n.slice()}getData(){return this.bitData.slice()}},si=[1,10,12,14],ri=[2,9,11,13],ii=[4,8,16,16];function ms(e,t){return e[Math.floor((t+7)/17)+1]}function us(e){let t=[];for(let o of e)rt(o,8,t);return new It(ii,e.length,t)}function ai(e){if(!ds(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let o=0;o<e.length;){let n=Math.min(e.length-o,3);rt(Number.parseInt(e.substring(o,o+n),10),n*3+1,t),o+=n}return new It(si,e.length,t)}function li(e){if(!ps(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],o;for(o=0;o+2<=e.length;o+=2){let n=je.indexOf(e.charAt(o))*45;n+=je.indexOf(e.charAt(o+1)),rt(n,11,t)}return o<e.length&&rt(je.indexOf(e.charAt(o)),6,t),new It(ri,e.length,t)}function ci(e){return e===""?[]:ds(e)?[ai(e)]:ps(e)?[li(e)]:[us(ui(e))]}function ds(e){return ti.test(e)}function ps(e){return ei.test(e)}function mi(e,t){let o=0;for(let n of e){let s=ms(n.mode,t);if(n.numChars>=1<<s)return Number.POSITIVE_INFINITY;o+=4+s+n.bitData.length}return o}function ui(e){e=encodeURI(e);let t=[];for(let o=0;o<e.length;o++)e.charAt(o)!=="%"?t.push(e.charCodeAt(o)):(t.push(Number.parseInt(e.substring(o+1,o+3),16)),o+=2);return t}function Ve(e){if(e<Je||e>Qe)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let o=Math.floor(e/7)+2;t-=(25*o-10)*o-55,e>=7&&(t-=36)}return t}function we(e,t){return Math.floor(Ve(e)/8)-ls[t[0]][e]*cs[t[0]][e]}function di(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let n=0;n<e-1;n++)t.push(0);t.push(1);let o=1;for(let n=0;n<e;n++){for(let s=0;s<t.length;s++)t[s]=Xe(t[s],o),s+1<t.length&&(t[s]^=t[s+1]);o=Xe(o,2)}return t}function pi(e,t){let o=t.map(n=>0);for(let n of e){let s=n^o.shift();o.push(0),t.forEach((i,a)=>o[a]^=Xe(i,s))}return o}function Xe(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let o=0;for(let n=7;n>=0;n--)o=o<<1^(o>>>7)*285,o^=(t>>>n&1)*e;return o}function fi(e,t,o=1,n=40,s=-1,i=!0){if(!(Je<=o&&o<=n&&n<=Qe)||s<-1||s>7)throw new RangeError("Invalid value");let a,c;for(a=o;;a++){let h=we(a,t)*8,p=mi(e,a);if(p<=h){c=p;break}if(a>=n)throw new RangeError("Data too long")}for(let h of[rs,is,as])i&&c<=we(a,h)*8&&(t=h);let m=[];for(let h of e){rt(h.mode[0],4,m),rt(h.numChars,ms(h.mode,a),m);for(let p of h.getData())m.push(p)}let u=we(a,t)*8;rt(0,Math.min(4,u-m.length),m),rt(0,(8-m.length%8)%8,m);for(let h=236;m.length<u;h^=253)rt(h,8,m);let d=Array.from({length:Math.ceil(m.length/8)},()=>0);return m.forEach((h,p)=>d[p>>>3]|=h<<7-(p&7)),new qe(a,t,d,s)}function fs(e,t){let{ecc:o="L",boostEcc:n=!1,minVersion:s=1,maxVersion:i=40,maskPattern:a=-1,border:c=1}=t||{},m=typeof e=="string"?ci(e):Array.isArray(e)?[us(e)]:void 0;if(!m)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let u=fi(m,Zr[o],s,i,a,n),d=hi({version:u.version,maskPattern:u.mask,size:u.size,data:u.modules,types:u.types},c);return t?.invert&&(d.data=d.data.map(h=>h.map(p=>!p))),t?.onEncoded?.(d),d}function hi(e,t=1){if(!t)return e;let{size:o}=e,n=o+t*2;e.size=n,e.data.forEach(i=>{for(let a=0;a<t;a++)i.unshift(!1),i.push(!1)});for(let i=0;i<t;i++)e.data.unshift(Array.from({length:n},a=>!1)),e.data.push(Array.from({length:n},a=>!1));let s=ft.Border;e.types.forEach(i=>{for(let a=0;a<t;a++)i.unshift(s),i.push(s)});for(let i=0;i<t;i++)e.types.unshift(Array.from({length:n},a=>s)),e.types.push(Array.from({length:n},a=>s));return e}function hs({link:e,label:t}){let{size:o,data:n}=Dt(()=>fs(e,{border:3}),[e]),s=n.flatMap((i,a)=>i.map((c,m)=>c?`M${m} ${a}h1v1h-1z`:""));return l`<svg class="qr" viewBox="0 0 ${o} ${o}" role="img" aria-label=${t}>
    <path d=${s.join("")} />
  </svg>`}function $s({onDone:e}){let t=f.player?.name,[o,n]=g({of:t,message:""});async function s(i){let{problem:a}=await L({type:"rename",name:i},"welcome"),c=a?.code==="unreachable"?r("Your name was not saved.")+D:"";n({of:t,message:a?c+a.message:""}),!a&&(w.show(r("Name saved.")),e?.())}return l`<${xt} label=${r("Your name")} action=${r("Save")} key=${t} dir="auto"
      defaultValue=${t} autofocus=${!!e} onSubmit=${s} />
    ${o.of===t&&o.message&&l`<p class="bad" role="alert">${o.message}</p>`}`}function Cf({label:e,action:t,class:o,onNamed:n}){let{act:s,refusal:i}=So(),a=f.player?.name;async function c(m){m.preventDefault();let u=String(new FormData(m.currentTarget).get("name")).trim();(!u||u===a||await s({type:"rename",name:u},"welcome"))&&n()}return l`<form onSubmit=${c}>
      <label for="own-name">${e}</label>
      <div class="text-form">
        <input id="own-name" name="name" defaultValue=${a} dir="auto" autocomplete="nickname" spellcheck=${!1}
          enterkeyhint="go" onFocus=${m=>m.currentTarget.select()} />
        <button class=${o}>${t}</button>
      </div>
    </form>
    ${i}`}function Gf({race:e,seat:t}){let[o,n]=g(""),s=()=>n(""),i=Gn(e),a=e.host===t.id,c=e.room.seats-e.players.length,m=M(e.variant),u=z(`/r/${e.code}`),d=c?r("The race starts when every seat is taken and ready."):r("The race starts when everyone is ready."),h=e.room.seats===2&&c===1&&!e.room.first_to,p=()=>t.ready?f.ask({type:"ready",ready:!1}):i.setAndAsk({type:"ready"});return l`<${vt} title=${r("{game} room",{game:m})}>
    <div class="spread">
      <h1>${e.room.first_to?r("{game} match",{game:m}):r("{game} race",{game:m})}</h1>
      <button class="quiet" onClick=${()=>n("guide")}><${N} name="help" />${r("How to play")}</button>
    </div>
    ${a&&c>0&&e.room.challenged&&l`<${ye} about="challenge" />`}
    <div class="lobby">
      ${e.room.challenged&&c?l`<${ns} id=${e.room.challenged} />`:l`<section class="panel invite" aria-label=${r("Invitation")}>
        <div class="stack">
          <p>${r("Send the link, or say the code")}</p>
          <p class="code">${e.code}</p>
          <${X} text=${u} class=${c?"primary":""}>${r("Copy link")}<//>
          <${X} text=${z(`/watch/${e.code}`)} class="link"
            done=${r("Link copied. Whoever opens it watches, and takes no seat.")}>${r("Link for watching")}<//>
        </div>
        <${hs} link=${u} label=${r("QR code of the link to this room")} />
      </section>`}
      <section class="panel stack" aria-label=${r("Players")}>
        <ul class="seats">
          ${e.players.map((b,$)=>l`<${$i} key=${b.id} race=${e} player=${b} number=${$} hosting=${a}
                onRename=${b===t&&(()=>n("rename"))} />`)}
          ${Array.from({length:c},()=>l`<${gi} hosting=${a&&!e.room.challenged} />`)}
        </ul>
        <button class="large ${t.ready?"":"primary"}" onClick=${p}>
          ${t.ready?r("Not ready##a button"):r("I’m ready")}
        </button>
        ${a&&c>0&&e.players.length>1&&l`<button title=${r("Start without the open seats")}
          onClick=${()=>i.setAndAsk({type:"start"})}>${r("Start now")}</button>`}
        <p class="note">${d} <a href="/">${r("Leave##a room")}</a></p>
        ${h&&l`<button onClick=${()=>i.setAndAsk({type:"go_first"})}>${r("Go first")}</button>
          <p class="note">${r("No need to wait: play now, and your friend races your run when they like.")}</p>`}
      </section>
      <section class="panel stack options" aria-label=${r("Options")}>
        <${qn} race=${e} />
        ${a&&l`<${Vn} race=${e} deal=${i} />`}
      </section>
    </div>
    ${o==="guide"&&l`<${B} title=${r("How to play")} onClose=${s}><${kt} variant=${e.variant} /><//>`}
    ${o==="rename"&&l`<${B} title=${r("Change your name")} onClose=${s}><${$s} onDone=${s} /><//>`}
  <//>`}function $i({race:e,player:t,number:o,hosting:n,onRename:s}){let i=t.connected===!1,a=()=>f.ask({type:"remove",id:t.id});return l`<li class="seat-${o}">
    <span class="dot" />
    <${j} player=${t} among=${e.players} />
    ${e.host===t.id&&l`<small class="label">${r("host")}</small>`}
    ${s&&l`<button class="link" onClick=${s}>${r("Rename##yourself")}</button>`}
    <span class="state ${t.ready&&!i?"good":""}">
      ${i?r("Reconnecting"):t.ready?l`<${N} name="check" />${r("Ready")}`:r("Not ready")}
    </span>
    ${n&&!s&&l`<${et} icon="close" label=${r("Remove {name}",{name:K(t)})} onClick=${a} />`}
  </li>`}function gi({hosting:e}){let[t,o]=g(x.values.botLevel);return l`<li class="free">
    <span class="dot" /><span class="grow">${r("Open seat")}</span>
    ${e&&l`<${Y} bare label=${r("Bot’s level")} value=${t} choices=${To} onChange=${o} />
      <button onClick=${()=>f.ask({type:"add_bot",level:t})}>${r("Add bot")}</button>`}
  </li>`}function rh({queue:e}){let t=tt()-e.since,[o,n]=[ko(),vo().waiting],s=Object.entries(o?xo(o,n):{}).filter(([c])=>c!==e.variant&&Yt(c)),i=n.filter(({variant:c})=>c===e.variant).length,a=()=>f.ask({type:"accept_bot",level:x.values.botLevel});return l`<${vt} title=${r("Quick match")}>
    <div class="centre">
      <div class="shuffling" aria-hidden="true">${[0,1,2].map(()=>l`<${Kt} card="?" />`)}</div>
      <h1>${r("Looking for an opponent")}</h1>
      <p>${M(e.variant)} · ${r("rated")} · <span role="timer">${F(t)}</span></p>
      <div class="stack offers" aria-live="polite">
        ${e.firstOffered&&l`<p>${r("Nobody is here just now. Play now, and a rival races your run later. It is rated, and the result comes to your inbox.")}</p>
          <button class="primary large" onClick=${()=>f.ask({type:"go_first"})}>${r("Go first")}</button>`}
        ${e.botOffered&&!e.firstOffered&&i>0&&l`<p>${r("You can go first again when one of your waiting runs has been raced.")}</p>`}
        ${e.botOffered&&l`<button class=${e.firstOffered?"":"primary large"} onClick=${a}><${N} name="bot" />${r("Race a bot instead")}</button>
          <p class="note">${r("A race against a bot is unrated.")}</p>`}
        ${s.map(([c,m])=>l`<a class="button" key=${c} href="/queue/${c}" data-replace>
              ${r("Switch to {game}",{game:M(c)})}${" "}
              <small class="queued">${E(m,"{count} waiting","{count} waiting")}</small>
            </a>`)}
      </div>
      <a class="button" href="/">${r("Cancel")}</a>
    </div>
  <//>`}function yh({offer:e,onAccept:t}){let[o,n]=g(!1),s=M(e.variant),i=[s,de(e.recorded_at),ge(e.time_limit_ms),e.undo?r("Undo allowed"):r("No undo"),e.seed_chosen?r("Host’s own deal"):r("Fresh deal")];return l`<${vt} title=${r("{game} race",{game:s})}>
    <div class="centre">
      <h1>${k("{name} went first",{name:l`<bdi>${K(e.player)}</bdi>`})}</h1>
      <ul class="chips">${i.map(a=>l`<li>${a}</li>`)}</ul>
      <p>${r("You get the same deal, and see their bar move as it did. You have one try, and your clock starts after a countdown.")}</p>
      <button class="primary large" onClick=${t}>${r("Start the race")}</button>
      <div class="row">
        <button onClick=${()=>n(!0)}><${N} name="help" />${r("How to play")}</button>
        <a class="button" href="/">${r("Not now")}</a>
      </div>
    </div>
    ${o&&l`<${B} title=${r("How to play")} onClose=${()=>n(!1)}><${kt} variant=${e.variant} /><//>`}
  <//>`}var yi=168*36e5,Ze=()=>Q("unsent",{}),ve=class{constructor(t){this.seat=`${t} ${f.player?.id}`}get doneAfter(){return Ze()[this.seat]?.doneAfter}keep(t,o){let n=Date.now(),s=Object.entries({...Ze(),[this.seat]:{at:n,moves:t,doneAfter:o}}).filter(([,i])=>(i.moves.length||i.doneAfter!==void 0)&&n-i.at<yi);q("unsent",s.length?Object.fromEntries(s):null)}after(t,o){let n=(Ze()[this.seat]?.moves??[]).filter(({n:i})=>i>t.n);if(n[0]?.n!==t.n+1)return[];let s=gs(o,t.board);return gs(o,n[0].on).every(i=>s.includes(i))?n:[]}},gs=(e,t)=>e.layout(t,1e3,1e3).pieces.flatMap(({id:o,card:n})=>I(n)?[`${o} ${n}`]:[]);var bi=1e3,ke=class{#t=[];#e=[];#o=[];#r=0;#c=!0;#n;#s=!0;#a;#u;#d=!1;#i;gain={now:0,best:0};legal=[];also=[];last=null;constructor(t,o,n,s,i,a){this.you=t,this.family=o,this.fits=n,this.undo=s,this.send=i,this.view=t.board,this.#i={view:t.board,past:null,future:null},this.#n=new ve(a),this.#t=this.#n.after(t,o),this.#a=this.#n.doneAfter,this.#u={type:"done",code:a},this.#l()}get n(){return this.you.n+this.#t.length}get settled(){return!this.#t.length}get isStopping(){return this.#a!==void 0}finish(t){t&&(this.#u={type:"leave"}),this.#a=this.n,this.#o=[],this.#l()}confirmDone(){this.#a=void 0,this.#n.keep(this.#t)}play(t){return!this.legal.includes(t)&&!this.also.includes(t)?!1:(this.#o.push(t),this.#o.length===1&&this.#m(),!0)}acknowledge({n:t,legal:o,also:n,change:s,solved:i,stuck:a}){if(this.#p(t),t!==this.#t[0]?.n)return!1;let[{move:c}]=this.#t.splice(0,1);this.last={move:c,before:this.#i.view};let m=this.family.changed(this.#i.view,s);return this.#i=ys(this.#i,c,m),this.you={...this.you,n:t,board:m,legal:o,also:n,solved:!!i,stuck:!!a},this.#l(),this.#m(),!0}refuse(t){let o=this.#p(t),n=o?this.#t.indexOf(o):-1;return n<0?!1:(this.#t.length=n,this.#o=[],this.you={...this.you,solved:!1},this.#l(),!0)}disconnect(){this.#e=[],this.#o=[],this.#s=this.#d=!1}resume(t){let o=t.n===this.you.n;this.#t=t.n<this.you.n?[]:this.#t.filter(({n})=>n>t.n),this.#i={...o?this.#i:{past:null,future:null},view:t.board},this.you=t,this.#s=!0,this.#l()}stop(){this.#t=[],this.disconnect(),this.#l()}#m(){for(clearTimeout(this.#r);this.#o.length&&!this.#f(this.#o[0]);this.#o.shift()){let[t]=this.#o;!this.legal.includes(t)&&!this.also.includes(t)||(this.#t.push({n:this.n+1,move:t,on:this.view}),this.#l())}this.#o.length&&(this.#r=setTimeout(()=>{this.#o.splice(0).length&&w.show(r("Waiting for the server to show the cards."))},bi))}#f(t){return!this.#c||t==="d"&&this.family.drawsBlind?.(this.view)}#p(t){let o=this.#e.findIndex(n=>n.n===t);return o<0?void 0:this.#e.splice(o,1)[0]}#l(){this.settled&&this.you.solved&&this.you.also.includes("collect")&&this.#t.push({n:this.n+1,move:"collect",on:this.you.board}),this.you.n>(this.#a??1/0)&&(this.#a=void 0),this.#n.keep(this.#t,this.#a);for(let t of this.#t)!this.#s||this.#e.includes(t)||this.send({type:"move",n:t.n,move:t.move})&&this.#e.push(t);this.isStopping&&this.#s&&(this.#d||=this.send(this.#u)),this.#h()}#h(){let t=this.#i,o=!0,n=this.family.progress??this.family.cardsHome,s=[0];for(let{move:a}of this.#t){let c=o?wi(this,t,a):void 0;c?t=ys(t,a,c):o=!1,s.push(n(t.view)-n(this.#i.view))}if(this.gain={now:s[s.length-1],best:Math.max(...s)},this.view=t.view,this.#c=o,this.settled){({legal:this.legal,also:this.also}=this.you);return}this.legal=o?this.family.likelyMoves(t.view,this.fits):[];let i=this.undo&&(!o||t.past)?["undo"]:[];this.also=this.undo&&(!o||t.future)?[...i,"redo"]:i}};function wi({family:e,fits:t},{view:o,past:n,future:s},i){return i==="undo"?n?.view:i==="redo"?s?.view:i==="collect"?void 0:e.viewAfter(o,i,t)}function ys({view:e,past:t,future:o},n,s){if(n==="undo")return{view:s,past:t?.rest??null,future:{view:e,rest:o}};let i=n==="redo"?o?.rest??null:null;return{view:s,past:{view:e,rest:t},future:i}}var vi=["illegal_move","out_of_order","move_conflict"],ki=r("That move could not be played."),xe=class{kind="race";run=null;result=null;hint=null;next=null;offer=null;voided=0;constructor(t,o,n){this.race=o,this.readying=n,this.reactions=t.reactions,this.changed=t.changed.bind(t),this.observe=t.observe.bind(t)}get seat(){if(this.race.role==="player")return this.race.players.find(({id:t})=>t===f.player?.id)}get playing(){return this.isInPlay&&!this.run?.isStopping}get isInPlay(){return this.race.phase==="racing"&&(this.seat?.status??"playing")==="playing"}get outOfTime(){return P()>=(this.race.deadline??1/0)}play(t){!this.playing||this.outOfTime||!this.run?.play(t)||(this.hint=null,this.changed())}update(t){t.phase!=="lobby"&&(this.readying=!1),this.race=t,this.readying&&!this.seat?.ready&&f.send({type:"ready"}),this.run?this.#t(t.you):this.startRun()}#t(t){!this.run||!t||(this.race.phase==="finished"&&(this.voided+=Math.max(0,this.run.n-t.n),this.run.stop()),this.run.resume(t))}startRun(){if(this.run)return;let{code:t,variant:o,you:n,room:s}=this.race,[i,a]=[Vt(o),Yt(o)];!n||!a||i?.kind!==n.board.kind||(this.run=new ke(n,i,a.fits,s.undo,c=>f.send(c),t),this.race.phase==="finished"&&this.#t(n),this.isInPlay||this.run.confirmDone())}progress(t){Qo(this.next??this.race,t,this.run?this.seat:void 0)}moved(t){let{run:o,seat:n,race:s}=this;return!o?.acknowledge(t)||!n?!1:(Zo(s,n,t),!0)}refused(t,o){let n=this.run?.n??0;this.run?.refuse(t)&&(o.code==="race_over"?this.voided+=n-this.run.n:w.show(vi.includes(o.code)?ki:o.message))}finished(t){if(t.code===this.race.code){this.result=t;for(let o of this.race.players)delete o.rating}}offered(t){this.offer=t,this.race.rematch=t.code}hinted(t){this.run&&(t.move&&(this.run.you.aided=!0),t.n===this.run.n&&(this.hint=t))}};var Ce=class extends Map{show(t,o){this.set(t.id,t),setTimeout(()=>{this.get(t.id)===t&&this.delete(t.id),o()},3500)}};var xi=["leave","assess","analyse","follow","rename","ping","list_unfinished","list_friends","open_inbox","mark_read","show_relation"],Se=class extends Ft{state={kind:"entering"};tournament=null;reactions=new Ce;#t;#e=!0;#o;#r=0;constructor(t,o){super(),this.#t=t,this.fallback=o;let n=(i,a)=>f.on(i,c=>{if(this.problem)return;a(c);let{inRace:m}=this;m?.run?.isStopping&&!m.isInPlay&&m.run.confirmDone(),this.changed()}),s=new AbortController;addEventListener("pagehide",()=>this.#c(s.signal),{signal:s.signal}),this.#o=[()=>s.abort(),n("online",()=>this.#n(this.#t)),n("dropped",()=>this.inRace?.run?.disconnect()),n("snapshot",i=>this.#s(i)),n("progress",({players:i})=>i.forEach(a=>this.inRace?.progress(a))),n("moved",i=>{this.inRace?.moved(i)&&i.repeat&&this.#n(this.#t)}),n("finished",i=>this.inRace?.finished(i)),n("queued",i=>this.#d(i)),n("bot_offered",()=>this.state.kind==="queued"&&(this.state.botOffered=!0)),n("go_first_offered",()=>this.state.kind==="queued"&&(this.state.firstOffered=!0)),n("run_offered",i=>this.state={kind:"offered",offer:i}),n("rematch_offered",i=>this.inRace?.offered(i)),n("rematch_withdrawn",({code:i})=>{this.inRace?.race.rematch===i&&delete this.inRace.race.rematch}),n("tournament",i=>this.#u(i)),n("watchers",({count:i})=>this.inRace&&(this.inRace.race.watchers=i)),n("hinted",i=>this.inRace?.hinted(i)),n("reacted",i=>this.reactions.show(i,()=>this.changed())),n("left",i=>this.#m(i)),n("error",i=>this.#f(i)),Co.observe(()=>{this.inRace?.startRun(),this.inRace&&this.changed()})],this.#n(t)}get inRace(){return this.state.kind==="race"?this.state:null}get problem(){return this.state.kind==="ended"?this.state.problem:null}accept({code:t}){this.fallback=void 0,f.isOpen?this.#n({type:"join",code:t}):f.ask({type:"join",code:t})}close(){for(let u of this.#o)u();if(this.problem)return;let{race:t,next:o}=this.inRace??{},n=t?.phase==="countdown"||t?.phase==="racing",s=t?.room.kind==="room"&&(o??t).phase==="lobby",i=!!this.tournament||this.#t.type==="enter",a=t?.room.challenged&&t.players.length===1,c=n||i||s&&!!(a||location.pathname!=="/");location.pathname===`/watch/${t?.code}`||f.send({type:"leave",keep_seat:c})}#c(t){let{race:o,seat:n,run:s}=this.inRace??{};this.tournament||!n||o?.phase!=="racing"||(f.send({type:"leave",keep_seat:!0}),s?.disconnect(),addEventListener("pageshow",()=>this.#n(this.#t),{once:!0,signal:t}))}#n(t){this.#t=t,this.#e=!0,"variant"in t&&t.variant&&Vt(t.variant),f.send(t)}#s(t){let{code:o,role:n,phase:s,match:i}=t;this.#a(t.outage,s==="racing"&&!!t.deadline),this.fallback=void 0,this.#e=!1;let a="bots"in this.#t;!this.tournament&&this.#t.type!=="enter"&&(this.#t=n==="player"?{type:"join",code:o,resume:!0}:{type:"watch",code:o});let c=s==="lobby"&&i?.previous?t:null,m=this.inRace,u=c&&m?.result&&i?.previous===m.race.code,d=m&&(u||m.race.code===o)?m:new xe(this,t,a);this.state=d,d.next=c,u||d.update(t)}#a(t,o){if(!t||t.end<=this.#r)return;this.#r=t.end;let n=F(t.end-t.start);w.show(o?r("The server was down for {time}. The time limit was extended by as much.",{time:n}):r("The server was down for {time}. Everyone gets a moment to come back.",{time:n}))}#u(t){this.#a(t.outage,t.phase==="round"),this.tournament=t,this.#e=!1,this.#t.type==="enter"&&(this.#t={...this.#t,resume:!0})}#d({variant:t,since:o}){this.state={kind:"queued",variant:t,since:o},this.#t={type:"queue",variant:t}}#i(t){this.state={kind:"ended",problem:t,lastRace:this.inRace?.race??null}}#m({code:t,reason:o,message:n}){let{race:s,next:i,run:a,seat:c}=this.inRace??{},m=[(i??s)?.code,this.tournament?.code??""];o==="left"&&a?.isStopping&&c&&(c.status="done"),o==="no_show"?w.show(n):o!=="left"&&m.includes(t??void 0)&&this.#i({code:o,message:n})}#f(t){t.n!=null?this.inRace?.refused(t.n,t):this.#e&&t.request===this.#t.type?(this.fallback?this.#n(this.fallback):this.#i(t),this.fallback=void 0):xi.includes(t.request??"")||w.show(t.message)}};function Vh(e,t,o){let[n,s]=g(null);return S(()=>{let i=new Se(t,o);return i.observe(()=>s({key:e,visit:i})),()=>i.close()},[e]),n&&n.key===e?n.visit:null}function Zh(e){let t=e?.tournament?.code;S(()=>{t&&V.correct(`/t/${t}`)},[t])}var to=r("This browser could not turn notifications on."),Ke=r("Notifications are blocked in this browser’s settings for the site."),vs=()=>Q("notifications",null),eo=class extends Ft{isPossible=["PushManager","Notification"].every(t=>t in window)&&!!navigator.serviceWorker;needsHomeScreen=!this.isPossible&&"standalone"in navigator&&!navigator.standalone;#t=Promise.resolve();get isBlocked(){return this.isPossible&&Notification.permission==="denied"}get choice(){let t=vs();return this.isPossible&&Notification.permission==="granted"&&t?.player===f.player?.id?t:null}async turnOn(t){let o=await Notification.requestPermission();return this.#e(async()=>o==="granted"?bs(t):o==="denied"?Ke:"")}turnOff(){return this.#e(ws)}renew(){return this.#e(()=>this.choice?bs(this.choice.hour):ws())}#e(t){let o=this.#t.then(t).catch(()=>to);return this.#t=o.then(()=>this.changed()),o}},Pt=new eo;async function bs(e){let t=f.player?.id,{data:o,problem:n}=await L({type:"show_push_key"},"push_key");if(!o)return n?.message??to;let{pushManager:s}=await navigator.serviceWorker.ready;Q("pushKey",o.key)!==o.key&&await ks(),q("pushKey",o.key);let i={userVisibleOnly:!0,applicationServerKey:o.key},{endpoint:a="",keys:c={}}=(await s.subscribe(i)).toJSON();if(t!==f.player?.id)return to;let{timeZone:m}=Intl.DateTimeFormat().resolvedOptions(),{p256dh:u,auth:d}=c,p=await L({type:"subscribe_push",endpoint:a,p256dh:u,auth:d,...{language:$t,time_zone:m,hour:e}},"ok");return p.problem||q("notifications",{player:t,hour:e}),p.problem?.message??""}async function ks(){await(await(await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription())?.unsubscribe()}async function ws(){return vs()&&(q("notifications",null),await Promise.allSettled([f.call({type:"unsubscribe_push"}),ks()])),""}export{Ys as a,K as b,nt as c,j as d,Ba as e,ot as f,la as g,St as h,L as i,So as j,z as k,Mi as l,X as m,Ao as n,kt as o,Xt as p,To as q,Eo as r,Y as s,H as t,xt as u,Jt as v,_o as w,mt as x,No as y,Ct as z,Yo as A,J as B,O as C,Oe as D,Vo as E,dt as F,sn as G,Qs as H,mn as I,Ie as J,Be as K,un as L,dn as M,Fe as N,Sc as O,Ac as P,fe as Q,he as R,He as S,gn as T,fr as U,yn as V,um as W,dm as X,hr as Y,$r as Z,wn as _,$e as $,vn as aa,xn as ba,Sn as ca,Jm as da,En as ea,Qm as fa,br as ga,_n as ha,Nn as ia,Cr as ja,xu as ka,Dn as la,Ye as ma,ye as na,dp as oa,ef as pa,hs as qa,$s as ra,Cf as sa,Gf as ta,rh as ua,yh as va,Vh as wa,Zh as xa,Ke as ya,Pt as za};
