import{A as at,B as l,C as Yt,D as N,E as et,F as K,G as po,I as fo,J as wt,L as Wt,M,O as ho,P as vt,X as $o,Y as go,Z as Gt,a as ro,aa as I,b as v,ba as Kt,c as Z,ca as Et,d as D,da as yo,e as io,ea as bo,f as Ht,fa as jt,g as ao,ga as wo,h as F,ha as qt,i as U,ia as B,ja as ct,k as yt,l as lo,la as vo,m as bt,ma as ko,n as co,o as Ee,oa as _t,p as Ut,pa as Vt,q as mo,qa as xo,r as uo,ra as Co,s as _e,sa as So,t as zt,u as P,v as tt,xa as To,y as h,ya as Xt,z as _}from"./NVSUHFNV.js";import{d as g,e as R,f as T,g as A,h as Dt,j as Ft,k as G,m as Q,o as V,p as S,r as $t,t as r,u as C,w as E,x as At,y as gt,z as so}from"./QJ4HO3LR.js";var Ts={code:"unreachable",message:r("Not connected. Try again in a moment.")},As={code:"unreachable",message:r("The connection dropped. Try again in a moment.")};async function L(e,t){if(!h.isOpen)return{problem:Ts};let o,n=h.on(t,i=>o=i),s=await h.call(e);return n(),s?s.type==="error"?{problem:s}:{data:o}:{problem:As}}function Ao(){let e=A(!1),[t,o]=g("");async function n(i){if(e.current)return;e.current=!0;let{data:a,problem:c}=await i();return e.current=!1,o(c?.message??""),a}return{act:(i,a)=>n(()=>L(i,a)),attempt:n,refusal:t&&l`<p class="bad" role="alert">${t}</p>`}}var z=e=>location.origin+e,Pi=e=>z(`/me#token=${encodeURIComponent(e)}`);async function Ne(e,t){try{await navigator.clipboard.writeText(e)}catch{if(!Es(e))return void prompt(r("Copy this:"),e)}v.show(t)}function Es(e){let t=document.activeElement,o=Object.assign(document.createElement("textarea"),{value:e,readOnly:!0});o.className="unseen",(t?.closest("dialog")??document.body).append(o),o.select();let n=document.execCommand("copy");return o.remove(),t?.focus(),n}var X=({text:e,done:t=r("Link copied."),children:o,...n})=>l`<button onClick=${()=>Ne(e,t)} ...${n}><${N} name="link" />${o}</button>`,Eo=({code:e,id:t})=>l`<${X} text=${z(`/ghost/${e}/${t}`)}
    done=${r("Link copied. Whoever opens it races this run.")}>${r("Challenge a friend")}<//>`;var _s=[["← → ↑ ↓",r("Move between cards")],[r("Enter##the key"),r("Play the card")],["U",r("Undo")],["R",r("Redo")],["H",r("Hint")],["F2",r("New deal")],["? F1",r("How to play")]];function kt({lesson:{steps:e,tips:t,keys:o}}){return l`<div class="guide">
    <ol class="steps">
      ${e.map(([n,s,i])=>l`<li><${wo} piles=${n} /><h3>${s}</h3><p>${i}</p></li>`)}
    </ol>
    <div>
      <h3>${r("Tips")}</h3>
      <ul>${t.map(n=>l`<li>${n}</li>`)}</ul>
    </div>
    <div>
      <h3>${r("Keys")}</h3>
      <dl class="keys">
        ${[...o,..._s].map(([n,s])=>l`<dt>${n.split(" ").map(i=>l`<kbd>${i}</kbd>`)}</dt><dd>${s}</dd>`)}
      </dl>
    </div>
  </div>`}var Jt=()=>l`<div class="panel">
    <p><b>${r("Reload the page to see these cards.")}</b></p>
    <button class="primary" onClick=${()=>location.reload()}>${r("Reload")}</button>
  </div>`;var _o=[["beginner",r("Beginner")],["regular",r("Regular##a bot’s level")],["expert",r("Expert")]],No=[["any",r("Any##difficulty")],["easy",r("Easy")],["medium",r("Medium")],["hard",r("Hard")]];function W({label:e,bare:t,value:o,choices:n,onChange:s}){let a=l`<select aria-label=${e} value=${o} onChange=${c=>s(c.currentTarget.value)}>
    ${n.map(([c,m])=>l`<option value=${c}>${m}</option>`)}
  </select>`;return t?a:l`<label class="field"><span>${e}</span>${a}</label>`}function H({label:e,note:t,value:o,onChange:n}){return l`<label class="field">
    <span>${e}${t&&l`<small>${t}</small>`}</span>
    <input type="checkbox" role="switch" checked=${o} onChange=${()=>n(!o)} />
  </label>`}function xt({label:e,action:t,onSubmit:o,optional:n,...s}){function i(a){a.preventDefault(),o(String(new FormData(a.currentTarget).get("text")))}return l`<form class="text-form" onSubmit=${i}>
    <input name="text" aria-label=${e} placeholder=${e} required=${!n}
      autocomplete="off" spellcheck=${!1} ...${s} />
    <button>${t}</button>
  </form>`}var Qt=({label:e,value:t,choices:o,onChange:n})=>l`<div class="tabs" role="group" aria-label=${e}>
    ${o.map(([s,i])=>l`<button type="button" aria-pressed=${s===t} onClick=${()=>n(s)}>${i}</button>`)}
  </div>`;function Ro({page:{total:e,offset:t},size:o,onTurn:n}){let s=Math.max(0,Math.ceil(e/o)-1)*o;if(R(()=>{t>s&&n(s)},[t,s]),e<=o)return null;let i=Math.min(e,t+o);return l`<div class="pager" data-repeats>
    <${et} icon="previous" label=${r("Previous page")} disabled=${!t}
      onClick=${()=>n(Math.max(0,t-o))} />
    <span>${r("{from}–{to} of {total}",{from:t+1,to:i,total:gt(e)})}</span>
    <${et} icon="next" label=${r("Next page")} disabled=${t+o>=e}
      onClick=${()=>n(t+o)} />
  </div>`}var Ns=[["auto",r("Auto##follow the device")],["light",r("Light")],["dark",r("Dark")]],mt=e=>({value:S.values[e],onChange:t=>S.set({[e]:t})});function Oo(){return G(S),l`<${W} label=${r("Theme")} choices=${Ns} ...${mt("theme")} />
    <${H} label=${r("A click picks a card up")} note=${r("Then click its place, or double-click to play it")} ...${mt("clickSelects")} />
    <${H} label=${r("Safe cards go up by themselves")} note=${r("Only in solo games")} ...${mt("autoCollect")} />
    <${H} label=${r("Four-colour deck")} note=${r("Green clubs, orange diamonds")} ...${mt("fourColour")} />
    <${H} label=${r("Left-handed table")} note=${r("The stock and the cells change sides")} ...${mt("leftHanded")} />
    <${H} label=${r("Sounds")} ...${mt("sound")} />
    <${H} label=${r("Reduce motion")} note=${r("Always on if your device asks for it")} ...${mt("reducedMotion")} />`}var Ct=e=>!e.altKey&&!(e.target instanceof Element&&e.target.closest("input, select, dialog"));function Zt({key:e,code:t}){return/^[?؟]$/.test(e)?"?":(/^[a-z0-9]$/i.test(e)?e:/^(?:Key|Digit)(.)$/.exec(t)?.[1])?.toLowerCase()??e}var ee=1e3,Rs=["buried","covered","fanned","shaded"],Po=200,Os=1600,Ms=20,Ls=[(e,t)=>e.id===t.id&&e.card===t.card,(e,t)=>e.id===t.id&&[e.card,t.card].includes(Gt),(e,t)=>I(t.card)&&e.card===t.card,(e,t)=>e.id===t.id,(e,t)=>!!(e.card&&t.card)&&[e.card,t.card].includes(Gt)],Mo=new WeakMap,Lo=new WeakMap,te=class{all=new Map;constructor(t){this.felt=t}pieceAt(t){let o=t instanceof Element?t.closest("[data-id]"):null;return this.all.get(o?.getAttribute("data-id")??"")?.piece}draw({pieces:t,exit:o}){let n=new Set(this.all.values()),s=new Map;for(let u of Ls)for(let d of t.filter(p=>!s.has(p))){let p=[...n].find(f=>u(f.piece,d));p&&n.delete(p)&&s.set(d,p)}for(let u of n)Bs(u,o);let i=t.filter(u=>u.home&&s.has(u)&&!s.get(u)?.piece.home).sort((u,d)=>u.z-d.z),a=Math.min(60,Os/i.length),c=t.filter(u=>u.place!=="s"&&s.get(u)?.piece.place==="s"),m=u=>Math.max(0,u.home?i.indexOf(u)*a:c.indexOf(u)*Ms);this.all=new Map;for(let u of t){let d=s.get(u),p=d?.element??this.felt.appendChild(document.createElement("div"));d&&d.piece.id!==u.id&&Is(p,d.piece,u,m(u)),Ps(p,u),this.all.set(u.id,{piece:u,element:p})}}deal(){if(S.calm)return;let t=[...this.all.values()].filter(({piece:n})=>n.card),o={translate:`${this.felt.clientWidth/2}px -150px`,offset:0};t.forEach(({element:n},s)=>{let i=s/t.length*260;n.animate([o],{duration:240,delay:i,easing:"ease-out",fill:"backwards"})})}shake(t){let o={transform:[0,-3,3,-2,0].map(n=>`translateX(${n}px)`)};S.calm||this.all.get(t.id)?.element.animate(o,220)}};function ut(e,t){for(let[o,n]of Object.entries(t))n===void 0||n===!1?e.removeAttribute(o):e.getAttribute(o)!==String(n)&&e.setAttribute(o,String(n))}function oe(e,{x:t,y:o,w:n,h:s,z:i}){let a=[t,o,n,s,i].join();Mo.get(e)!==a&&(Mo.set(e,a),e.style.translate=`${t.toFixed(1)}px ${o.toFixed(1)}px`,Object.assign(e.style,{width:`${n}px`,height:`${s}px`,zIndex:i}),e.style.setProperty("--w",`${n}px`))}function Ps(e,t){let o=Lo.get(e),{face:n,sign:s=""}=t,i=t.seen&&o?.id===t.id?o.card:t.card;if(Lo.set(e,{...t,card:i,sign:s}),!o||o.card!==i||o.face!==n||o.sign!==s){let a=o?.card===Gt&&I(i)?" turning":"",c=I(i)?`suit-${i[1]}${a}`:"back";e.className=i?`card ${c}`:"spot",e.innerHTML=I(i)?yo(i,n):bo(s)}for(let a of Rs)e.classList.toggle(a,!!t[a]);e.classList.toggle("movable",!!t.from),ut(e,{"data-id":t.id,"data-count":t.count,"data-caption":t.caption}),e.classList.contains("carried")||oe(e,t)}function Is(e,t,o,n){if(e.classList.remove("carried"),S.calm)return;e.style.transitionDelay=`${n}ms`;let s=n+Po,i=n/s,[a,c]=[{zIndex:t.z,pointerEvents:"none"},{zIndex:ee+o.z,pointerEvents:"none"}],m=[a,{...a,offset:i},{...c,offset:i},c];e.animate(m,s).onfinish=()=>e.style.transitionDelay=""}function Bs({element:e,piece:t},o){ut(e,{"data-id":!1,"data-mark":!1,"aria-label":!1}),o&&(e.classList.remove("carried"),e.classList.add("leaving"),oe(e,{...t,...o,z:ee+t.z})),e.ariaHidden="true",e.inert=!0,setTimeout(()=>e.remove(),S.calm?0:2*Po)}var ne=class{piece;constructor(t,o){this.table=t,addEventListener("keydown",n=>this.#e(n),{signal:o}),t.felt.addEventListener("focusin",n=>{this.#n(t.sprites.pieceAt(n.target))})}get#t(){return this.table.layout.pieces.filter(t=>t.label)}settle(t){let o=this.piece,n=this.#t.find(c=>c.place&&c.place===o?.place),s=this.#t.filter(c=>c.pile!==void 0),a=this.#t.find(c=>c.id===o?.id)??n??(o?Io(s,o):s[0]);this.#n(a),t&&a&&this.#s(a)?.focus({preventScroll:!0})}#e(t){let{table:o,piece:n}=this;if(!o.playable||!n||!Ct(t)||t.ctrlKey||t.metaKey)return;let s=o.felt.contains(document.activeElement),i=Zt(t),a=i.toUpperCase().replace(/^[01]$/,"T"),c=o.scene.family.sendKeys?.[i];if(t.key.startsWith("Arrow"))this.#c(s?this.#o(n,t.key):n);else{if(t.repeat)return void(s&&t.key===" "&&t.preventDefault());if($o.includes(a)&&a.length===1)this.#r(a,s);else if(i==="w")this.#c(this.#t.find(({place:m})=>m==="w"));else if(s&&c)o.send(n,c);else if(t.key==="Escape")o.select(null);else if(s&&t.key==="Enter")o.tap(n);else if(s&&t.key===" ")o.pick(n);else return}t.preventDefault()}#o(t,o){let n=o==="ArrowRight"||o==="ArrowDown"?1:-1,s=m=>m.row??1,i=m=>this.#t.filter(u=>s(u)===s(t)+m),a=i(0);if(o==="ArrowUp"||o==="ArrowDown"){let m=d=>(d.y-t.y)*n>0,u=a.filter(d=>d.x===t.x&&m(d));return Io(u.length?u:i(n),t)}let c=a.filter(m=>!a.some(u=>u.x===m.x&&u.y>m.y));return c.sort((m,u)=>(m.x-u.x)*n),c.find(m=>(m.x-t.x)*n>0)??c[0]}#r(t,o){let{family:n,hand:s}=this.table.scene,i=this.#t.filter(c=>c.card?.[0]===t&&c.from&&!c.home);if(i.sort((c,m)=>Number(c.pinned??0)-Number(m.pinned??0)),n.playsByRank&&i.length===1&&s?.legal.includes(i[0].id))return this.table.tap(i[0]);let a=o?i.findIndex(c=>c.id===this.piece?.id):-1;this.#c(i[(a+1)%i.length])}#c(t){t&&this.#s(t)?.focus()}#n(t){this.piece=t??this.piece;for(let{piece:o,element:n}of this.table.sprites.all.values()){let s=o.id===this.piece?.id?0:-1;ut(n,{tabindex:this.table.playable&&o.label&&s})}}#s(t){return this.table.sprites.all.get(t.id)?.element}};function Io(e,t){let o=({x:n,y:s})=>50*Math.abs(n-t.x)+Math.abs(s-t.y);return[...e].sort((n,s)=>o(n)-o(s))[0]}function ot(e){let[t,o="waste"]=e.split("-");return{from:t,to:o}}var ma=e=>e.slice(1).split(".").map(Number);var Re={mouse:.3,finger:.45,leastPx:18};function se(e,t){let{from:o,to:n}=ot(t);return e.from?.includes(o)?n:e.pairs&&e.to===n?o:""}var St=(e,t)=>t.filter(o=>se(e,o)),Tt=(e,t,o)=>t.takes&&t.takes!==e.card?void 0:St(e,o).find(n=>se(e,n)===t.to);function Bo(e,t,{pieces:o},n){let s=t.pinned&&o.findLast(({pile:i})=>i===t.pile);return St(e,n).find(i=>se(e,i)===(s||t).to)}function Do(e,t,o,{zones:n,pieces:s},i){let[a,c]=[e.x+t.x+e.w/2,e.y+t.y+e.h/2],m=f=>Math.hypot(Math.max(f.x-a,0,a-f.x-f.w),Math.max(f.y-c,0,c-f.y-f.h)),u=St(e,i).flatMap(f=>{let y=se(e,f);return y in n?[{move:f,miss:m(n[y])}]:s.filter(({to:b})=>b===y).map(b=>({move:f,target:b,miss:m(b)}))}),[d]=u.sort((f,y)=>f.miss-y.miss),p=o==="mouse"?Re.mouse*e.w:Math.max(Re.finger*e.w,Re.leastPx);return d?.miss<Math.min(p,m(e))?d:void 0}function Fo(e,t,o,n){return e===t?"held":Tt(t,e,o)?"target":!I(e.card)||!e.builds||!t.builds?"":Et(n,e.card,t.card)?"fits":t.card&&Et(n,t.card,e.card)?"host":""}var Ds={C:"♣",D:"♦",H:"♥",S:"♠"},re=class{constructor(t){this.table=t,this.row=t.root.appendChild(document.createElement("div")),this.row.className="overflow",this.row.ariaHidden="true",t.root.addEventListener("scroll",()=>this.draw(),{passive:!0})}draw(){let{root:t,layout:o}=this.table,s=t.classList.contains("long")?t.scrollTop+t.clientHeight:1/0,i=o.pieces.filter(({to:a,pile:c})=>a&&c!==void 0);this.row.replaceChildren(...i.filter(({y:a,w:c})=>a+c/2>s).map(a=>this.#t(a)))}#t({card:t,x:o,w:n}){let{root:s}=this.table,i=document.createElement("span");return I(t)&&(i.className=`suit-${t[1]}`,i.textContent=t[0].replace("T","10")+Ds[t[1]]),Object.assign(i.style,{left:`${o}px`,width:`${n}px`}),i.onclick=()=>s.scrollTo(0,s.scrollHeight),i}};var Ho={ms:700,px:24},Fs=2e3,Uo=e=>e.pile??(e.home?"f":e.place),Nt=class{constructor(t,o=[]){this.up=t,this.places=new Set(o.map(Uo))}isDoubledBy({timeStamp:t,clientX:o,clientY:n}){return Math.hypot(o-this.up.clientX,n-this.up.clientY)<Ho.px&&t-this.up.timeStamp<Ho.ms}isCompletedBy({timeStamp:t},o){return this.places.has(Uo(o))&&t-this.up.timeStamp<Fs}};var Hs=7,zo=450,Yo={ms:220,px:24},ie=class{#t;#e;constructor(t){this.table=t;let{felt:o}=t;o.addEventListener("pointerdown",n=>{if(!t.playable)return;let s=t.sprites.pieceAt(n.target);if(n.button===2||n.ctrlKey)t.sendHome(s);else{if(n.button)return;s?.from||s?.to?this.#r(s,n):t.select(null)}}),o.addEventListener("click",n=>{let s=t.sprites.pieceAt(n.target);s&&!n.detail&&t.tap(s)}),o.addEventListener("contextmenu",n=>t.playable&&n.preventDefault())}#o(t,o,n){let{table:s}=this,[i,a]=[this.#t,this.#e];if(i?.isDoubledBy(o)||(this.#t=this.#e=void 0,i?.isCompletedBy(o,t)&&!s.moveTo(t,"f")))return;let c=t===s.selected&&a?.isDoubledBy(o);if(c)s.select(null);else if(S.values.clickSelects&&!s.inHand&&s.canPickUp(t))return this.#e=new Nt(n),s.select(t,!0);let m=s.inHand||c?[]:s.placesFor(t);s.tap(t)&&(this.#t=t.rapid?void 0:new Nt(n,m))}#r(t,o){let{table:n}=this,s=new AbortController,{signal:i}=s,a=n.root.scrollTop,c=[],m=!1,u=setTimeout(()=>n.hold(t),zo/3),d=$=>({x:$.clientX-o.clientX,y:$.clientY-o.clientY+n.root.scrollTop-a}),p=$=>{let{x:b,y:k}=d($);if(!m&&Math.hypot(b,k)>Hs){m=!0,c=n.groupOf(t),n.hold(t);for(let{element:w}of c)w.classList.add("carried")}for(let{element:w,piece:x}of c)oe(w,{...x,x:x.x+b,y:x.y+k,z:2*ee+x.z})},f=()=>{s.abort(),clearTimeout(u);for(let{element:$}of c)$.classList.remove("carried");n.hold(null),c.length&&requestAnimationFrame(()=>n.draw())},y=$=>{f();let b=d($),k=$.timeStamp-o.timeStamp,w=k<Yo.ms&&Math.hypot(b.x,b.y)<Yo.px,x=n.sprites.all.get(t.id)?.piece;x?.card===t.card&&(c.length?n.drop(x,b,$.pointerType)?this.#t=void 0:w?this.#o(x,o,$):n.explain(x):k>zo&&!n.inHand&&n.scene.family.picks&&x.place!=="s"?n.select(x,n.placesFor(x).length>0):(!x.pinned||w||!m)&&this.#o(x,o,$))};for(let[$,b]of Object.entries({move:p,up:y,cancel:f})){let k=w=>w instanceof PointerEvent&&w.pointerId===o.pointerId&&b(w);addEventListener(`pointer${$}`,k,{signal:i})}addEventListener("keydown",({key:$})=>$==="Escape"&&f(),{signal:i})}};var Us=3,Wo={pieces:[],zones:{},height:0},ae=class{layout=Wo;#t="";#e=!1;#o="";#r=0;#c={width:0,height:0};#n=new AbortController;constructor(t,o){this.root=t,this.scene=o,this.felt=t.appendChild(document.createElement("div")),this.felt.className="felt",this.badge=this.felt.appendChild(document.createElement("span")),this.badge.ariaHidden="true",this.sprites=new te(this.felt),this.cursor=new ne(this,this.#n.signal),this.pointers=new ie(this),this.overflow=new re(this),this.resizes=new ResizeObserver(()=>this.#p()),this.resizes.observe(t,{box:"border-box"}),this.stopObserving=S.observe(()=>this.#p()),this.#p(),o.fresh&&this.sprites.deal()}get playable(){return!!this.scene.hand}get selected(){return this.#u(this.#t)}get inHand(){return this.#e?this.selected:void 0}get#s(){return this.scene.hand?.legal??[]}show(t){let o=this.scene;if(this.scene=t,t.hint&&t.hint!==o.hint&&this.#f(t.hint),t.view===o.view&&!t.hand==!o.hand)return this.#l();this.#r=t.family.chainAfter?.(this.#r,o.view,t.view)??0,this.draw()}close(){this.resizes.disconnect(),this.stopObserving(),this.#n.abort()}draw(){let{family:t,view:o,hand:n}=this.scene,{width:s,height:i}=this.#c,a=this.felt.contains(document.activeElement),c=this.selected?.card;this.layout=t.layout(o,s,i,n?.fits,this.layout),this.felt.style.height=`${this.layout.height}px`,this.root.classList.toggle("playable",this.playable),this.root.classList.toggle("long",this.layout.height>i),this.sprites.draw(this.layout),this.selected?.card!==c&&(this.#t="");for(let{piece:m,element:u}of this.sprites.all.values()){let d=m.label&&(this.playable?"button":"img");ut(u,{role:d,"aria-label":m.label,"aria-hidden":!d&&"true"})}this.cursor.settle(a),this.overflow.draw(),this.#h(),this.#l(),this.scene.onLayout?.(this.layout)}tap(t){let{family:o,hand:n,view:s,hint:i}=this.scene;if(!n)return!1;let{selected:a}=this;if(a&&this.#d(a,t))return this.#i(a,t);let c=(a&&Tt(t,a,n.legal))??St(t,n.legal).find(m=>m===i)??(t.from&&o.bestMove(t,s,n.legal,n.fits));return c?this.#m(c):(this.explain(t),o.picks?this.#a(t):this.sprites.shake(t)),!!c}moveTo(t,o){return St(t,this.#s).find(n=>ot(n).to===o)}send(t,o){let n=this.moveTo(t,o);n?this.#m(n):this.sprites.shake(t)}sendHome(t){this.scene.family.collects&&(this.select(null),I(t?.card)&&!t.home?this.send(t,"f"):this.scene.hand?.onSendAllHome())}explain(t){let{family:o,hand:n,view:s}=this.scene,i=n?.legal.length&&o.whyNot?.(t,s,n.fits);i&&v.show(i)}canPickUp({from:t,pairs:o}){return!!(this.scene.family.picks&&t&&!t.includes("d")&&!o)}placesFor(t){return(this.canPickUp(t)?this.layout.pieces:[]).filter(n=>n.to&&Tt(t,n,this.#s))}pick(t){let{selected:o,inHand:n}=this,s=t.pairs&&o&&Tt(o,t,this.#s);!n&&this.canPickUp(t)?this.select(t,!0):t.pairs&&!s?this.#a(t):this.tap(t)}drop(t,o,n){let s=Do(t,o,n,this.layout,this.#s);return s&&this.#m(s.move,s.target),!!s}select(t,o=!1){this.#t=t?.id??"",this.#e=o,this.#l()}hold(t){this.#o=t?.id??"",this.#l()}groupOf(t){return!I(t.card)||!t.from||t.pinned?[]:[...this.sprites.all.values()].filter(({piece:o})=>t.pile===void 0?o.id===t.id:o.pile===t.pile&&o.z>=t.z)}#a(t){this.select(t.id===this.#t||t.from?.includes("d")?null:t)}#u(t){return this.sprites.all.get(t)?.piece}#d(t,o){if(o.from?.includes("d"))return!1;if(this.inHand||Tt(t,o,this.#s))return!0;let{fits:n}=this.scene.hand??{};return!!(o.to&&o.pile!==void 0&&!o.pairs&&n&&t.card&&Et(n,t.card,o.card))}#i(t,o){let{family:n,hand:s,view:i}=this.scene,a=Bo(t,o,this.layout,this.#s);if(a)return this.#m(a,o),!0;if(o!==t&&s&&t.card){let c=r("The {card} cannot go there.",{card:Kt(t.card)});v.show(n.whyNot?.(t,i,s.fits)??c)}return this.select(null),!1}#m(t,o){let{family:n,hand:s,view:i}=this.scene;this.#t="",ot(t).to==="c"&&(this.layout={...this.layout,cells:n.cellsFor?.(i,this.layout.cells,o)}),s?.onMove(t)}#f(t){this.#t="";let o=this.layout.pieces.findLast(({from:n})=>n?.includes(ot(t).from));o&&this.playable&&this.sprites.all.get(o.id)?.element.scrollIntoView({block:"nearest"})}#p(){this.#c={width:this.root.offsetWidth,height:this.root.offsetHeight},this.layout={...Wo,cells:this.layout.cells},this.root.classList.add("still"),this.draw(),this.root.offsetWidth,this.root.classList.remove("still")}#l(){let{family:t,hand:o,hint:n,view:s}=this.scene,i=this.#u(this.#o||this.#t),a=n&&{...ot(n),card:t.movedCard(s,n)};for(let{piece:c,element:m}of this.sprites.all.values()){let u=o&&i&&c.label?Fo(c,i,o.legal,o.fits):"";if(a&&c.label&&!i){let d=(c.takes??a.card)===a.card;c.from?.includes(a.from)?u="hint":c.to===a.to&&d&&t.picks&&(u="target")}ut(m,{"data-mark":u||!1,"aria-pressed":u==="held"&&"true","aria-description":{target:r("can take it"),fits:r("fits on it")}[u]})}}#h(){let{badge:t}=this,o=this.layout.zones.waste,n=o&&this.#r>=Us?`×${this.#r}`:"";n&&(t.style.translate=`${o.x+o.w*1.14}px ${o.y+o.h*.32}px`,t.style.fontSize=`${o.w*Math.min(.4,.24+this.#r*.012)}px`),t.textContent!==n&&(t.className="chain",t.replaceChildren(Object.assign(document.createElement("b"),{textContent:n})))}};function Go({label:e,...t}){let o=A(null),n=A(null);T(()=>{n.current?n.current.show(t):o.current&&(n.current=new ae(o.current,t))}),T(()=>()=>n.current?.close(),[]);let s=!t.hand&&t.family.picks?0:void 0;return l`<div class="table" role="group" aria-label=${e} tabindex=${s} ref=${o} />`}var qo="Deleted player",zs={beginner:r("Beginner bot"),regular:r("Regular bot"),expert:r("Expert bot")},Ys="АВЕКМНОРСТХЅІЈаеорсухѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧονI|",Ws="ABEKMHOPCTXSlJaeopcyxsijABEZHlKMNOPTYXovll",Oe=new Map;function Ko(e){if(!Oe.has(e)){let o=[...e.normalize("NFKD").replace(new RegExp("\\p{Default_Ignorable_Code_Point}","gu"),"").trim().replace(/\s+/g," ")];Oe.set(e,o.map(n=>Ws[Ys.indexOf(n)]??n).join(""))}return Oe.get(e)}var Gs=e=>`#${e.id.replace(/^(bot|ghost)-/,"").slice(0,4)}`,jo=e=>e.bot?r("bot"):e.ghost?r("ghost"):"",j=({name:e,bot:t})=>t&&zs[t]||(e===qo?r("Deleted player"):e),nt=e=>e.ghost?r("{name}’s ghost",{name:j(e)}):j(e);function q({player:e,among:t=[],linked:o}){let n=jo(e),s=Ko(e.name),i=t.some(c=>Ko(c.name)===s&&c.id!==e.id&&jo(c)===n),a=l`<bdi>${j(e)}</bdi>`;return l`<span class="name">
    ${o&&!n&&e.name!==qo?l`<a href="/player/${e.id}">${a}</a>`:a}
    ${i&&l`<small class="tag">${Gs(e)}</small>`}
    ${n&&l`<small class="label">${n}</small>`}
    ${e.machine&&!e.bot&&l`<small class="label">${r("machine")}</small>`}
  </span>`}var Fa=({players:e,among:t=e})=>l`<span class="names">
    ${e.map(o=>l`<${q} player=${o} among=${t} />`)}
  </span>`;var Ks=[0,2,4,7,9],lt;function Vo(){lt&&lt.state!=="running"&&lt.resume().catch(()=>{})}addEventListener("pointerup",Vo,{capture:!0});function Rt(e,t=0,o=.16,n=.12){if(!S.values.sound||navigator.userActivation?.hasBeenActive===!1)return;lt??=new AudioContext,Vo();let s=lt.currentTime+t,i=new OscillatorNode(lt,{type:"triangle",frequency:261.6*2**(e/12)}),a=new GainNode(lt,{gain:0});a.gain.setValueAtTime(0,s).linearRampToValueAtTime(n,s+.005),a.gain.exponentialRampToValueAtTime(.001,s+o),i.connect(a).connect(lt.destination),i.start(s),i.stop(s+o)}var J={move:()=>Rt(-5,0,.07),score(e){let t=Math.min(e,14);Rt(5+12*Math.floor(t/5)+Ks[t%5])},count:()=>Rt(7,0,.2),start:()=>Rt(19,0,.5),win:()=>[12,16,19,24,28].forEach((e,t)=>Rt(e,.15+t*.09,.6,.09))};function Xo({msLeft:e}){T(()=>(J.start(),wt(r("Still playing?")),()=>wt("")),[]);let t=l`<b role="timer" aria-label=${r("Time to answer")}>${F(Math.max(0,e)+999)}</b>`;return l`<div class="panel">
    <p>
      <b>${r("Still playing?")}</b>${D}
      ${C("The others are waiting. Your game ends in {time} unless you move.",{time:t})}
    </p>
    <button class="primary" onClick=${()=>h.ask({type:"stay"})}>${r("I’m still here")}</button>
  </div>`}var O=e=>Math.max(e.best??0,e.progress);function Me(e,{progress:t,ms:o,best:n,best_ms:s}){let i={best:O(e),best_ms:e.best_ms??0};return n!=null&&n>=i.best?{best:n,best_ms:s??0}:o!=null&&t>i.best?{best:t,best_ms:o}:i}var Le=(e,t)=>O(t)-O(e)||(e.best_ms??0)-(t.best_ms??0),Jo=e=>[...e].sort(Le),Qo=(e,t)=>1+t.filter(o=>Le(o,e)<0).length;function le(e){let[t,o]=Jo(e);return!o||!Le(t,o)?null:{leader:t,margin:O(t)-O(o)}}var dt=e=>(e.status??"playing")!=="playing",ce=({left:e,connected:t,status:o,through:n,gone_at:s})=>!!(e||t===!1&&o==="playing"&&(n||s));function me(e){let[t]=Jo(e);return t&&O(t)&&dt(t)&&!e.every(dt)?t:null}var js={through:void 0,through_ms:void 0,gone_at:void 0,idle_at:void 0,left:void 0},Zo=e=>P()-(e.start??0);function tn(e,t,o){let n=e.players.find(({id:m})=>m===t.id);if(!n)return;let[s,i]=[t.progress,t.ms??Zo(e)];e.role==="spectator"&&s!==n.progress&&(n.timeline=[...n.timeline??[],[i,s]]);let a=Me(n,{...t,ms:i}),c=n===o&&{progress:n.progress};Object.assign(n,t.status&&js,t,c,a)}var Ot=({run:e,seat:t},o)=>o.players.map(n=>e&&n===t?qs(o,t,e.gain):n);function qs(e,t,o){let n=Math.min(e.goal,t.progress+o.best),s=Math.min(e.goal,t.progress+o.now),i=n>O(t)?{best:n,best_ms:Zo(e)}:{best:O(t)};return{...t,...i,progress:s}}function en(e,t,{progress:o,best_ms:n}){Object.assign(t,{progress:o},Me(t,{progress:o,ms:n})),o===e.goal&&(t.status="won")}function ue(e,t){let{run:o,race:n}=e;if(!o)return h.ask({type:"done"});o.finish(!!t&&n.players.length>1&&!n.match),h.status==="online"?h.wake():v.show(r("Done will be sent when the connection is back."));let s=e.observe(()=>{o.isStopping||(s(),t?.())});e.changed()}function Pe({players:e}){if(e.some(o=>o.recorded&&!dt(o)))return r("The recording plays on after you stop, and may still pass you.");let t=e.filter(o=>(o.bot||o.ghost)&&!dt(o));return t.length?t.length>1?r("The bots play on after you stop, and may still pass you."):t[0].ghost?r("The ghost plays on after you stop, and may still pass you."):r("The bot plays on after you stop, and may still pass you."):""}var de=({visit:e,race:t,onClose:o})=>l`<${ct} title=${r("Stop here?")} action=${r("I’m done")} onClose=${o} onConfirm=${()=>ue(e)}>
    ${r("Your best so far, {progress} of {goal}, counts, and you cannot play on.",{progress:O(Ot(e,t).find(({id:n})=>n===e.seat?.id)??{progress:0}),goal:t.goal})}${D}
    <b>${Pe(t)}</b>
  <//>`;function on({visit:e,race:t}){let[o,n]=g(!1),i=!!(t.room.time_limit_ms||t.room.first)&&(e.playing||t.phase==="countdown"),a=m=>{!i&&!e.next||(m.preventDefault(),n(!0))},c=()=>n(!1);return l`<a class="button quiet" href="/" aria-label=${r("Front page")} title=${r("Front page")} onClick=${a}>
      <${N} name="previous" />
    </a>
    ${o&&i&&l`<${Vs} visit=${e} race=${t} onClose=${c} />`}
    ${o&&e.next&&l`<${Ie} onClose=${c} />`}`}function Vs({visit:e,race:t,onClose:o}){let n=t.players.length>1&&!t.room.first||t.room.tournament,s=()=>ue(e,()=>K.go("/"));return l`<${B} title=${r("Leave this race?")} onClose=${o}>
    <p>
      ${r("The clock runs on while you are away, and the front page leads back.")}${D}
      ${n&&r("Once everyone else is through, a minute away counts as Done.")}
    </p>
    <form method="dialog" class="row">
      <button class="primary">${r("Stay")}</button>
      <a class="button" href="/">${r("Step away")}</a>
      ${e.playing&&l`<button class="danger" onClick=${s}>${r("I’m done")}</button>`}
    </form>
  <//>`}var Ie=({onClose:e})=>l`<${ct} title=${r("Leave the match?")} action=${r("Leave##a match")} onClose=${e}
    onConfirm=${()=>K.go("/")}>${r("You give up your seat, and cannot take it again.")}<//>`;function nn({visit:e,race:t}){let o=tt(500),{run:n}=e;return t.you&&!n?l`<${Jt} />`:t.phase!=="racing"||!n?null:e.playing?e.outOfTime?l`<div class="panel"><p><b>${r("Time is up.")}</b></p></div>`:e.seat?.idle_at?l`<${Xo} msLeft=${e.seat.idle_at-o} />`:null:t.players.length>1&&l`<${Xs} visit=${e} race=${t} now=${o} />`}function sn({visit:e,race:t}){let[o,n]=g(!1),{run:s,seat:i}=e;if(!s?.settled||!e.playing||e.outOfTime||i?.progress===t.goal)return null;let{legal:a,also:c,you:m}=s;return a.length&&!m.stuck?null:l`<div class="panel">
    <p><b>${a.length?r("You are stuck: no move can gain anything."):r("No moves left.")}</b></p>
    <div class="row">
      ${c.includes("undo")&&l`<button class="primary" onClick=${()=>e.play("undo")}>${r("Undo a move")}</button>`}
      <button onClick=${()=>Pe(t)?n(!0):ue(e)}>${r("I’m done")}</button>
    </div>
    ${o&&l`<${de} visit=${e} race=${t} onClose=${()=>n(!1)} />`}
  </div>`}function Xs({visit:{seat:e},race:{code:t,variant:o,room:n,players:s,deadline:i,match:a},now:c}){let m=s.filter($=>$.gone_at),u=s.some($=>$.idle_at&&$!==e),d=Math.min(i??1/0,Math.max(...s.map($=>$.gone_at??$.idle_at??0))),p=l`<b role="timer" aria-label=${r("Time to wait")}>${F(d-c+999)}</b>`,f=m.length===1?C("{name} has left. The race ends in {time} unless they come back.",{name:l`<bdi>${nt(m[0])}</bdi>`,time:p}):C("The others have left. The race ends in {time} unless they come back.",{time:p}),y=u?C("Nobody is moving. The race ends in {time} unless someone plays on.",{time:p}):n.first?r("Your rival is still playing. If you leave, the result comes to your inbox."):r("The others are still playing.");return l`<div class="panel">
    <p>
      <b>${e?.status==="won"?r("Cleared!"):r("You are done.")}${" "}</b>
      ${m.length?f:y}
    </p>
    <div class="row">
      ${!m.length&&!n.first&&l`<a class="button" href="/watch/${t}">${r("Watch them")}</a>`}
      ${!a&&(m.length>0||n.kind==="quick")&&l`<a class="button ${m.length?"primary":""}" href="/queue/${o}">${r("New opponent")}</a>`}
    </div>
  </div>`}var Js=[..."AKQJT987"].flatMap(e=>[...go].map(t=>e+t)),rn=16;function an(){let e=A(null);return R(()=>{J.win(),[...e.current?.children??[]].forEach((t,o)=>{let[n,s,i]=[Math.random()-.5,65+Math.random()*40,Math.random()],a=Array.from({length:rn+1},(c,m)=>{let u=m/rn;return{translate:`${n*u*130}vw ${-s*4*u*(1-u)}vh`,rotate:`${n*u*(1+2*i)}turn`}});t.animate(a,{duration:1900,delay:150+o*35})})},[]),S.calm?null:l`<div class="celebration" ref=${e} aria-hidden="true">
    ${Js.map(t=>l`<${jt} card=${t} />`)}
  </div>`}var Qs=280,Zs=/^(undo|redo|f)/;function ln(e,{room:t}){let{run:o}=e,n=S.values.autoCollect&&t.kind==="solo";T(()=>{n&&o?.last&&!Zs.test(o.last.move)&&e.play("collect")},[o?.last]);let s=A(0),i=()=>clearTimeout(s.current);return T(()=>{let a=new AbortController;for(let c of["pointerdown","keydown"])addEventListener(c,i,{capture:!0,signal:a.signal});return()=>(a.abort(),i())},[]),function a(){if(!o||!e.playing)return;let c=o.also.includes("collect")?"collect":o.legal.find(m=>ot(m).to==="f");c&&e.play(c),o.settled||(s.current=setTimeout(a,Qs))}}var pt={good_luck:r("Good luck"),well_played:r("Well played"),wow:r("Wow"),oops:r("Oops"),thanks:r("Thanks")};function cn({me:e,reactions:t,...o}){let{players:n}=o,s=[...n].sort((i,a)=>+(a.id===e)-+(i.id===e));return l`<ul class="racers" data-crowd=${n.length>4||void 0} aria-label=${r("Progress")}>
    ${s.map(i=>l`<li key=${i.id}>
          <${tr} ...${o} player=${i} mine=${i.id===e}
            reaction=${t?.get(i.id)?.reaction} />
        </li>`)}
  </ul>`}function tr({player:e,players:t,goal:o,mine:n,reaction:s,family:i,match:a}){let c=t.findIndex(({id:$})=>$===e.id),m=O(e),u=le(t),d=u?.leader.id===e.id?u.margin:0,p=t.some(O)?Qo(e,t):0,f=er(e,t,o),y=$=>({width:`${100*$/o}%`});return l`<div class="racer seat-${c}">
    <div class="who">
      ${t.length>1&&l`<span class="rank" data-place=${p} title=${p?At(p):void 0}>${p||""}</span>`}
      ${n?l`<b>${r("You")}</b>`:l`<${q} player=${e} among=${t} />`}
      ${e.recorded&&!n&&l`<small class="label">${r("recorded##a rival")}</small>`}
      ${a&&l`<${or} count=${a.wins[e.id]??0} />`}
    </div>
    <div class="about">
      ${e.rating&&l`<small class="rating">${mo(e.rating)}</small>`}
      ${f&&l`<small class="state" title=${f.text}>
        ${f.icon?l`<${N} name=${f.icon} />`:l`<i class="spinner" />`}<span>${f.text}</span>
      </small>`}
    </div>
    <span class="score">${d>0&&l`<b class="lead">${Ut(d)}</b>`}${m}</span>
    <div class="bar" role="progressbar" aria-label=${n?r("You"):j(e)}
      aria-valuenow=${m} aria-valuemax=${o}>
      <span class="best" style=${y(m)} /><span style=${y(e.progress)} />
    </div>
    ${!n&&e.shape&&i&&l`<${nr} ...${i.shape(e.shape)} />`}
    ${s&&pt[s]&&l`<span class="bubble">${pt[s]}</span>`}
  </div>`}function er(e,t,o){return O(e)===o?{icon:"check",text:r("cleared")}:ce(e)&&!e.recorded?{icon:"flag",text:r("left##has gone")}:me(t)?.id===e.id?{icon:"flag",text:r("done · to beat")}:dt(e)?{icon:"flag",text:r("done")}:e.connected===!1?{text:r("reconnecting")}:e.progress<O(e)?{icon:"undo",text:r("now {progress}",{progress:e.progress})}:null}var or=({count:e})=>l`<b class="wins" role="img" aria-label=${E(e,"{count} win","{count} wins")}>★${e}</b>`;function nr({bright:e,dim:t,dimOpacity:o}){let n=s=>s.map(({x:i,y:a,w:c,h:m})=>`M${i} ${a}h${c}v${m}h${-c}z`).join("");return l`<svg class="shape" viewBox="0 0 100 46" aria-hidden="true">
    <path opacity=${o} d=${n(t)} /><path d=${n(e)} />
  </svg>`}var sr=2e3,rr={undo:r("undo##a move, spoken"),redo:r("redo##a move, spoken"),collect:r("collect##a move, spoken")};function ir(e,t,o,n){let s=so(e.turnedUp(t,o).map(Kt));return[rr[n]??e.moveName(t,n),s&&r("turned up {cards}",{cards:s}),e.remark?.(o,n,t)].filter(Boolean).join(io)}function mn({run:e,seat:t,hint:o},{phase:n,players:s}){let i=A({view:e?.view,chain:0});T(()=>{let[u,d]=[i.current.view,e?.view],p=(u&&e?.family.chainAfter?.(i.current.chain,u,d))??0;i.current={view:d,chain:p},!(!u||!e)&&(e.family.cardsHome(d)>e.family.cardsHome(u)?J.score(p):J.move())},[e?.n]),T(()=>{e?.last&&v.announce(ir(e.family,e.last.before,e.you.board,e.last.move))},[e?.last]),T(()=>{o?.move&&e?v.announce(r("Hint: {move}",{move:e.family.moveName(e.view,o.move)})):o&&e?.also.includes("undo")?v.show(r("No move helps from here. Try undoing a few.")):o&&v.show(r("No move helps from here."))},[o]);let a=A(n);T(()=>{let u=n==="racing"&&a.current!==n;if(a.current=n,u&&J.start(),u||n==="countdown"){let d=u?r("The race is on!"):r("The race is starting!");wt(d),v.announce(d)}},[n]);let c=n==="racing"&&le(s)?.leader,m=A("");R(()=>{if(!c||c.id===m.current)return;let u=setTimeout(()=>{m.current=c.id,v.announce(c.id===t?.id?r("You lead."):r("{name} leads.",{name:nt(c)}))},sr);return()=>clearTimeout(u)},[c&&c.id]),_("rematch_offered",()=>wt(r("You are offered a rematch!"))),_("reacted",({id:u,reaction:d})=>{let p=s.find(f=>f.id===u);p&&pt[d]&&v.announce(Ht(nt(p),pt[d]))})}var un={deserted:r("The match is over with no winner: fewer than two players are left."),no_progress:r("The match is over with no winner: nobody made progress in two races in a row.")},dn=({first_to:e,number:t})=>r("First to {count} · race {number}",{count:e,number:t});function Be({match:{first_to:e,wins:t,winner:o,ending:n},players:s,next:i}){let a=({id:m})=>t[m]??0,c=s.find(({id:m})=>m===o);return l`<section class="match" aria-label=${r("Match")}>
    <h3>${c?C("{name} wins the match",{name:l`<bdi>${j(c)}</bdi>`}):r("First to {count} wins",{count:e})}</h3>
    <ul class="match-score">
      ${[...s].sort((m,u)=>a(u)-a(m)).map(m=>l`<li key=${m.id}>
            <${q} player=${m} among=${s} />
            ${i&&l`<${ar} seat=${i.players.find(({id:u})=>u===m.id)} />`}
            <span class="stars" aria-hidden="true">
              ${"★".repeat(a(m))}<span>${"★".repeat(e-a(m))}</span>
            </span>
            <b>${a(m)}</b>
          </li>`)}
    </ul>
    ${n&&un[n]&&l`<p class="note">${un[n]}</p>`}
  </section>`}function ar({seat:e}){return e?e.connected===!1?l`<small>${r("away")}</small>`:e.ready&&l`<small class="good"><${N} name="check" />${r("ready")}</small>`:l`<small>${r("left##has gone")}</small>`}function De({race:{match:e,role:t,players:o,postponed:n}}){let s=tt(),[i,a]=g(!1),c=t==="player"&&o.find(({id:d})=>d===h.player?.id),m=F((e?.next_at??s)-s+999),u=l`<b role="timer" aria-label=${r("Time to the next race")}>${m}</b>`;return l`<div class="next-race">
    <p>${n?r("The race starts after the maintenance."):C("Race {number} starts in {time}",{number:e?.number,time:u})}</p>
    ${c&&l`<button class=${c.ready?"":"primary"}
        onClick=${()=>h.ask({type:"ready",ready:!c.ready})}>
        ${c.ready?r("Not ready##a button"):r("I’m ready")}
      </button>
      <button class="link" onClick=${()=>a(!0)}>${r("Leave the match")}</button>`}
    ${i&&l`<${Ie} onClose=${()=>a(!1)} />`}
  </div>`}var Fe=({players:e})=>e.find(({id:t,recorded:o})=>o&&t!==h.player?.id)?.recorded_at,pe=e=>e&&r("Recorded {when}",{when:Ee(P()-e)});function fe(e){let t=Fe(e);return t?r("Your rival went first. Their run was recorded {when}.",{when:Ee(P()-t)}):""}var lr=3e4;function pn({race:{phase:e,start:t,deadline:o,room:n}}){let s=tt();if(e==="finished")return l`<span class="clock over">${r("Finished")}</span>`;let i=e==="racing",a=i&&o?o-s:n.time_limit_ms,c=i&&t?s-t:0,m=F(a==null?c:a+999),u=i&&a!=null&&a<lr;return l`<span class="clock ${u?"hurry":""}" role="timer"
    aria-label=${a==null?r("Time taken"):r("Time left")}>${m}</span>`}function fn({race:e}){let[{phase:t,start:o},n]=[e,fe(e)],s=tt(100),i=t==="countdown"?Math.max(1,Math.ceil(((o??0)-s)/1e3)):0,a=e.postponed?r("The race starts after the maintenance."):r("Waiting for the players…");return R(()=>{i&&J.count()},[i]),l`<div class="countdown">
    ${i?l`<b key=${i}>${i}</b>`:l`<span class="spinner" />`}
    <p>${i?r("Same deal for everyone"):a}</p>
    ${n&&l`<p>${n}</p>`}
  </div>`}var hn=6e4,He="PublicKeyCredential"in window&&isSecureContext&&!/^[\d.]+$|^\[/.test(location.hostname),cr={NotAllowedError:r("No passkey was used: it was cancelled, or this device has none to offer."),InvalidStateError:r("This device already has a passkey for your player.")};function Ac(e){return $n("add",e,async t=>{let{data:o,problem:n}=await gn(t,s=>{for(let i of[s.user,...s.excludeCredentials])i.id=yn(i.id);return navigator.credentials.create({publicKey:s})});return o?L({type:"add_passkey",credential:o},"credentials"):{problem:n}})}function Ec(){return $n("use","",async e=>{let{data:t,problem:o}=await gn(e,n=>navigator.credentials.get({publicKey:n}));return t?L({type:"use_passkey",credential:t,device:ro},"signed_in"):{problem:o}})}function $n(e,t,o){let n=A({latest:Promise.resolve({}),at:0}).current;function s(){if(!He||n.inUse)return;let i=()=>L({type:"begin_passkey",purpose:e},"passkey_options"),a=n.latest.then(i);Object.assign(n,{latest:a,ready:void 0,at:Date.now()}),a.then(({data:c})=>n.latest===a&&(n.ready=c))}return _("online",s),R(()=>{s();let i=setInterval(s,hn);return()=>clearInterval(i)},[t]),async()=>{(!n.ready||Date.now()-n.at>2*hn)&&s(),n.inUse=!0;let{data:i,problem:a}=n.ready?{data:n.ready}:await n.latest,c=i?await o(i.options):{problem:a};return n.inUse=!1,s(),c}}async function gn(e,t){let o=JSON.parse(e);try{let{id:n,type:s,response:i}=await t({...o,challenge:yn(o.challenge)}),a=["clientDataJSON","attestationObject","authenticatorData","signature","userHandle"].filter(c=>i[c]).map(c=>[c,mr(i[c])]);return{data:JSON.stringify({id:n,rawId:n,type:s,response:Object.fromEntries(a)})}}catch(n){let{name:s,message:i}=n;return{problem:{code:"bad_passkey",message:cr[s]??i}}}}var yn=e=>Uint8Array.from(atob(e.replaceAll("-","+").replaceAll("_","/")),t=>t.charCodeAt(0)),mr=e=>btoa(String.fromCharCode(...new Uint8Array(e))).replaceAll("+","-").replaceAll("/","_").replaceAll("=","");var ur=3,dr=30*Z;function he({stake:e}){let t=h.status==="online"?h.player?.id:void 0,[o,n]=g({id:t,stake:""});if(R(()=>{t&&fr(t,e).then(i=>n({id:t,stake:i}))},[t]),!o.stake||o.id!==h.player?.id)return null;function s(){pr(o.id),n({id:t,stake:""})}return l`<aside class="suggestion" aria-label=${r("Suggestion")}>
    <p>${o.stake}</p>
    <div class="row">
      <a class="button link" href="/settings">${He?r("Add a passkey"):r("Save your private link")}</a>
      <button class="link" onClick=${s}>${r("Not now")}</button>
    </div>
  </aside>`}var pr=e=>V("suggested",{id:e,until:P()+dr});async function fr(e,t){let o=Q("suggested",{id:"",until:0});if(o.id===e&&P()<o.until)return"";let{data:n}=await L({type:"list_credentials"},"credentials");if(!n||n.passkeys.length||n.link_shown)return"";if(t)return t;let{data:s}=await ko(`players/${e}?limit=1`);return s?.games.some(i=>i.streak>1)?r("If this browser forgets you, you lose your streak."):s?.games.some(i=>i.rating)?r("If this browser forgets you, you lose your rating."):s&&s.total>=ur?E(s.total,"If this browser forgets you, you lose your game.","If this browser forgets you, you lose your {count} games."):""}function $e({player:e,children:t,...o}){let[n,s]=g(!1),i=ho(G(S).values.variant);return l`<button onClick=${()=>s(!0)} ...${o}>${t}</button>
    ${n&&l`<${B} title=${r("Challenge {name}",{name:e.name})} onClose=${()=>s(!1)}>
        <${qt} variant=${i} />
        <p class="note">${r("It waits in their inbox for a week, so they need not be online.")}</p>
        <a class="button primary large" href="/new/challenge/${e.id}/${i}">${r("Send the challenge")}</a>
      <//>`}`}async function Ue(e,{id:t}){let{problem:o}=await L({type:e,player:t},"relation");o&&v.show(o.message)}function Mt(e){let[t,o]=g(null),[n,s]=g(!1),i=G(po).items?.find(a=>a.kind==="friend"&&a.player?.id===e);return _("relation",a=>a.player.id===e&&o(a)),_("blocks",({players:a})=>s(a.some(c=>c.id===e))),at({type:"show_relation",player:e},`${i?.stage} ${n}`),t?.player.id===e?t:null}function bn({id:e,quiet:t}){let o=Mt(e);if(!o)return null;let{player:n,friendship:s,may_add:i,may_challenge:a}=o,c=t?"link":"",m=()=>Ue("add_friend",n),u=()=>Ue("remove_friend",n);return l`${a&&l`<${$e} player=${n} class=${c||"primary"}>${r("Challenge##a player")}<//>`}
    ${s==="none"&&i&&l`<button class=${c} onClick=${m}>${r("Add friend")}</button>`}
    ${s==="asking"&&l`<button class=${c} onClick=${m}>${r("Accept friend request")}</button>`}
    ${s==="asked"&&l`<button class=${c} onClick=${u}>${r("Cancel friend request")}</button>`}
    ${s==="friends"&&!t&&l`<${hr} player=${n} />`}`}function hr({player:e}){let[t,o]=g(!1);return l`<button onClick=${()=>o(!0)}>${r("Remove friend")}</button>
    ${t&&l`<${ct} title=${r("Remove this friend?")} action=${r("Remove friend")}
        onClose=${()=>o(!1)} onConfirm=${()=>Ue("remove_friend",e)}>
        ${r("You will no longer see when the other is online. They are not told.")}
      <//>`}`}var $r=r("You are banned from public play, so your results have no place."),wn=()=>h.welcome?.banned&&l`<p class="note">${$r}</p>`;function pm(){return Vt({})?.you?.struck.map(({variant:e,kind:t,date:o,at:n})=>{let s=t==="daily"&&o?yt(o,{dateStyle:"medium"}):bt(n),i={game:M(e),day:s};return l`<p class="note">${r("A moderator struck your result in {game} of {day}.",i)}</p>`})}function fm(){let{shown_as:e,name_held:t,banned:o,moderator:n}=h.welcome??{},s=[e&&r("Others see you as {name}, because your name is not one that we show.",{name:e}),t&&r("A moderator chose your name, and it cannot be changed."),o&&r("You are banned from public play. You can still play alone or with friends.")];return l`${s.map(i=>i&&l`<p class="note">${i}</p>`)}
    ${n&&l`<p><a href="/moderation">${r("Moderation")}</a></p>`}`}function vn({standings:e,goal:t,mine:o}){let[n,s]=g(e.length<=3),i=e.find(c=>c!==o),a=e.filter(c=>n||c===o||c===i);return l`<div class="brief-standings">
    <${gr} standings=${e} goal=${t} rows=${a} />
    ${e.length>3&&l`<button class="link" aria-expanded=${n} onClick=${()=>s(!n)}>
        ${r("All {count} players",{count:e.length})}
      </button>`}
  </div>`}var gr=({standings:e,goal:t,rows:o=e})=>l`<table class="list standings" aria-label=${r("Standings")}>
    <thead class="unseen">
      <tr><th>${r("Place")}</th><th>${r("Player")}</th><th>${r("Progress and time")}</th></tr>
    </thead>
    <tbody>
      ${o.map(n=>l`<tr class=${n.id===h.player?.id?"mine":""}>
            <td class="place"><span data-place=${n.place}>${n.place}</span></td>
            <td class="grow">
              <${q} player=${n} among=${e} linked />
              <small>
                ${E(n.moves,"{count} move","{count} moves")}
                ${n.undos>0&&` · ${E(n.undos,"{count} undo","{count} undos")}`}
                ${n.aided&&` · ${r("aided")}`}
                ${n.rating&&l`${" · "}<${yr} change=${n.rating} />`}
              </small>
            </td>
            <td class="figure">
              <b>${n.won?U(n.ms):r("{progress} / {goal}##a figure in a table",{progress:n.progress,goal:t})}</b>
              <small>${n.won?r("cleared"):U(n.ms)}</small>
            </td>
          </tr>`)}
    </tbody>
  </table>`,yr=({change:{before:e,after:t,provisional:o}})=>l`<span class="rating-change">
    ${t}${o&&"?"} <b class=${t<e?"bad":"good"}>${Ut(t-e)}</b>
  </span>`;function kn({variant:e,seed:t,commitment:o}){let[n,s]=g("");R(()=>{let a=new TextEncoder().encode(`samedeal/1/commit/${e}/${t}`);crypto.subtle?.digest("SHA-256",a).then(c=>{s([...new Uint8Array(c)].map(m=>m.toString(16).padStart(2,"0")).join(""))})},[e,t]);let i=n===o?l`<span class="good"><${N} name="check" />${r("Deal verified")}</span>`:n?l`<b class="bad">${r("This deal does not match its commitment")}</b>`:r("Deal not checked in this browser");return l`<details class="commitment">
    <summary>${i}</summary>
    <p>
      ${C("Before the start, the server committed to the hash {hash}. It has now revealed the seed {seed}. If the seed gives that hash, the deal was fixed in advance.",{hash:l`<code>${o}</code>`,seed:l`<code>${t}</code>`})}
    </p>
  </details>`}var br=[["people",r("People")],["machines",r("Machines")]],ge=()=>h.player?.machine?"machines":"people",xn=({field:e,onChange:t})=>l`<${Qt} label=${r("Field")} value=${e} choices=${br} onChange=${t} />`;var Cn=[["daily",r("Day")],["weekly",r("Week")],["monthly",r("Month")]],wr=new Intl.DateTimeFormat($t,{dateStyle:"long",timeZone:"UTC"});function Sn(e,t){if(e==="monthly")return lo(t.slice(0,7));let o=Date.parse(t);return e==="weekly"?wr.formatRange(o,o+6*Z):yt(t)}function An({csv:e,embed:t,title:o}){let[n,s]=g(!1),i=`/embed/${t}`,a=`<iframe src="${Tn(z(i))}" title="${Tn(o)}" width="400" height="480" style="border:0"></iframe>`;return l`<div class="take-away">
    <a class="button link" href=${vo(e)} download>${r("Download CSV")}</a>
    <button class="link" onClick=${()=>s(!0)}>${r("Embed")}</button>
    ${n&&l`<${B} title=${r("Embed this table")} onClose=${()=>s(!1)}>
      <p>${r("Paste this into your own page. Everyone who sees that page can read the table, which keeps itself up to date.")}</p>
      <code>${a}</code>
      <div class="row">
        <${X} class="primary" text=${a} done=${r("Code copied.")}>${r("Copy code")}<//>
        <a class="button" href=${i} target="_blank">${r("Preview")}</a>
      </div>
    <//>`}
  </div>`}var Tn=e=>e.replace(/[&"<>]/g,t=>`&#${t.charCodeAt(0)};`);var _n=20,Zm=()=>({period:"daily",offset:0,field:ge()});function Nn(e){let[t,o]=g({});return _("leaderboard",({board:n,day:s})=>{let i=n.period==="daily"&&!n.offset?n:s,a=n.field===ge();o(c=>({leaderboard:n,day:a&&i||c.day||i||void 0}))}),_("error",n=>n.request==="follow"&&o({problem:n})),at(e&&{type:"follow",limit:_n,field:ge(),...e}),T(()=>()=>{e&&h.send({type:"unfollow"})},[]),t}function tu({leaderboard:e,date:t,page:o,onTurn:n}){let{me:s,entries:i,variant:a,period:c,club:m}=e,u=i.some(({id:f})=>f===s?.entry.id),[d,p]=[`${c}/${a}/${t}`,m?`?club=${m}`:`?field=${o.field}`];return l`<section class="panel stack" aria-label=${r("Leaderboard")}>
    <div class="spread">
      <div>
        <h2>${r("Leaderboard")}</h2>
        <p class="note">${Sn(c,e.date)}</p>
      </div>
      <${Qt} label=${r("Period")} value=${o.period} choices=${Cn}
        onChange=${f=>n({...o,period:f,offset:0})} />
    </div>
    ${e.total?l`<${En} leaderboard=${e} entries=${i} label=${r("Leaders")} />`:l`<p class="note">${r("No results yet.")}</p>`}
    <${Ro} page=${e} size=${_n}
      onTurn=${f=>n({...o,offset:f})} />
    ${s&&!u&&l`<h3>${r("Around you")}</h3><${En} leaderboard=${e} entries=${s.entries} label=${r("Around you")} />`}
    ${s&&!m&&l`<p class="note">${kr(s.percentile,e)}</p>`}
    <div class="spread">
      <${An} csv="${d}.csv${p}" embed="${d}${p}"
        title=${r("{game} leaderboard",{game:M(a)})} />
      ${!m&&l`<${xn} field=${o.field}
        onChange=${f=>n({...o,field:f,offset:0})} />`}
    </div>
  </section>`}var vr=({opens:e})=>P()>=e,kr=(e,t)=>vr(t)?r("You were level with or ahead of {percent}% of players.",{percent:e}):r("You are level with or ahead of {percent}% of players.",{percent:e}),En=({leaderboard:e,entries:t,label:o})=>l`<table class="list" aria-label=${o}>
    <thead>
      <tr><th>${r("Place")}</th><th>${r("Player")}</th><th class="figure">${r("Progress")}</th><th class="figure">${r("Time")}</th>
        ${e.club&&l`<th><span class="unseen">${r("Challenge##a player")}</span></th>`}</tr>
    </thead>
    <tbody>
      ${t.map(n=>l`<tr key=${n.id} class=${n.id===h.player?.id?"mine":""}>
            <td class="place"><span data-place=${n.place}>${n.place}</span></td>
            <td class="grow">
              <${q} player=${n} among=${[...e.entries,...t,h.player??n]} linked />
              ${!!n.undos&&l`<small>${E(Number(n.undos),"{count} undo","{count} undos")}</small>`}
            </td>
            <td class="figure">${n.progress}</td>
            <td class="figure">
              ${n.code?l`<a href="/replay/${n.code}" title=${r("Replay")}>${U(n.ms)}</a>`:U(n.ms)}
            </td>
            ${e.club&&l`<td class="action">${xr(n)}</td>`}
          </tr>`)}
    </tbody>
  </table>`;function xr(e){if(e.id===h.player?.id)return null;let t=r("Challenge {name}",{name:e.name});return l`<${$e} player=${e} class="quiet" aria-label=${t} title=${t}><${N} name="bolt" /><//>`}function Rn({reason:e,first:t,last:o,quick:n,typical_ms:s}){let i={first:t,last:o,quick:n,ms:gt(s)};switch(e){case"reactions":return r("Of moves {first} to {last}, {quick} used a card about {ms} ms after it was sent.",i);case"rhythm":return r("Moves {first} to {last} kept time too evenly for a hand.",{first:t,last:o});case"speed":return r("Moves {first} to {last} got further than a person can, at {ms} ms a move.",{first:t,last:o,ms:i.ms});default:return r("Of moves {first} to {last}, {quick} came about {ms} ms after the one before.",i)}}var Cr=({state:e})=>({asked:r("You have asked for a review. It is saved for whoever runs this server."),upheld:r("A moderator has looked at this run, and the mark stays."),cleared:r("A moderator has cleared this run.")})[e];function On({code:e}){let[t,o]=g(null);_("marks",o),at({type:"list_marks"},JSON.stringify(h.player));let n=t?.marks.filter(a=>!e||a.code===e)??[];if(!t||!(n.length||t.declared))return null;let s=n.filter(({state:a})=>a!=="cleared").length,i=e?r("This run is marked as a machine’s."):E(s,"One of your runs is marked as a machine’s.","{count} of your runs are marked as a machine’s.");return l`<section class="stack ${e?"":"panel"}" aria-label=${r("Marked runs")}>
    ${t.declared&&l`<p>${r("A program has said that this player is a machine, so it is ranked and paired with machines.")}</p>`}
    ${s>0&&l`<p>
        <b>${i}</b>${D}
        ${r("Your results are kept, but while a mark stands you are ranked and paired with machines.")}
      </p>`}
    ${n.map(a=>l`<${Sr} key=${a.code} mark=${a} named=${!e} />`)}
  </section>`}function Sr({mark:e,named:t}){let o=()=>h.ask({type:"ask_review",code:e.code});return l`<div class="spread">
    <div>
      ${t&&l`<a href="/r/${e.code}?result">${M(e.variant)} · ${bt(e.at)}</a>`}
      ${e.evidence&&l`<p class="note">${Rn(e.evidence)}</p>`}
      <p role="status">${Cr(e)}</p>
    </div>
    ${e.state==="marked"&&l`<button onClick=${o}>${r("Ask for a review")}</button>`}
  </div>`}var Tr=e=>C("{name} stopped moving, which counts as Done.",{name:e});function Mn({race:e,result:{ending:t,standings:o}}){let{players:n,room:s}=e,i=n.filter(d=>d.played_on),a=n.filter(d=>d.through==="gone"),c=new Set(o.map(({machine:d})=>!!d)).size>1,m=d=>l`<bdi>${nt(d)}</bdi>`;return[t==="time"&&l`<b>${r("Time ran out.")}</b>`,fe(e),s.first&&o.length===1&&e.phase==="finished"&&r("Nobody raced your run in time."),i.length>1&&r("The bots played on after the last person had stopped."),...(i.length===1?i:[]).map(d=>C("{name} played on after the last person had stopped, and reached {progress} at {time}.",{name:m(d),progress:O(d),time:F(d.best_ms??0)})),...a.map(d=>C("{name} was away for a minute, which counts as Done.",{name:m(d)})),...n.filter(({through:d})=>d==="idle").map(d=>Tr(m(d))),s.rated&&c&&r("A race against a machine does not move a person’s rating.")].filter(Boolean).map(d=>l`<p class="note">${d}</p>`)}var Ln=7;function Tu({leaderboard:e,me:t,isFinal:o}){let n=l`<b>${_e(t.entry.place,e.total)}</b>`,s=o?C("You came {place}",{place:n}):C("You are {place}",{place:n});return l`<p>${s}</p><${ze} leaderboard=${e} />`}function ze({leaderboard:e}){if(h.welcome?.banned)return null;let t=e?.me&&Ar(e,e.me.entry);return l`<${X} text=${t} disabled=${!t}
    done=${r("Result copied. It gives no card away.")}>${r("Share result")}<//>`}function Ar({variant:e,date:t,goal:o,total:n},s){let i=Math.floor(Ln*s.progress/o),a=zt(s.place,n)?` · ${_e(s.place,n)}`:"";return[`${r("{site} daily",{site:Yt.name})} · ${M(e)} · ${t}`,`${"🟩".repeat(i)}${"⬜".repeat(Ln-i)} ${uo(s,o)}${a}`,z(`/daily/${e}/${t}`)].join(`
`)}function Pn({variant:e,inPlay:t,onClose:o}){let n=s=>K.go(`/solo/${e}/${encodeURIComponent(s.trim())}`);return l`<${B} title=${r("New deal")} onClose=${o}>
    ${t&&l`<p>${r("You leave the game that you are playing.")}</p>`}
    <form method="dialog" class="row">
      <a class="button primary" href="/solo/${e}" autofocus>${r("Deal new cards")}</a>
      <button>${r("Cancel")}</button>
    </form>
    <${xt} label=${r("Deal number")} action=${r("Deal##verb: deal these cards")}
      inputmode="numeric" pattern=${String.raw`\s*#?\p{Nd}[\p{Nd},\s]*`} onSubmit=${n} />
  <//>`}var Ye=({carries_on:e,retried_at:t})=>t==null?"":`/retry/${e}/${t}`;function In({race:{variant:e,room:t},seed:o,onClose:n}){let s=Ye(t);function i(){s&&K.correct(s),K.go(s||`/solo/${e}/${o}`)}return l`<${ct} title=${r("Restart this deal?")} action=${r("Restart")} onClose=${n} onConfirm=${i}>
    ${s?r("You start again from the same position."):r("You start again with the same cards.")}
  <//>`}function Bn({visit:{offer:e,seat:t},race:o}){return o.rematch&&e?.recorded?l`<a class="button primary" href="/r/${o.rematch}">
      ${e.by===t?.id?r("Your run is waiting"):r("Play the return race")}
    </a>`:l`<button class="primary" onClick=${()=>h.ask({type:"rematch"})}>
    ${o.rematch?r("Accept rematch"):r("Rematch")}
  </button>`}var Dn=()=>l`<button onClick=${Er}>${r("Go first in a return race")}</button>`;async function Er(){if(!h.isOpen)return h.ask({type:"rematch"});let{data:e}=await L({type:"rematch"},"snapshot");e?.phase==="lobby"&&e.players.length===1&&h.ask({type:"go_first"})}function Fn({visit:{offer:e},race:{players:t,rematch:o,room:n}}){let s=t.find(({id:c})=>c===e?.by),i={name:l`<bdi>${s?.name}</bdi>`},a=s?e?.recorded?C("{name} went first in a return race.",i):C("{name} offers a rematch.",i):r("A rematch is on offer.");return l`<p class="note rematch" role="status">
    ${o?l`<b>${a}</b>`:e&&r("The offer of a rematch was withdrawn.")}
    ${n.rated&&D+r("A rematch is unrated.")}
  </p>`}var Y=(e,t)=>l`<a class="button" href=${e}>${t}</a>`;function Hn(e){let{visit:t,race:o,mine:n}=e,s=["beaten","time","gone","idle"].includes(t.seat?.through??""),i=o.room.kind==="room"||o.room.kind==="quick"&&(Un(o)||!We(o,n));return l`${i&&l`<${Fn} visit=${t} race=${o} />`}
    <div class="next">
      ${_r(e)}
      ${s&&l`<button title=${r("Play on from here, as practice")}
        onClick=${()=>h.ask({type:"carry_on"})}>${r("Finish anyway")}</button>`}
    </div>`}var Un=e=>e.players.some(({recorded:t})=>t),We=(e,t)=>!e.rematch&&e.players.every(o=>o.id===t.id||ce(o)||o.through==="idle");function _r({visit:e,race:t,seed:o,code:n,mine:s,today:i,leaderboard:a}){let{room:c,variant:m}=t,u=!s.won&&(s.place>1||t.players.length===1),d=o!==null&&Y(`/replay/${n}`,u?r("What went wrong?"):r("Replay and analysis")),p=o!==null&&l`<${Eo} code=${n} id=${s.id} />`,f=l`<${Bn} visit=${e} race=${t} />`,y=Y(`/queue/${m}`,r("New opponent")),$=Y("/",r("Front page")),b=Y(`/solo/${m}`,r("New deal")),k=Ye(c);if(k){let w=Y(`/replay/${c.carries_on}`,r("Back to the analysis"));return s.won?[w,Y(`/player/${s.id}`,r("Profile")),b]:[l`<a class="button" href=${k} data-replace>${r("Try again")}</a>`,d,w,b]}if(c.carries_on&&!c.date)return[Y(`/r/${c.carries_on}?result`,r("Back to the result")),$,d,p];if(Un(t)){let w=t.rematch?f:l`<${Dn} />`;return c.rated&&!t.rematch?[y,w,d,p]:[w,c.rated?y:$,d,p]}switch(c.kind){case"solo":{let w=[b,Y(`/solo/${m}/${o}`,r("Try again"))];return s.won?[p,...w,d]:[d,...w,p]}case"daily":case"practice":{let w=`/daily/${m}/${c.date}`,x=Nr(m,i);return[x?Y(`/daily/${x}`,r("Another daily")):b,Y(w,r("Leaderboard")),Y(`${w}/play`,r("Practise")),c.kind==="daily"&&l`<${ze} leaderboard=${a} />`,d,p]}case"ghost":{let w=history.state?.again&&Y(history.state.again,r("Try again"));return s.place===1?[p,w,b,d]:[w,b,d,p]}case"tournament":return[Y(`/t/${c.tournament}`,r("The tournament")),$,d,p];case"quick":return[!We(t,s)&&f,y,d,p];default:return[We(t,s)&&y,f,$,d,p]}}function Nr(e,t){let o=h.games.map(({name:s})=>s),n=o.indexOf(e);return[...o.slice(n+1),...o.slice(0,n)].find(s=>!t?.you?.dailies.some(i=>i.variant===s))}var Rr=.75;function zn(e,{standings:t,match:o},n){let{id:s,won:i,progress:a}=e;if(o?.winner===s)return r("You win the match!");if(t.length>1){let[c,m]=t;return m.place===1?r("A dead heat"):c.id===s?r("You win!"):C("{name} wins",{name:l`<bdi>${nt(c)}</bdi>`})}return i?r("Cleared!"):a?a>=n*Rr?r("So close: {progress} of {goal}",{progress:a,goal:n}):r("You got to {progress} of {goal}",{progress:a,goal:n}):r("On to the next deal")}function Yn(e,{standings:t,match:o},n){let{id:s,place:i,won:a,progress:c}=e,m=U(e.ms);return[a?r("You cleared in {time}.",{time:m}):t.length>1&&c>0&&r("You reached {progress} of {goal} in {time}.",{progress:c,goal:n,time:m}),i>1&&i<t.length&&r("You came {place}.",{place:At(i)}),o?.winner&&o.winner!==s&&r("The match is over.")].filter(Boolean).join(D)}function Wn({isBest:e,day:t,leaderboard:o}){let{me:n,total:s=0}=o??{};return[e&&r("Your best time yet!"),t?.dailies.length&&E(t.streak,"{count}-day streak","{count}-day streak"),n&&zt(n.entry.place,s)&&r("{place} of {total}",{place:At(n.entry.place),total:gt(s)})].filter(Boolean).slice(0,2).join(" · ")}var Gn=[1,2,3,4];function Kn(e){let[t,o]=g(!1);return l`<details class="splits" onToggle=${()=>o(!0)}>
    <summary>${e.title}</summary>
    ${t&&l`<${Or} ...${e} />`}
  </details>`}function Or({goal:e,own:t,other:o=t,title:n}){let[s,i]=[_t(`replays/${t.code}/frames`),_t(o.code===t.code?null:`replays/${o.code}/frames`)],a=o.code===t.code?s:i;if(!s.data||!(a.data||a.problem))return l`<p class="note">${s.problem?.message??r("Loading…")}</p>`;let c=(u,d,p)=>u?.players.find(({id:f})=>f===d.id)?.steps.find(({progress:f})=>f>=p)?.ms,m=Gn.map(u=>{let d=Math.ceil(e*u/Gn.length),[p,f]=[c(s.data,t,d),c(a.data,o,d)],y=o===t||p==null||f==null?null:p-f;return l`<tr>
      <th scope="row">${r("{progress} of {goal}",{progress:d,goal:e})}</th>
      <td class="figure">${p==null?"–":U(p)}</td>
      <td class="figure ${y&&y<0?"good":"note"}">
        ${y===null?"":(y<0?"−":"+")+U(Math.abs(y))}
      </td>
    </tr>`});return l`<table class="list" aria-label=${n}><tbody>${m}</tbody></table>
    ${a.problem&&l`<p class="note">${a.problem.message}</p>`}`}var Mr=700;function Lr({room:e,variant:t},o,n){let s=n&&o.progress&&!e.tournament,{data:i}=_t(s?`players/${o.id}?limit=1`:null);return i?.games.find(a=>a.variant===t)?.best}function jn({visit:e,race:t,result:o,mine:n}){let s=A(null);R(()=>s.current?.focus({preventScroll:!0}),[]);let{variant:i,goal:a,room:c,players:m}=t,{seed:u,standings:d,match:p}=o,[f,y]=g(!1);R(()=>{let it=setTimeout(y,Mr,!0);return()=>clearTimeout(it)},[]);let $=Vt({wanted:f&&!!c.date}),b=Math.ceil(P()/Z)*Z,k=Lr(t,n,f),w=c.kind==="daily",{leaderboard:x}=Nn(w&&c.date?{variant:i,date:c.date}:null),Bt={isBest:k?.code===t.code,day:w?$?.you:null,leaderboard:x},ht=d.length===2&&d.find(it=>it!==n&&!it.bot&&!it.ghost),Ae=Yn(n,o,a);return l`<section class="result panel stack" aria-label=${r("Result")} data-won=${n.won||void 0}>
    <div>
      <h2 tabindex="-1" ref=${s}>${zn(n,o,a)}</h2>
      ${Ae&&l`<p class="note">${Ae}</p>`}
      ${(w||n.won)&&l`<p class="praise good">${Wn(Bt)}</p>`}
      <${Mn} race=${t} result=${o} />
      <${Ge} count=${e.voided} />
      ${w&&l`<${wn} />`}
    </div>
    ${p&&l`<${Be} match=${p} players=${m} next=${e.next} />`}
    ${e.next&&l`<${De} race=${e.next} />`}
    <${vn} standings=${d} goal=${a} mine=${n} />
    ${n.marked&&l`<${On} code=${t.code} />`}
    ${(!p||p.ending)&&l`<${Hn} visit=${e} race=${t} seed=${u} code=${o.replay??t.code} mine=${n} today=${$} leaderboard=${x} />`}
    ${ht&&(!p||p.ending)&&l`<div class="row befriend"><${bn} id=${ht.id} quiet /></div>`}
    ${u!==null&&!c.carries_on&&Pr(t,n,d[0],k)}
    ${c.date&&l`<p class="note tomorrow">${r("New deals at {time}",{time:co(b)})}</p>`}
    ${u===null?l`<p class="note sealed">${r("The replay and analysis stay sealed until this daily closes for everyone.")}</p>`:l`<${kn} variant=${i} seed=${u} commitment=${t.commitment} />`}
    ${!p&&l`<${he} />`}
  </section>`}function Pr({code:e,goal:t},{id:o,progress:n},s,i){if(!n)return null;let[a,c]=s.id!==o?[{code:e,id:s.id},r("Splits against the winner")]:i&&i.code!==e?[{code:i.code,id:o},r("Splits against your best")]:[void 0,r("Splits")];return l`<${Kn} goal=${t} own=${{code:e,id:o}} other=${a} title=${c} />`}var qn=({next:e})=>l`<section class="result panel stack" aria-label=${r("Break")}>
    <${Be} match=${e.match} players=${e.players} next=${e} />
    <${De} race=${e} />
  </section>`;function Ge({count:e}){let t=E(e,"Your last move reached the server too late to count.","Your last {count} moves reached the server too late to count.");return e>0&&l`<p class="note bad">${t}</p>`}var Ir=/\/solo\/([^/]+)\//i;function Vn({room:e}){let[t,o]=g(null),n=A(null);async function s(i,a){if(n.current?.seed===i)return void(n.current.then??=a);let c={type:"configure",seed:i,variant:Ir.exec(i)?.[1]};if(!h.isOpen)return h.ask(c);let m=n.current={seed:i,then:a},u=await h.call(c);n.current===m&&(n.current=null,u?.type==="ok"&&(o(d=>d===i?null:d),m.then&&h.ask(m.then)))}return{text:t??e.seed??"",type:o,set:s,setAndAsk:i=>t===null?h.ask(i):s(t,i)}}function Xn({deal:{text:e,type:t,set:o}}){let n=s=>i=>s(i.currentTarget.value);return l`<div class="field">
    <${xt} label=${r("Deal number (optional)")} action=${r("Set")} optional value=${e}
      onInput=${n(t)} onChange=${n(o)} onSubmit=${o} />
  </div>`}var Br=[1,2,3,5,10,15,25,40,60,90,120],Dr=[2,3,4,5,6,7,8],Fr=[[1,r("Single race")],...[2,3,4,5,6,7,8,9].map(e=>[e,r("First to {count}",{count:e})])],ye=e=>e%6e4?E(Math.round(e/1e3),"{count} second","{count} seconds"):E(e/6e4,"{count} minute","{count} minutes"),Hr={easy:r("winnable, easy"),medium:r("winnable, medium"),hard:r("winnable, hard")},Jn=e=>Hr[e??""]??r("winnable");function Ke({room:e,commitment:t}){let[o,n]=g({commitment:"",text:""}),s=o.commitment===t;return at(e.seed_chosen&&!s?{type:"assess"}:null,t),_("assessed",({commitment:i,winnable:a,difficulty:c})=>{let m=a===!1?r("cannot be won"):r("not known to be winnable"),u=a?Jn(c):m;n({commitment:i,text:u})}),e.seed_chosen?s?o.text:"":Jn(e.difficulty)}function Qn({race:e}){let{room:t}=e,o=Ke(e),n=t.seed?r("Deal #{seed}",{seed:t.seed}):r("Host’s own deal"),s=t.seed_chosen?n:r("Fresh deal"),i=[...t.first_to?[r("First to {count} wins",{count:t.first_to})]:[],t.time_limit_ms?ye(t.time_limit_ms):r("No time limit"),t.undo?r("Undo allowed"):r("No undo"),t.hints?r("Hints allowed"):r("No hints"),o?Ht(s,o):s];return l`<ul class="chips">${i.map(a=>l`<li>${a}</li>`)}</ul>
    <p class="note">
      ${t.sealed?r("A sealed race: until it ends, spectators and rivals see only progress."):r("An open race: spectators can see every player’s face-up cards.")}
    </p>`}function Zn({race:{room:e,variant:t,players:o},deal:n}){let s=(m,u=d=>d)=>d=>h.ask({type:"configure",[m]:u(d)}),i=Dr.filter(m=>m>=o.length).map(m=>[m,String(m)]),a=e.time_limit_ms??0,c=[...new Set([a,...Br.map(m=>m*6e4)])].sort((m,u)=>m-u).map(m=>[m,m?ye(m):r("None##no time limit")]);return l`<div class="fields">
    <${Ur} variant=${t} />
    ${!e.challenged&&l`<${W} label=${r("Seats")} value=${e.seats} choices=${i} onChange=${s("seats",Number)} />`}
    <${W} label=${r("Match")} value=${e.first_to??1} choices=${Fr} onChange=${s("first_to",Number)} />
    <${W} label=${r("Time limit")} value=${a} choices=${c} onChange=${s("time_limit_ms",Number)} />
    <${H} label=${r("Undo##an option")} value=${e.undo} onChange=${s("undo")} />
    <${H} label=${r("Hints")} value=${e.hints} onChange=${s("hints")} />
    <${H} label=${r("Sealed")} note=${r("Spectators see only progress")} value=${e.sealed} onChange=${s("sealed")} />
    <${H} label=${r("Listed")} note=${r("Anyone can find it under Watch")} value=${e.listed} onChange=${s("listed")} />
    <${Xn} deal=${n} />
    ${!e.seed_chosen&&l`<${W} label=${r("Difficulty")} value=${e.difficulty_chosen?e.difficulty:"any"} choices=${No}
      onChange=${s("difficulty")} />`}
  </div>`}function Ur({variant:e}){let[t,o]=g("");_("snapshot",s=>s.variant===t&&o("")),_("error",({request:s})=>s==="configure"&&o("")),_("dropped",()=>o(""));function n(s){h.ask({type:"configure",variant:s}),h.status==="online"&&o(s)}return l`<${qt} variant=${t||e} onChange=${n} />`}function ts(e){let t=A(null),o=()=>{t.current=null};function n(){o(),e.hint?.move&&e.play(e.hint.move)}return _("hinted",()=>{t.current==="accepted"?n():t.current&&(t.current=e.hint?.move?"shown":null)}),_("error",({request:s})=>s==="hint"&&o()),_("dropped",o),T(()=>{function s(c){if(!c.repeat){if(!t.current||c.key!=="Enter"||!Ct(c))return o();c.preventDefault(),c.stopPropagation(),t.current==="shown"?n():t.current="accepted"}}let i=new AbortController,a={capture:!0,signal:i.signal};return addEventListener("keydown",s,a),addEventListener("pointerdown",o,a),()=>i.abort()},[e]),()=>{!e.race.room.hints||!e.playing||(e.hint=null,e.changed(),h.ask({type:"hint"}),h.status==="online"&&(t.current="asked"))}}function es({visit:e,race:t,family:o,onHelp:n}){let[s,i]=g(null),a=()=>i(null),{room:c,variant:m}=t,u=b=>e.playing&&e.run?.also.includes(b),d=ts(e),p=c.kind==="solo",f=(p||c.retried_at!=null)&&e.run?.you.seed,y=(e.run?.n??0)>(c.retried_at??0);T(()=>{function b(k){let w=Zt(k),x=Ss=>()=>e.play(Ss),[Bt,ht]=[x("undo"),x("redo")],it=(k.ctrlKey||k.metaKey?{z:k.shiftKey?ht:Bt,y:ht}:{u:Bt,r:ht,c:x("collect"),d:x("d"),h:d,"?":n,F1:n,F2:p&&(()=>i("deal"))})[w];!Ct(k)||!it||k.repeat&&"dh".includes(w)||(k.preventDefault(),it())}return addEventListener("keydown",b),()=>removeEventListener("keydown",b)});let $=(b,k)=>l`<${Lt} icon=${b} label=${k} keys=${b[0].toUpperCase()} enabled=${u(b)}
      onClick=${()=>e.play(b)} />`;return l`<div class="tools" role="group" aria-label=${r("Tools")}>
    ${c.undo&&[$("undo",r("Undo")),$("redo",r("Redo"))]}
    ${o?.collects&&$("collect",r("Collect"))}
    ${c.hints&&l`<${Lt} icon="hint" label=${r("Hint")} keys="H" enabled=${e.playing} onClick=${d} />`}
    ${t.players.filter(({ghost:b,recorded:k})=>!b&&!k).length>1&&l`<${Yr} />`}
    ${f&&l`<${Lt} icon="restart" label=${r("Restart")} enabled=${y} onClick=${()=>i("restart")} />`}
    ${p&&l`<${Lt} icon="plus" label=${r("New deal")} keys="F2" enabled onClick=${()=>i("deal")} />`}
    <${Lt} icon="flag" label=${r("Done##stop playing")} enabled=${e.playing} onClick=${()=>i("stop")} />
    ${s==="stop"&&e.playing&&l`<${de} visit=${e} race=${t} onClose=${a} />`}
    ${s==="restart"&&l`<${In} race=${t} seed=${f} onClose=${a} />`}
    ${s==="deal"&&l`<${Pn} variant=${m} inPlay=${y&&e.playing} onClose=${a} />`}
  </div>`}var Lt=({icon:e,label:t,keys:o,enabled:n,onClick:s})=>l`<button aria-disabled=${!n} aria-keyshortcuts=${o} title=${o&&`${t} (${o})`}
    data-tool=${e} data-repeats=${e==="undo"||e==="redo"||void 0} onClick=${()=>n&&s()}><${N} name=${e} />${t}</button>`,zr=e=>h.ask({type:"react",reaction:e});function Yr(){let[e,t]=g(!1);return R(()=>{if(!e)return;let o=s=>s instanceof KeyboardEvent&&s.key!=="Escape"||t(!1),n=["click","keydown"];return n.forEach(s=>addEventListener(s,o)),()=>n.forEach(s=>removeEventListener(s,o))},[e]),l`<button aria-expanded=${e} onClick=${()=>t(!e)}><${N} name="smile" />${r("React")}</button>
    <div id="reactions" hidden=${!e}>
      ${Object.entries(pt).map(([o,n])=>l`<button onClick=${()=>zr(o)}>${n}</button>`)}
    </div>`}var Wr=32,Gr=1.3,Kr=.8;function os({family:e,view:t}){return Dt(()=>{let n=Math.min(innerWidth,innerHeight),s=Math.max(innerWidth,innerHeight)*Kr;function i(c,m){let{pieces:u}=e.layout(t,c,m);return Math.min(...u.filter(({card:d})=>I(d)).map(({w:d})=>d))}let a=i(n,s);return a<Wr&&i(s,n)>a*Gr},[e])&&l`<p class="turn-hint">${r("Turn your phone for wider cards.")}</p>`}var jr=()=>r("On an iPhone or iPad, add {site} to the Home Screen to get notifications.",{site:Yt.name}),qr=30*Z,Vr=19,ns=Array.from({length:24},(e,t)=>[t,new Date(Date.UTC(2e3,0,1,t)).toLocaleTimeString($t,{timeStyle:"short",timeZone:"UTC"})]),Xr={challenge:r("Get a notification when they accept?"),result:r("Get a notification with the result?"),tournament:r("Get a notification when it is about to start?"),streak:r("Get a reminder on days when your streak is at risk?")};async function je(e){let t=await Pt.turnOn(e);t&&v.show(t)}function be({about:e}){let{choice:t,isPossible:o,isBlocked:n}=G(Pt),[s,i]=g(Vr),[a,c]=g(()=>Q("notificationsQuiet",{})),m=e==="streak",u=t&&(!m||t.hour!==null),d=a[e]??0;if(!o||n||u||P()<d)return null;function p(){let f={...a,[e]:P()+qr};V("notificationsQuiet",f),c(f)}return l`<aside class="suggestion" aria-label=${r("Notifications")}>
    <p>${Xr[e]}</p>
    <div class="row">
      ${m&&l`<${W} bare label=${r("Streak reminder")} choices=${ns} value=${s}
          onChange=${f=>i(Number(f))} />`}
      <button class="link" onClick=${()=>je(m?s:null)}>${r("Notify me")}</button>
      <button class="link" onClick=${p}>${r("Not now")}</button>
    </div>
  </aside>`}function gp(){let{choice:e,isPossible:t,isBlocked:o,needsHomeScreen:n}=G(Pt);if(!t&&!n)return null;let s=n?jr():o&&qe;return l`<section class="panel stack">
    <h2>${r("Notifications")}</h2>
    ${s?l`<p class="note">${s}</p>`:l`<div>
      <${H} label=${r("Notify this device")} value=${!!e}
        note=${r("Challenges, results and tournaments, while you are away")}
        onChange=${i=>i?je(null):Pt.turnOff()} />
      ${e&&l`<${W} label=${r("Streak reminder")} value=${e.hour??""}
          choices=${[["",r("None##no reminder")],...ns]}
          onChange=${i=>je(i?Number(i):null)} />`}
    </div>`}
  </section>`}function ss({visit:e,race:{code:t,variant:o,goal:n,room:s},result:i,mine:a}){let c=A(null);R(()=>c.current?.focus({preventScroll:!0}),[]);let[m,u]=[a.progress,U(a.ms)],d=!s.rated&&!s.kept_for,p=s.kept_for?l`<${Jr} id=${s.kept_for} />`:d?r("Send the link to a friend, who races your run when they like."):r("Someone who looks for an opponent will race your run, for rating.");return l`<section class="result panel stack" aria-label=${r("Result")} data-won=${a.won||void 0}>
    <div>
      <h2 tabindex="-1" ref=${c}>${r("Your run is waiting")}</h2>
      <p class="note">
        ${a.won?r("You cleared in {time}.",{time:u}):r("You reached {progress} of {goal} in {time}.",{progress:m,goal:n,time:u})}
      </p>
      <${Ge} count=${e.voided} />
    </div>
    <p class="outlook">${p}${D}<b>${r("The result will come to your inbox.")}</b></p>
    <div class="next">
      ${d&&l`<${X} text=${z(`/r/${t}`)}>${r("Copy link")}<//>`}
      <a class="button" href="/queue/${o}">${s.rated?r("Race again"):r("Quick match")}</a>
      <a class="button" href="/">${r("Front page")}</a>
      ${!d&&l`<a class="button" href="/daily/${o}">${r("Daily##the section")}</a>`}
    </div>
    <p class="note sealed">
      ${r("It waits until {day}. The replay and analysis open with the result.",{day:bt(i.expires??0)})}
    </p>
    <${be} about="result" />
    <${he} />
  </section>`}function Jr({id:e}){let t=l`<bdi>${Mt(e)?.player.name??"…"}</bdi>`;return C("{name} is invited to race your run when they like.",{name:t})}function af({visit:e,race:t,family:o,round:n}){let{run:s,seat:i,result:a}=e,[c,m]=g(!1);fo(M(t.variant)),mn(e,t);let u=o?.style?.["--hand-height"]??null;T(()=>document.body.style.setProperty("--hand-height",u),[u]);let d=a?.standings.find(({id:x})=>x===i?.id),p=(a?.standings.length??0)>1,f=i?.status==="won"||p&&d?.place===1,y=A(!e.playing&&!!(s||t.phase==="finished")).current,$=x=>e.play(x),b=ln(e,t),k=s&&e.playing?{legal:s.legal,fits:s.fits,onMove:$,onSendAllHome:b}:null,w=a&&d?n?.result??l`<${a.pending?ss:jn} visit=${e} race=${t} result=${a} mine=${d} />`:e.next&&l`<${qn} next=${e.next} />`;return l`<main class="arena" tabindex="-1" style=${o?.style} data-seats=${t.players.length}>
    <${Qr} visit=${e} race=${t} round=${n} onHelp=${()=>m(!0)} />
    <div class="rivals">
      <${cn} players=${Ot(e,t)} goal=${t.goal} me=${i?.id} reactions=${e.reactions}
        family=${o} match=${a?.match??t.match} />
      ${n&&l`<div class="round-standing">${n.standing}</div>`}
    </div>
    <div class="stuck" role="status"><${sn} visit=${e} race=${t} /></div>
    <div class="stage" data-stored=${s?.you.n}>
      ${k&&s?.n===0&&l`<${os} family=${s.family} view=${s.view} />`}
      ${s&&l`<${Go} label=${r("Your cards")} family=${s.family} view=${s.view} hand=${k}
        hint=${e.hint?.move} fresh=${!s.n} />`}
      ${!s&&!t.you&&!w&&t.phase!=="finished"&&l`<${fn} race=${t} />`}
      <div class="advice" role="status"><${nn} visit=${e} race=${t} /></div>
      ${w&&l`<div class="curtain">${w}</div>`}
    </div>
    <${es} visit=${e} race=${t} family=${o} onHelp=${()=>m(!0)} />
    ${f&&!y&&l`<${an} />`}
    ${c&&l`<${B} title=${r("How to play")} onClose=${()=>m(!1)}>
      ${o?l`<${kt} lesson=${o.lesson} />`:l`<${Jt} />`}
    <//>`}
  </main>`}function Qr({visit:e,race:t,round:o,onHelp:n}){let{run:s}=e,[i,a]=g(!1),{sound:c}=G(S).values,{room:m,variant:u,watchers:d}=t,p=Ke(t),f=s?.you.seed,y=()=>Ne(z(`/solo/${u}/${f}`),r("Link to this deal copied.")),$=e.playing&&me(Ot(e,t)),b=ao(m.kind),k=[pe(Fe(t)),m.first&&m.first===e.seat?.id&&e.playing&&r("You go first"),(!f||m.carries_on)&&(o?.title??(t.match?dn(t.match):b)),m.date&&yt(m.date,{day:"numeric",month:"short"}),s?.you.aided&&r("aided"),d>0&&E(d,"{count} watching","{count} watching"),f&&!m.carries_on&&p];return l`<div class="heading">
    <${on} visit=${e} race=${t} />
    <div class="what">
      <h1>${M(u)}</h1>
      <p>
        ${f&&l`<button class="link" title=${r("Copy a link to this deal")} onClick=${y}>#${f}</button>`}
        ${$&&l`<b class="to-beat">${r("Score to beat: {progress}",{progress:O($)})}</b>`}
        <span>${k.filter(Boolean).join(" · ")}</span>
      </p>
    </div>
    <${pn} race=${{...t,deadline:o?.deadline??t.deadline}} />
    <${et} icon=${c?"sound":"muted"} label=${c?r("Mute"):r("Unmute")}
      onClick=${()=>S.set({sound:!c})} />
    <${et} icon="sliders" label=${r("Settings")} onClick=${()=>a(!0)} />
    <${et} icon="help" label=${r("How to play")} onClick=${n} />
    ${i&&l`<${B} title=${r("Settings")} onClose=${()=>a(!1)}>
      <div><${Oo} /></div>
      ${!m.time_limit_ms&&l`<a href="/settings">${r("All settings")}</a>`}
    <//>`}
  </div>`}function rs({id:e}){let t=Mt(e)?.player;return l`<section class="panel stack" aria-label=${r("Invitation")}>
    <h2>${t?C("Waiting for {name}",{name:l`<bdi>${t.name}</bdi>`}):r("Loading…")}</h2>
    <p class="note">${r("The challenge is in their inbox. You can go elsewhere, and will be called when they accept.")}</p>
    <button onClick=${Zr}>${r("Withdraw the challenge")}</button>
  </section>`}async function Zr(){let{problem:e}=await L({type:"leave"},"left");e?v.show(e.message):K.go("/")}var ft=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(ft||{}),ti=[0,1],as=[1,0],ls=[2,3],cs=[3,2],ei={L:ti,M:as,Q:ls,H:cs},oi=/^\d*$/,ni=/^[A-Z0-9 $%*+./:-]*$/,Ve="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Ze=1,to=40,is=3,si=3,we=40,ri=10,ms=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],us=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Xe=class{constructor(t,o,n,s){if(this.version=t,this.ecc=o,t<Ze||t>to)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let i=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),s===-1){let c=1e9;for(let m=0;m<8;m++){this.applyMask(m),this.drawFormatBits(m);let u=this.getPenaltyScore();u<c&&(s=m,c=u),this.applyMask(m)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,o){return t>=0&&t<this.size&&o>=0&&o<this.size&&this.modules[o][t]}drawFunctionPatterns(){for(let n=0;n<this.size;n++)this.setFunctionModule(6,n,n%2===0,ft.Timing),this.setFunctionModule(n,6,n%2===0,ft.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),o=t.length;for(let n=0;n<o;n++)for(let s=0;s<o;s++)n===0&&s===0||n===0&&s===o-1||n===o-1&&s===0||this.drawAlignmentPattern(t[n],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let o=this.ecc[1]<<3|t,n=o;for(let i=0;i<10;i++)n=n<<1^(n>>>9)*1335;let s=(o<<10|n)^21522;for(let i=0;i<=5;i++)this.setFunctionModule(8,i,st(s,i));this.setFunctionModule(8,7,st(s,6)),this.setFunctionModule(8,8,st(s,7)),this.setFunctionModule(7,8,st(s,8));for(let i=9;i<15;i++)this.setFunctionModule(14-i,8,st(s,i));for(let i=0;i<8;i++)this.setFunctionModule(this.size-1-i,8,st(s,i));for(let i=8;i<15;i++)this.setFunctionModule(8,this.size-15+i,st(s,i));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let n=0;n<12;n++)t=t<<1^(t>>>11)*7973;let o=this.version<<12|t;for(let n=0;n<18;n++){let s=st(o,n),i=this.size-11+n%3,a=Math.floor(n/3);this.setFunctionModule(i,a,s),this.setFunctionModule(a,i,s)}}drawFinderPattern(t,o){for(let n=-4;n<=4;n++)for(let s=-4;s<=4;s++){let i=Math.max(Math.abs(s),Math.abs(n)),a=t+s,c=o+n;a>=0&&a<this.size&&c>=0&&c<this.size&&this.setFunctionModule(a,c,i!==2&&i!==4,ft.Position)}}drawAlignmentPattern(t,o){for(let n=-2;n<=2;n++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,o+n,Math.max(Math.abs(s),Math.abs(n))!==1,ft.Alignment)}setFunctionModule(t,o,n,s=ft.Function){this.modules[o][t]=n,this.types[o][t]=s}addEccAndInterleave(t){let o=this.version,n=this.ecc;if(t.length!==ve(o,n))throw new RangeError("Invalid argument");let s=us[n[0]][o],i=ms[n[0]][o],a=Math.floor(Je(o)/8),c=s-a%s,m=Math.floor(a/s),u=[],d=fi(i);for(let f=0,y=0;f<s;f++){let $=t.slice(y,y+m-i+(f<c?0:1));y+=$.length;let b=hi($,d);f<c&&$.push(0),u.push($.concat(b))}let p=[];for(let f=0;f<u[0].length;f++)u.forEach((y,$)=>{(f!==m-i||$>=c)&&p.push(y[f])});return p}drawCodewords(t){if(t.length!==Math.floor(Je(this.version)/8))throw new RangeError("Invalid argument");let o=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let s=0;s<this.size;s++)for(let i=0;i<2;i++){let a=n-i,m=(n+1&2)===0?this.size-1-s:s;!this.types[m][a]&&o<t.length*8&&(this.modules[m][a]=st(t[o>>>3],7-(o&7)),o++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let o=0;o<this.size;o++)for(let n=0;n<this.size;n++){let s;switch(t){case 0:s=(n+o)%2===0;break;case 1:s=o%2===0;break;case 2:s=n%3===0;break;case 3:s=(n+o)%3===0;break;case 4:s=(Math.floor(n/3)+Math.floor(o/2))%2===0;break;case 5:s=n*o%2+n*o%3===0;break;case 6:s=(n*o%2+n*o%3)%2===0;break;case 7:s=((n+o)%2+n*o%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[o][n]&&s&&(this.modules[o][n]=!this.modules[o][n])}}getPenaltyScore(){let t=0;for(let i=0;i<this.size;i++){let a=!1,c=0,m=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[i][u]===a?(c++,c===5?t+=is:c>5&&t++):(this.finderPenaltyAddHistory(c,m),a||(t+=this.finderPenaltyCountPatterns(m)*we),a=this.modules[i][u],c=1);t+=this.finderPenaltyTerminateAndCount(a,c,m)*we}for(let i=0;i<this.size;i++){let a=!1,c=0,m=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[u][i]===a?(c++,c===5?t+=is:c>5&&t++):(this.finderPenaltyAddHistory(c,m),a||(t+=this.finderPenaltyCountPatterns(m)*we),a=this.modules[u][i],c=1);t+=this.finderPenaltyTerminateAndCount(a,c,m)*we}for(let i=0;i<this.size-1;i++)for(let a=0;a<this.size-1;a++){let c=this.modules[i][a];c===this.modules[i][a+1]&&c===this.modules[i+1][a]&&c===this.modules[i+1][a+1]&&(t+=si)}let o=0;for(let i of this.modules)o=i.reduce((a,c)=>a+(c?1:0),o);let n=this.size*this.size,s=Math.ceil(Math.abs(o*20-n*10)/n)-1;return t+=s*ri,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,o=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,n=[6];for(let s=this.size-7;n.length<t;s-=o)n.splice(1,0,s);return n}}finderPenaltyCountPatterns(t){let o=t[1],n=o>0&&t[2]===o&&t[3]===o*3&&t[4]===o&&t[5]===o;return(n&&t[0]>=o*4&&t[6]>=o?1:0)+(n&&t[6]>=o*4&&t[0]>=o?1:0)}finderPenaltyTerminateAndCount(t,o,n){return t&&(this.finderPenaltyAddHistory(o,n),o=0),o+=this.size,this.finderPenaltyAddHistory(o,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(t,o){o[0]===0&&(t+=this.size),o.pop(),o.unshift(t)}};function rt(e,t,o){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let n=t-1;n>=0;n--)o.push(e>>>n&1)}function st(e,t){return(e>>>t&1)!==0}var It=class{constructor(t,o,n){if(this.mode=t,this.numChars=o,this.bitData=n,o<0)throw new RangeError("Invalid argument");this.bitData=n.slice()}getData(){return this.bitData.slice()}},ii=[1,10,12,14],ai=[2,9,11,13],li=[4,8,16,16];function ds(e,t){return e[Math.floor((t+7)/17)+1]}function ps(e){let t=[];for(let o of e)rt(o,8,t);return new It(li,e.length,t)}function ci(e){if(!fs(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let o=0;o<e.length;){let n=Math.min(e.length-o,3);rt(Number.parseInt(e.substring(o,o+n),10),n*3+1,t),o+=n}return new It(ii,e.length,t)}function mi(e){if(!hs(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],o;for(o=0;o+2<=e.length;o+=2){let n=Ve.indexOf(e.charAt(o))*45;n+=Ve.indexOf(e.charAt(o+1)),rt(n,11,t)}return o<e.length&&rt(Ve.indexOf(e.charAt(o)),6,t),new It(ai,e.length,t)}function ui(e){return e===""?[]:fs(e)?[ci(e)]:hs(e)?[mi(e)]:[ps(pi(e))]}function fs(e){return oi.test(e)}function hs(e){return ni.test(e)}function di(e,t){let o=0;for(let n of e){let s=ds(n.mode,t);if(n.numChars>=1<<s)return Number.POSITIVE_INFINITY;o+=4+s+n.bitData.length}return o}function pi(e){e=encodeURI(e);let t=[];for(let o=0;o<e.length;o++)e.charAt(o)!=="%"?t.push(e.charCodeAt(o)):(t.push(Number.parseInt(e.substring(o+1,o+3),16)),o+=2);return t}function Je(e){if(e<Ze||e>to)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let o=Math.floor(e/7)+2;t-=(25*o-10)*o-55,e>=7&&(t-=36)}return t}function ve(e,t){return Math.floor(Je(e)/8)-ms[t[0]][e]*us[t[0]][e]}function fi(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let n=0;n<e-1;n++)t.push(0);t.push(1);let o=1;for(let n=0;n<e;n++){for(let s=0;s<t.length;s++)t[s]=Qe(t[s],o),s+1<t.length&&(t[s]^=t[s+1]);o=Qe(o,2)}return t}function hi(e,t){let o=t.map(n=>0);for(let n of e){let s=n^o.shift();o.push(0),t.forEach((i,a)=>o[a]^=Qe(i,s))}return o}function Qe(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let o=0;for(let n=7;n>=0;n--)o=o<<1^(o>>>7)*285,o^=(t>>>n&1)*e;return o}function $i(e,t,o=1,n=40,s=-1,i=!0){if(!(Ze<=o&&o<=n&&n<=to)||s<-1||s>7)throw new RangeError("Invalid value");let a,c;for(a=o;;a++){let p=ve(a,t)*8,f=di(e,a);if(f<=p){c=f;break}if(a>=n)throw new RangeError("Data too long")}for(let p of[as,ls,cs])i&&c<=ve(a,p)*8&&(t=p);let m=[];for(let p of e){rt(p.mode[0],4,m),rt(p.numChars,ds(p.mode,a),m);for(let f of p.getData())m.push(f)}let u=ve(a,t)*8;rt(0,Math.min(4,u-m.length),m),rt(0,(8-m.length%8)%8,m);for(let p=236;m.length<u;p^=253)rt(p,8,m);let d=Array.from({length:Math.ceil(m.length/8)},()=>0);return m.forEach((p,f)=>d[f>>>3]|=p<<7-(f&7)),new Xe(a,t,d,s)}function $s(e,t){let{ecc:o="L",boostEcc:n=!1,minVersion:s=1,maxVersion:i=40,maskPattern:a=-1,border:c=1}=t||{},m=typeof e=="string"?ui(e):Array.isArray(e)?[ps(e)]:void 0;if(!m)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let u=$i(m,ei[o],s,i,a,n),d=gi({version:u.version,maskPattern:u.mask,size:u.size,data:u.modules,types:u.types},c);return t?.invert&&(d.data=d.data.map(p=>p.map(f=>!f))),t?.onEncoded?.(d),d}function gi(e,t=1){if(!t)return e;let{size:o}=e,n=o+t*2;e.size=n,e.data.forEach(i=>{for(let a=0;a<t;a++)i.unshift(!1),i.push(!1)});for(let i=0;i<t;i++)e.data.unshift(Array.from({length:n},a=>!1)),e.data.push(Array.from({length:n},a=>!1));let s=ft.Border;e.types.forEach(i=>{for(let a=0;a<t;a++)i.unshift(s),i.push(s)});for(let i=0;i<t;i++)e.types.unshift(Array.from({length:n},a=>s)),e.types.push(Array.from({length:n},a=>s));return e}function gs({link:e,label:t}){let{size:o,data:n}=Dt(()=>$s(e,{border:3}),[e]),s=n.flatMap((i,a)=>i.map((c,m)=>c?`M${m} ${a}h1v1h-1z`:""));return l`<svg class="qr" viewBox="0 0 ${o} ${o}" role="img" aria-label=${t}>
    <path d=${s.join("")} />
  </svg>`}function ys({onDone:e}){let t=h.player?.name,[o,n]=g({of:t,message:""});async function s(i){let{problem:a}=await L({type:"rename",name:i},"welcome"),c=a?.code==="unreachable"?r("Your name was not saved.")+D:"";n({of:t,message:a?c+a.message:""}),!a&&(v.show(r("Name saved.")),e?.())}return l`<${xt} label=${r("Your name")} action=${r("Save")} key=${t} dir="auto"
      defaultValue=${t} autofocus=${!!e} onSubmit=${s} />
    ${o.of===t&&o.message&&l`<p class="bad" role="alert">${o.message}</p>`}`}function _f({label:e,action:t,class:o,onNamed:n}){let{act:s,refusal:i}=Ao(),a=h.player?.name;async function c(m){m.preventDefault();let u=String(new FormData(m.currentTarget).get("name")).trim();(!u||u===a||await s({type:"rename",name:u},"welcome"))&&n()}return l`<form onSubmit=${c}>
      <label for="own-name">${e}</label>
      <div class="text-form">
        <input id="own-name" name="name" defaultValue=${a} dir="auto" autocomplete="nickname" spellcheck=${!1}
          enterkeyhint="go" onFocus=${m=>m.currentTarget.select()} />
        <button class=${o}>${t}</button>
      </div>
    </form>
    ${i}`}function Xf({race:e,seat:t}){let[o,n]=g(""),s=()=>n(""),i=Vn(e),a=e.host===t.id,c=e.room.seats-e.players.length,m=M(e.variant),u=z(`/r/${e.code}`),d=c?r("The race starts when every seat is taken and ready."):r("The race starts when everyone is ready."),p=e.room.seats===2&&c===1&&!e.room.first_to,f=()=>t.ready?h.ask({type:"ready",ready:!1}):i.setAndAsk({type:"ready"});return l`<${vt} title=${r("{game} room",{game:m})}>
    <div class="spread">
      <h1>${e.room.first_to?r("{game} match",{game:m}):r("{game} race",{game:m})}</h1>
      <button class="quiet" onClick=${()=>n("guide")}><${N} name="help" />${r("How to play")}</button>
    </div>
    ${a&&c>0&&e.room.challenged&&l`<${be} about="challenge" />`}
    <div class="lobby">
      ${e.room.challenged&&c?l`<${rs} id=${e.room.challenged} />`:l`<section class="panel invite" aria-label=${r("Invitation")}>
        <div class="stack">
          <p>${r("Send the link, or say the code")}</p>
          <p class="code">${e.code}</p>
          <${X} text=${u} class=${c?"primary":""}>${r("Copy link")}<//>
          <${X} text=${z(`/watch/${e.code}`)} class="link"
            done=${r("Link copied. Whoever opens it watches, and takes no seat.")}>${r("Link for watching")}<//>
        </div>
        <${gs} link=${u} label=${r("QR code of the link to this room")} />
      </section>`}
      <section class="panel stack" aria-label=${r("Players")}>
        <ul class="seats">
          ${e.players.map((y,$)=>l`<${yi} key=${y.id} race=${e} player=${y} number=${$} hosting=${a}
                onRename=${y===t&&(()=>n("rename"))} />`)}
          ${Array.from({length:c},()=>l`<${bi} hosting=${a&&!e.room.challenged} />`)}
        </ul>
        <button class="large ${t.ready?"":"primary"}" onClick=${f}>
          ${t.ready?r("Not ready##a button"):r("I’m ready")}
        </button>
        ${a&&c>0&&e.players.length>1&&l`<button title=${r("Start without the open seats")}
          onClick=${()=>i.setAndAsk({type:"start"})}>${r("Start now")}</button>`}
        <p class="note">${e.postponed?r("The race starts after the maintenance."):d} <a href="/">${r("Leave##a room")}</a></p>
        ${p&&l`<button onClick=${()=>i.setAndAsk({type:"go_first"})}>${r("Go first")}</button>
          <p class="note">${r("No need to wait: play now, and your friend races your run when they like.")}</p>`}
      </section>
      <section class="panel stack options" aria-label=${r("Options")}>
        <${Qn} race=${e} />
        ${a&&l`<${Zn} race=${e} deal=${i} />`}
      </section>
    </div>
    ${o==="guide"&&l`<${B} title=${r("How to play")} onClose=${s}><${kt} variant=${e.variant} /><//>`}
    ${o==="rename"&&l`<${B} title=${r("Change your name")} onClose=${s}><${ys} onDone=${s} /><//>`}
  <//>`}function yi({race:e,player:t,number:o,hosting:n,onRename:s}){let i=t.connected===!1,a=()=>h.ask({type:"remove",id:t.id});return l`<li class="seat-${o}">
    <span class="dot" />
    <${q} player=${t} among=${e.players} />
    ${e.host===t.id&&l`<small class="label">${r("host")}</small>`}
    ${s&&l`<button class="link" onClick=${s}>${r("Rename##yourself")}</button>`}
    <span class="state ${t.ready&&!i?"good":""}">
      ${i?r("Reconnecting"):t.ready?l`<${N} name="check" />${r("Ready")}`:r("Not ready")}
    </span>
    ${n&&!s&&l`<${et} icon="close" label=${r("Remove {name}",{name:j(t)})} onClick=${a} />`}
  </li>`}function bi({hosting:e}){let[t,o]=g(S.values.botLevel);return l`<li class="free">
    <span class="dot" /><span class="grow">${r("Open seat")}</span>
    ${e&&l`<${W} bare label=${r("Bot’s level")} value=${t} choices=${_o} onChange=${o} />
      <button onClick=${()=>h.ask({type:"add_bot",level:t})}>${r("Add bot")}</button>`}
  </li>`}function mh({queue:e}){let t=tt()-e.since,[o,n]=[Co(),xo().waiting],s=Object.entries(o?So(o,n):{}).filter(([c])=>c!==e.variant&&Wt(c)),i=n.filter(({variant:c})=>c===e.variant).length,a=()=>h.ask({type:"accept_bot",level:S.values.botLevel});return l`<${vt} title=${r("Quick match")}>
    <div class="centre">
      <div class="shuffling" aria-hidden="true">${[0,1,2].map(()=>l`<${jt} card="?" />`)}</div>
      <h1>${r("Looking for an opponent")}</h1>
      <p>${M(e.variant)} · ${r("rated")} · <span role="timer">${F(t)}</span></p>
      <div class="stack offers" aria-live="polite">
        ${e.firstOffered&&l`<p>${r("Nobody is here just now. Play now, and a rival races your run later. It is rated, and the result comes to your inbox.")}</p>
          <button class="primary large" onClick=${()=>h.ask({type:"go_first"})}>${r("Go first")}</button>`}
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
  <//>`}function xh({offer:e,onAccept:t}){let[o,n]=g(!1),s=M(e.variant),i=[s,pe(e.recorded_at),ye(e.time_limit_ms),e.undo?r("Undo allowed"):r("No undo"),e.seed_chosen?r("Host’s own deal"):r("Fresh deal")];return l`<${vt} title=${r("{game} race",{game:s})}>
    <div class="centre">
      <h1>${C("{name} went first",{name:l`<bdi>${j(e.player)}</bdi>`})}</h1>
      <ul class="chips">${i.map(a=>l`<li>${a}</li>`)}</ul>
      <p>${r("You get the same deal, and see their bar move as it did. You have one try, and your clock starts after a countdown.")}</p>
      <button class="primary large" onClick=${t}>${r("Start the race")}</button>
      <div class="row">
        <button onClick=${()=>n(!0)}><${N} name="help" />${r("How to play")}</button>
        <a class="button" href="/">${r("Not now")}</a>
      </div>
    </div>
    ${o&&l`<${B} title=${r("How to play")} onClose=${()=>n(!1)}><${kt} variant=${e.variant} /><//>`}
  <//>`}var wi=168*36e5,eo=()=>Q("unsent",{}),ke=class{constructor(t){this.seat=`${t} ${h.player?.id}`}get doneAfter(){return eo()[this.seat]?.doneAfter}keep(t,o){let n=Date.now(),s=Object.entries({...eo(),[this.seat]:{at:n,moves:t,doneAfter:o}}).filter(([,i])=>(i.moves.length||i.doneAfter!==void 0)&&n-i.at<wi);V("unsent",s.length?Object.fromEntries(s):null)}after(t,o){let n=(eo()[this.seat]?.moves??[]).filter(({n:i})=>i>t.n);if(n[0]?.n!==t.n+1)return[];let s=bs(o,t.board);return bs(o,n[0].on).every(i=>s.includes(i))?n:[]}},bs=(e,t)=>e.layout(t,1e3,1e3).pieces.flatMap(({id:o,card:n})=>I(n)?[`${o} ${n}`]:[]);var vi=1e3,xe=class{#t=[];#e=[];#o=[];#r=0;#c=!0;#n;#s=!0;#a;#u;#d=!1;#i;gain={now:0,best:0};legal=[];also=[];last=null;constructor(t,o,n,s,i,a){this.you=t,this.family=o,this.fits=n,this.undo=s,this.send=i,this.view=t.board,this.#i={view:t.board,past:null,future:null},this.#n=new ke(a),this.#t=this.#n.after(t,o),this.#a=this.#n.doneAfter,this.#u={type:"done",code:a},this.#l()}get n(){return this.you.n+this.#t.length}get settled(){return!this.#t.length}get isStopping(){return this.#a!==void 0}finish(t){t&&(this.#u={type:"leave"}),this.#a=this.n,this.#o=[],this.#l()}confirmDone(){this.#a=void 0,this.#n.keep(this.#t)}play(t){return!this.legal.includes(t)&&!this.also.includes(t)?!1:(this.#o.push(t),this.#o.length===1&&this.#m(),!0)}acknowledge({n:t,legal:o,also:n,change:s,solved:i,stuck:a}){if(this.#p(t),t!==this.#t[0]?.n)return!1;let[{move:c}]=this.#t.splice(0,1);this.last={move:c,before:this.#i.view};let m=this.family.changed(this.#i.view,s);return this.#i=ws(this.#i,c,m),this.you={...this.you,n:t,board:m,legal:o,also:n,solved:!!i,stuck:!!a},this.#l(),this.#m(),!0}refuse(t){let o=this.#p(t),n=o?this.#t.indexOf(o):-1;return n<0?!1:(this.#t.length=n,this.#o=[],this.you={...this.you,solved:!1},this.#l(),!0)}disconnect(){this.#e=[],this.#o=[],this.#s=this.#d=!1}resume(t){let o=t.n===this.you.n;this.#t=t.n<this.you.n?[]:this.#t.filter(({n})=>n>t.n),this.#i={...o?this.#i:{past:null,future:null},view:t.board},this.you=t,this.#s=!0,this.#l()}stop(){this.#t=[],this.disconnect(),this.#l()}#m(){for(clearTimeout(this.#r);this.#o.length&&!this.#f(this.#o[0]);this.#o.shift()){let[t]=this.#o;!this.legal.includes(t)&&!this.also.includes(t)||(this.#t.push({n:this.n+1,move:t,on:this.view}),this.#l())}this.#o.length&&(this.#r=setTimeout(()=>{this.#o.splice(0).length&&v.show(r("Waiting for the server to show the cards."))},vi))}#f(t){return!this.#c||t==="d"&&this.family.drawsBlind?.(this.view)}#p(t){let o=this.#e.findIndex(n=>n.n===t);return o<0?void 0:this.#e.splice(o,1)[0]}#l(){this.settled&&this.you.solved&&this.you.also.includes("collect")&&this.#t.push({n:this.n+1,move:"collect",on:this.you.board}),this.you.n>(this.#a??1/0)&&(this.#a=void 0),this.#n.keep(this.#t,this.#a);for(let t of this.#t)!this.#s||this.#e.includes(t)||this.send({type:"move",n:t.n,move:t.move})&&this.#e.push(t);this.isStopping&&this.#s&&(this.#d||=this.send(this.#u)),this.#h()}#h(){let t=this.#i,o=!0,n=this.family.progress??this.family.cardsHome,s=[0];for(let{move:a}of this.#t){let c=o?ki(this,t,a):void 0;c?t=ws(t,a,c):o=!1,s.push(n(t.view)-n(this.#i.view))}if(this.gain={now:s[s.length-1],best:Math.max(...s)},this.view=t.view,this.#c=o,this.settled){({legal:this.legal,also:this.also}=this.you);return}this.legal=o?this.family.likelyMoves(t.view,this.fits):[];let i=this.undo&&(!o||t.past)?["undo"]:[];this.also=this.undo&&(!o||t.future)?[...i,"redo"]:i}};function ki({family:e,fits:t},{view:o,past:n,future:s},i){return i==="undo"?n?.view:i==="redo"?s?.view:i==="collect"?void 0:e.viewAfter(o,i,t)}function ws({view:e,past:t,future:o},n,s){if(n==="undo")return{view:s,past:t?.rest??null,future:{view:e,rest:o}};let i=n==="redo"?o?.rest??null:null;return{view:s,past:{view:e,rest:t},future:i}}var xi=["illegal_move","out_of_order","move_conflict"],Ci=r("That move could not be played."),Ce=class{kind="race";run=null;result=null;hint=null;next=null;offer=null;voided=0;constructor(t,o,n){this.race=o,this.readying=n,this.reactions=t.reactions,this.changed=t.changed.bind(t),this.observe=t.observe.bind(t)}get seat(){if(this.race.role==="player")return this.race.players.find(({id:t})=>t===h.player?.id)}get playing(){return this.isInPlay&&!this.run?.isStopping}get isInPlay(){return this.race.phase==="racing"&&(this.seat?.status??"playing")==="playing"}get outOfTime(){return P()>=(this.race.deadline??1/0)}play(t){!this.playing||this.outOfTime||!this.run?.play(t)||(this.hint=null,this.changed())}update(t){t.phase!=="lobby"&&(this.readying=!1),this.race=t,this.readying&&!this.seat?.ready&&h.send({type:"ready"}),this.run?this.#t(t.you):this.startRun()}#t(t){!this.run||!t||(this.race.phase==="finished"&&(this.voided+=Math.max(0,this.run.n-t.n),this.run.stop()),this.run.resume(t))}startRun(){if(this.run)return;let{code:t,variant:o,you:n,room:s}=this.race,[i,a]=[Xt(o),Wt(o)];!n||!a||i?.kind!==n.board.kind||(this.run=new xe(n,i,a.fits,s.undo,c=>h.send(c),t),this.race.phase==="finished"&&this.#t(n),this.isInPlay||this.run.confirmDone())}progress(t){tn(this.next??this.race,t,this.run?this.seat:void 0)}moved(t){let{run:o,seat:n,race:s}=this;return!o?.acknowledge(t)||!n?!1:(en(s,n,t),!0)}refused(t,o){let n=this.run?.n??0;this.run?.refuse(t)&&(o.code==="race_over"?this.voided+=n-this.run.n:v.show(xi.includes(o.code)?Ci:o.message))}finished(t){if(t.code===this.race.code){this.result=t;for(let o of this.race.players)delete o.rating}}offered(t){this.offer=t,this.race.rematch=t.code}hinted(t){this.run&&(t.move&&(this.run.you.aided=!0),t.n===this.run.n&&(this.hint=t))}};var Se=class extends Map{show(t,o){this.set(t.id,t),setTimeout(()=>{this.get(t.id)===t&&this.delete(t.id),o()},3500)}};var Si=["leave","assess","analyse","follow","rename","ping","list_unfinished","list_friends","open_inbox","mark_read","show_relation"],Te=class extends Ft{state={kind:"entering"};tournament=null;reactions=new Se;#t;#e=!0;#o;#r=0;constructor(t,o){super(),this.#t=t,this.fallback=o;let n=(i,a)=>h.on(i,c=>{if(this.problem)return;a(c);let{inRace:m}=this;m?.run?.isStopping&&!m.isInPlay&&m.run.confirmDone(),this.changed()}),s=new AbortController;addEventListener("pagehide",()=>this.#c(s.signal),{signal:s.signal}),this.#o=[()=>s.abort(),n("online",()=>this.#n(this.#t)),n("dropped",()=>this.inRace?.run?.disconnect()),n("snapshot",i=>this.#s(i)),n("progress",({players:i})=>i.forEach(a=>this.inRace?.progress(a))),n("moved",i=>{this.inRace?.moved(i)&&i.repeat&&this.#n(this.#t)}),n("finished",i=>this.inRace?.finished(i)),n("queued",i=>this.#d(i)),n("bot_offered",()=>this.state.kind==="queued"&&(this.state.botOffered=!0)),n("go_first_offered",()=>this.state.kind==="queued"&&(this.state.firstOffered=!0)),n("run_offered",i=>this.state={kind:"offered",offer:i}),n("rematch_offered",i=>this.inRace?.offered(i)),n("rematch_withdrawn",({code:i})=>{this.inRace?.race.rematch===i&&delete this.inRace.race.rematch}),n("tournament",i=>this.#u(i)),n("watchers",({count:i})=>this.inRace&&(this.inRace.race.watchers=i)),n("hinted",i=>this.inRace?.hinted(i)),n("reacted",i=>this.reactions.show(i,()=>this.changed())),n("left",i=>this.#m(i)),n("error",i=>this.#f(i)),To.observe(()=>{this.inRace?.startRun(),this.inRace&&this.changed()})],this.#n(t)}get inRace(){return this.state.kind==="race"?this.state:null}get problem(){return this.state.kind==="ended"?this.state.problem:null}accept({code:t}){this.fallback=void 0,h.isOpen?this.#n({type:"join",code:t}):h.ask({type:"join",code:t})}close(){for(let u of this.#o)u();if(this.problem)return;let{race:t,next:o}=this.inRace??{},n=t?.phase==="countdown"||t?.phase==="racing",s=t?.room.kind==="room"&&(o??t).phase==="lobby",i=!!this.tournament||this.#t.type==="enter",a=t?.room.challenged&&t.players.length===1,c=n||i||s&&!!(a||location.pathname!=="/");location.pathname===`/watch/${t?.code}`||h.send({type:"leave",keep_seat:c})}#c(t){let{race:o,seat:n,run:s}=this.inRace??{};this.tournament||!n||o?.phase!=="racing"||(h.send({type:"leave",keep_seat:!0}),s?.disconnect(),addEventListener("pageshow",()=>this.#n(this.#t),{once:!0,signal:t}))}#n(t){this.#t=t,this.#e=!0,"variant"in t&&t.variant&&Xt(t.variant),h.send(t)}#s(t){let{code:o,role:n,phase:s,match:i}=t;this.#a(t.outage,s==="racing"&&!!t.deadline),this.fallback=void 0,this.#e=!1;let a="bots"in this.#t;!this.tournament&&this.#t.type!=="enter"&&(this.#t=n==="player"?{type:"join",code:o,resume:!0}:{type:"watch",code:o});let c=s==="lobby"&&i?.previous?t:null,m=this.inRace,u=c&&m?.result&&i?.previous===m.race.code,d=m&&(u||m.race.code===o)?m:new Ce(this,t,a);this.state=d,d.next=c,u||d.update(t)}#a(t,o){if(!t||t.end<=this.#r)return;this.#r=t.end;let n=F(t.end-t.start);v.show(o?r("The server was down for {time}. The time limit was extended by as much.",{time:n}):r("The server was down for {time}. Everyone gets a moment to come back.",{time:n}))}#u(t){this.#a(t.outage,t.phase==="round"),this.tournament=t,this.#e=!1,this.#t.type==="enter"&&(this.#t={...this.#t,resume:!0})}#d({variant:t,since:o}){this.state={kind:"queued",variant:t,since:o},this.#t={type:"queue",variant:t}}#i(t){this.state={kind:"ended",problem:t,lastRace:this.inRace?.race??null}}#m({code:t,reason:o,message:n}){let{race:s,next:i,run:a,seat:c}=this.inRace??{},m=[(i??s)?.code,this.tournament?.code??""];o==="left"&&a?.isStopping&&c&&(c.status="done"),o==="no_show"?v.show(n):o!=="left"&&m.includes(t??void 0)&&this.#i({code:o,message:n})}#f(t){t.n!=null?this.inRace?.refused(t.n,t):this.#e&&t.request===this.#t.type?(this.fallback?this.#n(this.fallback):this.#i(t),this.fallback=void 0):Si.includes(t.request??"")||v.show(t.message)}};function t$(e,t,o){let[n,s]=g(null);return T(()=>{let i=new Te(t,o);return i.observe(()=>s({key:e,visit:i})),()=>i.close()},[e]),n&&n.key===e?n.visit:null}function s$(e){let t=e?.tournament?.code;T(()=>{t&&K.correct(`/t/${t}`)},[t])}var oo=r("This browser could not turn notifications on."),qe=r("Notifications are blocked in this browser’s settings for the site."),xs=()=>Q("notifications",null),no=class extends Ft{isPossible=["PushManager","Notification"].every(t=>t in window)&&!!navigator.serviceWorker;needsHomeScreen=!this.isPossible&&"standalone"in navigator&&!navigator.standalone;#t=Promise.resolve();get isBlocked(){return this.isPossible&&Notification.permission==="denied"}get choice(){let t=xs();return this.isPossible&&Notification.permission==="granted"&&t?.player===h.player?.id?t:null}async turnOn(t){let o=await Notification.requestPermission();return this.#e(async()=>o==="granted"?vs(t):o==="denied"?qe:"")}turnOff(){return this.#e(ks)}renew(){return this.#e(()=>this.choice?vs(this.choice.hour):ks())}#e(t){let o=this.#t.then(t).catch(()=>oo);return this.#t=o.then(()=>this.changed()),o}},Pt=new no;async function vs(e){let t=h.player?.id,{data:o,problem:n}=await L({type:"show_push_key"},"push_key");if(!o)return n?.message??oo;let{pushManager:s}=await navigator.serviceWorker.ready;Q("pushKey",o.key)!==o.key&&await Cs(),V("pushKey",o.key);let i={userVisibleOnly:!0,applicationServerKey:o.key},{endpoint:a="",keys:c={}}=(await s.subscribe(i)).toJSON();if(t!==h.player?.id)return oo;let{timeZone:m}=Intl.DateTimeFormat().resolvedOptions(),{p256dh:u,auth:d}=c,f=await L({type:"subscribe_push",endpoint:a,p256dh:u,auth:d,...{language:$t,time_zone:m,hour:e}},"ok");return f.problem||V("notifications",{player:t,hour:e}),f.problem?.message??""}async function Cs(){await(await(await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription())?.unsubscribe()}async function ks(){return xs()&&(V("notifications",null),await Promise.allSettled([h.call({type:"unsubscribe_push"}),Cs()])),""}export{Gs as a,j as b,nt as c,q as d,Fa as e,ot as f,ma as g,St as h,L as i,Ao as j,z as k,Pi as l,X as m,Eo as n,kt as o,Jt as p,_o as q,No as r,W as s,H as t,xt as u,Qt as v,Ro as w,mt as x,Oo as y,Ct as z,Go as A,J as B,O as C,Me as D,Jo as E,dt as F,an as G,tr as H,dn as I,Be as J,De as K,pn as L,fn as M,He as N,Ac as O,Ec as P,he as Q,$e as R,Ue as S,bn as T,$r as U,wn as V,pm as W,fm as X,gr as Y,yr as Z,kn as _,ge as $,xn as aa,Sn as ba,An as ca,Zm as da,Nn as ea,tu as fa,vr as ga,Rn as ha,On as ia,Tr as ja,Tu as ka,zn as la,Ge as ma,be as na,gp as oa,af as pa,gs as qa,ys as ra,_f as sa,Xf as ta,mh as ua,xh as va,t$ as wa,s$ as xa,qe as ya,Pt as za};
