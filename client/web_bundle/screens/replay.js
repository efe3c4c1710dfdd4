import{a as St,b as Tt}from"../chunks/ST36YCTZ.js";import"../chunks/YJIEM5IZ.js";import{a as j}from"../chunks/2DVKBRMJ.js";import{a as Y,b as ot,c as kt}from"../chunks/GWZ5SOKF.js";import{a as wt}from"../chunks/3CEZMAP2.js";import{Y as tt,_ as vt,b as lt,k as ft,m as $t,n as ht,p as bt,s as q,z as gt}from"../chunks/TCJGUTMD.js";import{A as mt,B as m,E as I,F as V,H as pt,M as Q,P as X,R as ct,S as ut,f as it,g as st,h as W,i as at,la as dt,m as J,oa as Z,y as O,z as G,za as yt}from"../chunks/NVSUHFNV.js";import{d as P,e as et,f as M,g as rt,h as E,k as nt,t as e,u as y}from"../chunks/QJ4HO3LR.js";function xt({code:o,standings:t,source:n}){let r=t.find(({bot:s,ghost:l})=>!s&&(!l||n));if(!r)return null;let i=r.ghost?`${n}/${r.id.replace(/^ghost-/,"")}`:`${o}/${r.id}`,p=r.place===1?e("Race the winner’s ghost"):e("Race {name}’s ghost",{name:r.name}),a=i.endsWith(`/${O.player?.id}`);return m`<a class="button" href="/ghost/${i}">${a?e("Race your own ghost"):p}</a>`}function Ft(o){let[t,n]=[[],[]];return o.forEach(({move:r},i)=>{r==="undo"?n.push(...t.splice(-1)):t.push({n:i+1,move:r==="redo"&&n.pop()?.move||r})}),t}function At({last_winnable:o,lines:t},n){if(o==null)return;let r=Ft(n).find(a=>a.n>o),i=a=>t.find(s=>s.origin===a),p=i("last_winnable")??i("stop")??(o?void 0:i("start"));return p&&{n:o,line:p,before:r?r.n-1:n.length,played:r?.move}}var Pt=o=>o.map(({ms:t},n)=>({n:n+1,ms:(t??0)-(o[n-1]?.ms??0)})).filter(({ms:t})=>t>=1e3).sort((t,n)=>n.ms-t.ms).slice(0,3);function F({winnable:o,max_cleared:t},n){return o?e("This deal can be won."):o!==!1?e("The solver could not decide whether this deal can be won."):t==null?e("This deal cannot be won."):e("This deal cannot be won: at most {most} of {goal} cards clear.",{most:t,goal:n})}function Ct({analysis:o,point:t,goal:n,won:r,other:i}){let{lost_at:p,foreseeable:a}=o,s={name:m`<bdi>${i}</bdi>`,number:p??t?.n??0};return r?i?y("{name} cleared this deal.",s):e("You cleared this deal."):p!=null&&a?i?y("Move {number} was a mistake: the cards that {name} had seen showed a better one.",s):y("Move {number} was a mistake: the cards that you had seen showed a better one.",s):p!=null&&a===!1?i?y("Bad luck: move {number} lost the game, but the cards that {name} had seen did not show it.",s):y("Bad luck: move {number} lost the game, but the cards that you had seen did not show it.",s):p!=null?y("Move {number} lost the game.",s):t?t.played?t.n?i?y("{name} could still win after move {number}.",s):y("You could still win after move {number}.",s):F(o,n):i?y("{name} could still win when the game ended.",s):e("You could still win when the game ended."):F(o,n)}function Mt({steps:o,onMove:t}){let n=Pt(o);return n.length?m`<section class="panel stack" aria-label=${e("Where the time went")}>
    <h2>${e("Where the time went")}</h2>
    <div class="row">
      ${n.map(({n:r,ms:i})=>m`<button onClick=${()=>t(r)}>
            ${e("{time} before move {number}",{time:at(i),number:r})}
          </button>`)}
    </div>
  </section>`:null}function Et({family:{Findings:o},analysis:t,goal:n,onMove:r,onLine:i}){let p=t.lines.find(({origin:s})=>s==="start");if(!p&&!o)return null;let a=s=>m`<button class="link" aria-label=${e("move {number}",{number:s})} onClick=${()=>r(s)}>${s}</button>`;return m`<section class="panel stack" aria-label=${e("The deal")}>
    <h2>${e("The deal")}</h2>
    <p>${F(t,n)}</p>
    ${o&&m`<dl class="facts"><${o} analysis=${t} goal=${n} link=${a} /></dl>`}
    ${p&&m`<div class="row"><button onClick=${()=>i(p)}>${e("Winning line from the start")}</button></div>`}
  </section>`}function Lt({lost_at:o,foreseeable:t},{played:n,line:r}){let i=r.steps[0]?.move,p=[];if(n&&n!==i){let s=o==null?"played":"loses";p.push({move:n,kind:s,label:e("Move played")})}let a=t?e("Better move"):e("Winning move");return i?[...p,{move:i,kind:"wins",label:a}]:p}function Rt({answer:o,verdict:t,isUnproven:n,arrows:r,moveName:i,children:p}){let{analysis:a,refusal:s,percent:l,askAgain:f}=o,u=e("The solver is looking…");return m`<section class="panel analysis" aria-label=${e("Analysis")}>
    <div>
      <p role="status">
        ${a?m`<b>${t}</b>`:!s&&u}
        ${n&&m` <span class="note">${e("The solver found no win after that, but there may be one.")}</span>`}
      </p>
      ${s&&m`<p role="alert">${s}</p>`}
      ${!a&&!s&&m`<progress aria-label=${u} max="100" value=${l??0} />`}
      <div class="moves" aria-live="polite">
        ${r.map(({kind:T,label:w,move:b})=>m`<p><${wt} kind=${T} />${it(w,i(b))}</p>`)}
      </div>
    </div>
    <div class="actions">
      ${s&&m`<button onClick=${f}>${e("Ask again")}</button>`}
      ${p}
    </div>
  </section>`}var Kt=50,zt=[.5,1,2,4,8,16].map(o=>[o,`${o}×`]);function Nt({stops:o,ms:t,onSeek:n,caption:r,cue:i,turning:p}){let[a,s]=P(1),[l,f]=P(!1),u=o.at(-1)??0,T=rt(null);M(()=>{if(!i)return;f(!1),T.current?.querySelector(".primary")?.focus({preventScroll:!0})},[i]),M(()=>{if(!l)return;if(t>=u)return f(!1);let $=performance.now(),h=setTimeout(()=>n(Math.min(u,t+(performance.now()-$)*a)),Kt);return()=>clearTimeout(h)},[l,t,a]);function w($){f(!1),n($??t)}let b=()=>w(o.findLast($=>$<t)),k=()=>w(o.find($=>$>t));function d(){n(t>=u?0:t),f(!l)}M(()=>{function $(S){let h=S.target,g={ArrowLeft:b,ArrowRight:k," ":d}[S.key],R=gt(S)||h.matches("[type=range]");!g||!R||g===d&&h.closest("button, summary")||(S.preventDefault(),g())}return addEventListener("keydown",$),()=>removeEventListener("keydown",$)});let v=$=>w($.currentTarget.valueAsNumber);return m`<div class="playback panel" ref=${T}>
    <${I} icon="previous" label=${e("Step back")} data-repeats onClick=${b} />
    <${I} class="primary" icon=${l?"pause":"play"} label=${l?e("Pause"):e("Play##a recording")}
      onClick=${d} />
    <${I} icon="next" label=${e("Step forward")} data-repeats onClick=${k} />
    <div class="timeline">
      <input type="range" aria-label=${e("Timeline")} aria-valuetext=${r} max=${u} value=${t} onInput=${v} />
      ${p!==void 0&&m`<span class="turning" role="img" style=${{"--at":p/(u||1)}}
          aria-label=${e("Turning point at {time}",{time:W(p)})} />`}
    </div>
    <span class="caption">${r}</span>
    <${q} bare label=${e("Speed")} value=${a} choices=${zt}
      onChange=${$=>s(Number($))} />
  </div>`}function _t({replay:o,family:t,goal:n,racers:r,race:i,chosen:p,shown:a,show:s}){let{standing:l,steps:f,moments:u,isOwn:T,answer:w}=p,{analysis:b}=w,{ms:k,line:d,alone:v,untouched:$,cue:S}=a,h=E(()=>b&&At(b,f),[b]),g=h&&u[h.before];M(()=>{g&&$&&s({ms:g.ms,alone:!0})},[g,$]);let R=!!d&&d===h?.line,C=E(()=>d?[Y(t,d.board,d.steps,R?g?.progress:0)]:i,[d,i]),N=E(()=>kt(v?[u]:C),[C,v,u]),D=d?C[0]:u,x=ot(D,k),_=D.indexOf(x),L=x===g&&(v||i.length===1),U=E(()=>L&&b&&h?Lt(b,h):d&&x.next?[{move:x.next,kind:"wins",label:e("Next move")}]:[],[x,L,b]),c=d?[{id:"line",name:e("The solver’s line")}]:r,B=C.map((A,H)=>{let{next:qt,...Yt}=ot(A,k),jt=U.length?{arrows:U}:v&&{hint:qt};return{...c[H],...Yt,...jt}}),Ot=d?e("Move {number} of {total}",{number:_,total:d.steps.length}):`${W(k)} / ${W(N.at(-1)??0)}`,Ut=T?void 0:j(l,o.standings),Wt=b&&Ct({analysis:b,point:h,goal:n,won:l.won,other:Ut}),Dt=A=>A==="collect"?e("collect##a move, spoken"):t.moveName(x.board,A),K=(A,H)=>m`<button onClick=${()=>s({...H,cue:{}})}>${A}</button>`,z=d?R&&h?.before||0:_,Gt=h&&z===h.before?h.n:z,It=()=>V.correct(`${location.pathname}?after=${z}`),Vt=!d&&l.won&&_===f.length;return m`
    <${Rt} answer=${w} verdict=${Wt} arrows=${U} moveName=${Dt}
      isUnproven=${!!h?.played&&b?.lost_at==null}>
      ${T&&(Vt?m`<button disabled>${e("Try again from here")}</button>`:m`<a class="button ${L?"primary":""}" href="/retry/${o.code}/${Gt}"
            onClick=${It}>${d?e("Try it yourself"):e("Try again from here")}</a>`)}
      ${g&&(L?K(e("See how to win"),{ms:0,line:h.line}):K(e("Go to the turning point"),{ms:g.ms,alone:!0}))}
      ${(d?!g||i.length>1:v&&i.length>1)&&K(e("Back to the race"),{ms:d?0:k})}
    <//>
    <${St} players=${B} family=${t} goal=${n} alone=${v?l.id:void 0} />
    <${Nt} cue=${S} stops=${N} ms=${k} caption=${Ot} turning=${d?void 0:g?.ms}
      onSeek=${A=>s({...a,ms:A,untouched:!1})} />`}function Bt(o,t){let[n,r]=P({}),[i,p]=P(t),a=(l,f)=>r(u=>({...u,[l]:f})),s=l=>n[l]?.analysis??n[l]?.refusal;return M(()=>{s(i)&&!s(t)&&p(t)}),mt(s(i)?null:{type:"analyse",code:o,player:i}),G("analysing",({percent:l,...f})=>{f.code===o&&r(u=>({...u,[f.player]:{...u[f.player],percent:l}}))}),G("analysed",l=>l.code===o&&a(l.player,{analysis:l})),G("error",l=>l.request==="analyse"&&a(i,{refusal:l.message})),{...n[t],askAgain:()=>a(t,{})}}await pt("analysis");function ce({code:o}){let t=`replays/${encodeURIComponent(o)}`,n=nt(O).welcome?.moderator?O.token:void 0,r=Z(t,void 0,n),i=r.data?.code;et(()=>{i&&i!==o&&V.correct(`/replay/${i}${location.search}`)},[i,o]);let p=Z(i===o?`${t}/frames`:null,void 0,n),a=yt(r.data?.variant??"");return r.problem?.code==="not_finished"?m`<${ct} problem=${r.problem}>
      <a class="button primary" href="/watch/${o}" data-replace>${e("Watch it live")}</a>
    <//>`:!r.data||!p.data||a===void 0?m`<${ut} problem=${r.problem??p.problem} />`:a?.kind!==p.data.board.kind?m`<${X} title=${e("Replay")}>
      <h1>${e("{game} replay",{game:Q(r.data.variant)})}</h1>
      <${bt} />
      <div class="panel"><${tt} standings=${r.data.standings} goal=${p.data.goal} /></div>
    <//>`:m`<${Ht} key=${o} replay=${r.data} frames=${p.data} family=${a} />`}function Ht({replay:o,family:t,frames:n}){let{code:r,variant:i,seed:p,standings:a}=o,{goal:s,board:l,players:f}=n,u=E(()=>f.map(({steps:c})=>Y(t,l,c)),[f]),T=E(()=>u.map(c=>c.map(B=>[B.ms,B.progress])),[u]),w=f.map(({id:c})=>o.players.find(B=>B.id===c)),b=a.find(({id:c})=>c===O.player?.id),[k,d]=P(""),v=a.find(({id:c})=>c===k)??b??a[0],$=f.findIndex(({id:c})=>c===v.id),[{steps:S},h]=[f[$],u[$]],g=Bt(r,v.id),R={standing:v,steps:S,moments:h,isOwn:v===b,answer:g},[C,N]=P(()=>{let c=h[Number(new URLSearchParams(location.search).get("after")??NaN)];return c?{ms:c.ms,alone:!0}:{ms:0,untouched:!!b||f.length===1}});function D(c){d(c),N({ms:0,untouched:!0})}function x(c){N({...c,cue:{}}),scrollTo(0,0)}let _=c=>x({ms:h[c-1].ms,alone:!0}),L=e("{game} replay",{game:Q(i)}),U=a.map(c=>[c.id,j(c,a)]);return m`<${X} title=${L} wide>
    <div class="theatre">
      <div class="spread billing">
        <div>
          <h1>${L}</h1>
          <p class="note">${st(o.kind)} · ${J(o.start)}</p>
        </div>
        ${a.length>1&&m`<${q} bare label=${e("Whose run")} value=${v.id} choices=${U} onChange=${D} />`}
      </div>
      <${_t} key=${v.id} replay=${o} family=${t} goal=${s} racers=${w} race=${u}
        chosen=${R} shown=${C} show=${N} />
    </div>
    <div class="columns">
      <div class="stack">
        <${Mt} steps=${S} onMove=${_} />
        ${g.analysis&&m`<${Et} family=${t} analysis=${g.analysis} goal=${s} onMove=${_}
            onLine=${c=>x({ms:0,line:c})} />`}
        <div class="panel">
          <${Tt} players=${w} timelines=${T} goal=${s} cursor=${C.line?void 0:C.ms}
            until=${Math.max(...u.map(c=>c.at(-1)?.ms??0))} />
        </div>
      </div>
      <section class="panel stack" aria-label=${e("Result")}>
        <h2>${e("Result")}</h2>
        <${Jt} replay=${o} frames=${n} />
        <${tt} standings=${a} goal=${s} />
        <div class="row">
          <a class="button" href="/solo/${i}/${p}">${e("Play this deal")}</a>
          <${xt} code=${r} standings=${a} source=${n.ghost_of} />
          <${$t} text=${ft(`/replay/${r}`)}>${e("Share")}<//>
          ${b&&m`<${ht} code=${r} id=${b.id} />`}
          <a class="button" href=${dt(`replays/${r}`)} download="samedeal-${r}.json">${e("Download")}</a>
        </div>
        <${vt} variant=${i} seed=${p} commitment=${o.commitment} />
      </section>
    </div>
  <//>`}function Jt({replay:o,frames:{first:t,taken_at:n}}){let r=o.players.find(({id:i})=>i===t);return!r||!n?null:m`<p class="note">
    ${y("{name} went first, and the recording was raced on {day}.",{name:m`<bdi>${lt(r)}</bdi>`,day:J(n)})}
  </p>`}export{ce as Screen};
