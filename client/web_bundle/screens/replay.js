import{a as ut,b as ht}from"../chunks/7H37MVLU.js";import"../chunks/HAB5BWGA.js";import{a as ft}from"../chunks/A5WFGPBX.js";import{a as G,b as $t,c as dt}from"../chunks/WTOV7L4C.js";import"../chunks/RW7YRNW3.js";import{Y as F,_ as lt,b as ot,k as mt,m as nt,n as at,p as pt,s as L,z as st}from"../chunks/6UBVMLUQ.js";import{A as Z,B as s,C as tt,I as P,L as I,O as N,Q as rt,R as it,g as Y,h as O,ka as et,m as B,ma as D,xa as ct,y as T,z as W}from"../chunks/QLL3CW4Q.js";import{c as H,e as k,f as J,g as C,h as Q,i as x,l as V,u as t,v as X}from"../chunks/WMXBIBPR.js";function yt({replay:{code:i,standings:o},family:p,goal:m,onMove:n,onLine:l}){let c=o.find(({id:r})=>r===T.player?.id),[e,$]=k((c??o[0]).id),{analysis:f,refusal:g,retry:b}=xt(i,e),S=o.map(r=>[r.id,ft(r,o)]),w=o.find(({id:r})=>r===e);return s`<section class="panel stack analysis" aria-label=${t("Analysis")}>
    <div class="spread">
      <h2>${t("Analysis")}</h2>
      ${o.length>1&&s`<${L} bare label=${t("Whose run")} value=${e} choices=${S} onChange=${$} />`}
    </div>
    ${f?s`<${Pt} family=${p} analysis=${f} goal=${m} won=${w?.won}
          onLine=${r=>l(e,r)}
          onMove=${r=>n(e,r)} />`:g?s`<p role="alert">${g}</p><button onClick=${b}>${t("Try again")}</button>`:s`<p class="note"><span class="spinner" /> ${t("The solver is looking…")}</p>`}
  </section>`}function xt(i,o){let[p,m]=k({}),[n,l]=k(o),c=(e,$)=>m(f=>({...f,[e]:$}));return C(()=>{p[n]&&!p[o]&&l(o)}),Z(p[n]?null:{type:"analyse",code:i,player:n}),W("analysed",e=>e.code===i&&c(e.player,{analysis:e})),W("error",e=>e.request==="analyse"&&c(n,{refusal:e.message})),{...p[o],retry:()=>c(o,null)}}function Pt({family:i,analysis:o,goal:p,won:m,onMove:n,onLine:l}){let{winnable:c,lines:e,max_cleared:$}=o;C(()=>{location.search!=="?line"||!e.length||(history.replaceState(history.state,"",location.pathname),l(e[0]))},[]);let f=r=>s`<button class="link" aria-label=${t("move {number}",{number:r})} onClick=${()=>n(r)}>${r}</button>`,g=e.some(({origin:r})=>r==="stop"),b=$==null?t("This deal cannot be won."):t("This deal cannot be won: at most {most} of {goal} cards clear.",{most:$,goal:p});function S({origin:r}){return r==="start"?c?t("Winning line from the start"):t("Best line from the start"):c?t("Winning line from where it stopped"):t("Best line from where it stopped")}let w=c?t("This deal can be won."):c===!1?b:t("The solver could not decide whether this deal can be won.");return s`<p><b>${w}</b></p>
    <dl class="facts">
      <${i.Findings??H} analysis=${o} goal=${p} link=${f}>
        ${!m&&g&&s`<dt>${t("Where the run stopped")}</dt><dd>${t("still winnable")}</dd>`}
      <//>
    </dl>
    <div class="row">
      ${e.map(r=>s`<button onClick=${()=>l(r)}>${S(r)}</button>`)}
    </div>`}function bt({code:i,standings:o,source:p}){let m=o.find(({bot:e,ghost:$})=>!e&&(!$||p));if(!m)return null;let n=m.ghost?`${p}/${m.id.replace(/^ghost-/,"")}`:`${i}/${m.id}`,l=m.place===1?t("Race the winner’s ghost"):t("Race {name}’s ghost",{name:m.name}),c=n.endsWith(`/${T.player?.id}`);return s`<a class="button" href="/ghost/${n}">${c?t("Race your own ghost"):l}</a>`}var Lt=50,Mt=[.5,1,2,4,8,16].map(i=>[i,`${i}×`]);function gt({stops:i,ms:o,onSeek:p,caption:m,cue:n}){let[l,c]=k(1),[e,$]=k(!1),f=i.at(-1)??0,g=Q(null);C(()=>{if(!n)return;$(!1),g.current?.querySelector(".primary")?.focus({preventScroll:!0})},[n]),C(()=>{if(!e)return;if(o>=f)return $(!1);let d=performance.now(),R=setTimeout(()=>p(Math.min(f,o+(performance.now()-d)*l)),Lt);return()=>clearTimeout(R)},[e,o,l]);function b(d){$(!1),p(d??o)}let S=()=>b(i.findLast(d=>d<o)),w=()=>b(i.find(d=>d>o));function r(){o>=f&&p(0),$(!e)}C(()=>{function d(y){let R=y.target,v={ArrowLeft:S,ArrowRight:w," ":r}[y.key],A=st(y)||R.matches("[type=range]");!v||!A||v===r&&R.closest("button, summary")||(y.preventDefault(),v())}return addEventListener("keydown",d),()=>removeEventListener("keydown",d)});let h=d=>b(d.currentTarget.valueAsNumber);return s`<div class="playback panel" ref=${g}>
    <${P} icon="previous" label=${t("Step back")} data-repeats onClick=${S} />
    <${P} class="primary" icon=${e?"pause":"play"} label=${e?t("Pause"):t("Play##a recording")}
      onClick=${r} />
    <${P} icon="next" label=${t("Step forward")} data-repeats onClick=${w} />
    <input type="range" aria-label=${t("Timeline")} aria-valuetext=${m} max=${f} value=${o} onInput=${h} />
    <span class="caption">${m}</span>
    <${L} bare label=${t("Speed")} value=${l} choices=${Mt}
      onChange=${d=>c(Number(d))} />
  </div>`}function vo({code:i}){let o=`replays/${encodeURIComponent(i)}`,p=V(T).welcome?.moderator?T.token:void 0,m=D(o,void 0,p),n=m.data?.code;J(()=>{n&&n!==i&&tt.correct(`/replay/${n}${location.search}`)},[n,i]);let l=D(n===i?`${o}/frames`:null,void 0,p),c=ct(m.data?.variant??"");return m.problem?.code==="not_finished"?s`<${rt} problem=${m.problem}>
      <a class="button primary" href="/watch/${i}" data-replace>${t("Watch it live")}</a>
    <//>`:!m.data||!l.data||c===void 0?s`<${it} problem=${m.problem??l.problem} />`:c?.kind!==l.data.board.kind?s`<${N} title=${t("Replay")}>
      <h1>${t("{game} replay",{game:I(m.data.variant)})}</h1>
      <${pt} />
      <div class="panel"><${F} standings=${m.data.standings} goal=${l.data.goal} /></div>
    <//>`:s`<${Et} key=${i} replay=${m.data} frames=${l.data} family=${c} />`}function Et({replay:i,family:o,frames:{goal:p,board:m,players:n,ghost_of:l,first:c,taken_at:e}}){let{code:$,variant:f,seed:g,standings:b}=i,[S,w]=k({ms:0}),{ms:r,line:h,from:d,marked:y,cue:R}=S,v=x(()=>n.map(({steps:a})=>G(o,m,a)),[n]),A=x(()=>h?[G(o,h.board,h.steps,d)]:v,[h,v]),M=a=>v[n.findIndex(u=>u.id===a)],q=x(()=>dt(y?[M(y)]:A),[A,y]),vt=x(()=>v.map(a=>a.map(u=>[u.ms,u.progress])),[v]),j=n.map(({id:a})=>i.players.find(u=>u.id===a)),wt=h?[{id:"line",name:t("The solver’s line")}]:j,U=A.map(a=>$t(a,r)),kt=U.map(({next:a,...u},At)=>({...wt[At],...u,hint:h||y?a:void 0})),St=h?t("Move {number} of {total}",{number:A[0].indexOf(U[0]),total:h.steps.length}):`${O(r)} / ${O(q.at(-1)??0)}`;function E(a){w({...a,cue:{}}),scrollTo(0,0)}let Tt=(a,u)=>E({ms:M(a)[u-1].ms,marked:a}),Ct=(a,u)=>E({ms:0,line:u,from:u.origin==="stop"?M(a).at(-1)?.progress:0}),_=b.find(({id:a})=>a===T.player?.id),K=i.players.find(({id:a})=>a===c),Rt=h||y&&n.length>1,z=t("{game} replay",{game:I(f)});return s`<${N} title=${z} wide>
    <div class="theatre">
      <div class="spread">
        <div>
          <h1>${z}</h1>
          <p class="note">${Y(i.kind)} · ${B(i.start)}</p>
          ${K&&e&&s`<p class="note">
            ${X("{name} went first, and the recording was raced on {day}.",{name:s`<bdi>${ot(K)}</bdi>`,day:B(e)})}
          </p>`}
        </div>
        <div class="row">
          ${Rt&&s`<button class="primary" onClick=${()=>E({ms:h?0:r})}>${t("Back to the race")}</button>`}
          <a class="button" href="/solo/${f}/${g}">${t("Play this deal")}</a>
          <${bt} code=${$} standings=${b} source=${l} />
        </div>
      </div>
      <${ut} players=${kt} family=${o} goal=${p} alone=${y} />
      <${gt} cue=${R} stops=${q} ms=${r} caption=${St}
        onSeek=${a=>w(u=>({...u,ms:a}))} />
    </div>
    <div class="columns">
      <div class="stack">
        <${yt} replay=${i} family=${o} goal=${p} onMove=${Tt} onLine=${Ct} />
        <div class="panel">
          <${ht} players=${j} timelines=${vt} goal=${p} cursor=${h?void 0:r}
            until=${Math.max(...v.map(a=>a.at(-1)?.ms??0))} />
        </div>
      </div>
      <section class="panel stack" aria-label=${t("Result")}>
        <h2>${t("Result")}</h2>
        <${F} standings=${b} goal=${p} />
        <div class="row">
          <${nt} text=${mt(`/replay/${$}`)}>${t("Share")}<//>
          ${_&&s`<${at} code=${$} id=${_.id} />`}
          <a class="button" href=${et(`replays/${$}`)} download="samedeal-${$}.json">${t("Download")}</a>
        </div>
        <${lt} variant=${f} seed=${g} commitment=${i.commitment} />
      </section>
    </div>
  <//>`}export{vo as Screen};
