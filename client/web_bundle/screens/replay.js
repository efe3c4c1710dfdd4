import{a as lt,b as ct}from"../chunks/6NPMAKOG.js";import"../chunks/QGZJD4OM.js";import{a as st}from"../chunks/7547TSJX.js";import{a as D,b as at,c as pt}from"../chunks/RO4M2A6Y.js";import"../chunks/4K2QXXPH.js";import{Y as N,_ as mt,k as tt,m as ot,n as rt,p as it,s as L,z as et}from"../chunks/O2KH36SU.js";import{A as l,B as V,H as P,K as O,N as W,P as X,Q as Y,g as H,h as E,ja as Z,la as I,m as J,va as nt,x as T,y as B,z as Q}from"../chunks/WBSQSCI4.js";import{c as j,e as k,f as U,g as R,h as K,i as A,l as z,u as t}from"../chunks/WMXBIBPR.js";function $t({replay:{code:i,standings:o},family:a,goal:e,onMove:n,onLine:c}){let p=o.find(({id:m})=>m===T.player?.id),[r,u]=k((p??o[0]).id),{analysis:f,refusal:v,retry:g}=St(i,r),y=o.map(m=>[m.id,st(m,o)]),$=o.find(({id:m})=>m===r);return l`<section class="panel stack analysis" aria-label=${t("Analysis")}>
    <div class="spread">
      <h2>${t("Analysis")}</h2>
      ${o.length>1&&l`<${L} bare label=${t("Whose run")} value=${r} choices=${y} onChange=${u} />`}
    </div>
    ${f?l`<${Tt} family=${a} analysis=${f} goal=${e} won=${$?.won}
          onLine=${m=>c(r,m)}
          onMove=${m=>n(r,m)} />`:v?l`<p role="alert">${v}</p><button onClick=${g}>${t("Try again")}</button>`:l`<p class="note"><span class="spinner" /> ${t("The solver is looking…")}</p>`}
  </section>`}function St(i,o){let[a,e]=k({}),[n,c]=k(o),p=(r,u)=>e(f=>({...f,[r]:u}));return R(()=>{a[n]&&!a[o]&&c(o)}),Q(a[n]?null:{type:"analyse",code:i,player:n}),B("analysed",r=>r.code===i&&p(r.player,{analysis:r})),B("error",r=>r.request==="analyse"&&p(n,{refusal:r.message})),{...a[o],retry:()=>p(o,null)}}function Tt({family:i,analysis:o,goal:a,won:e,onMove:n,onLine:c}){let{winnable:p,lines:r,max_cleared:u}=o;R(()=>{location.search!=="?line"||!r.length||(history.replaceState(history.state,"",location.pathname),c(r[0]))},[]);let f=m=>l`<button class="link" aria-label=${t("move {number}",{number:m})} onClick=${()=>n(m)}>${m}</button>`,v=r.some(({origin:m})=>m==="stop"),g=u==null?t("This deal cannot be won."):t("This deal cannot be won: at most {most} of {goal} cards clear.",{most:u,goal:a});function y({origin:m}){return m==="start"?p?t("Winning line from the start"):t("Best line from the start"):p?t("Winning line from where it stopped"):t("Best line from where it stopped")}let $=p?t("This deal can be won."):p===!1?g:t("The solver could not decide whether this deal can be won.");return l`<p><b>${$}</b></p>
    <dl class="facts">
      <${i.Findings??j} analysis=${o} goal=${a} link=${f}>
        ${!e&&v&&l`<dt>${t("Where the run stopped")}</dt><dd>${t("still winnable")}</dd>`}
      <//>
    </dl>
    <div class="row">
      ${r.map(m=>l`<button onClick=${()=>c(m)}>${y(m)}</button>`)}
    </div>`}function dt({code:i,standings:o,source:a}){let e=o.find(({bot:r,ghost:u})=>!r&&(!u||a));if(!e)return null;let n=e.ghost?`${a}/${e.id.replace(/^ghost-/,"")}`:`${i}/${e.id}`,c=e.place===1?t("Race the winner’s ghost"):t("Race {name}’s ghost",{name:e.name}),p=n.endsWith(`/${T.player?.id}`);return l`<a class="button" href="/ghost/${n}">${p?t("Race your own ghost"):c}</a>`}var Ct=50,Rt=[.5,1,2,4,8,16].map(i=>[i,`${i}×`]);function ut({stops:i,ms:o,onSeek:a,caption:e,cue:n}){let[c,p]=k(1),[r,u]=k(!1),f=i.at(-1)??0,v=K(null);R(()=>{if(!n)return;u(!1),v.current?.querySelector(".primary")?.focus({preventScroll:!0})},[n]),R(()=>{if(!r)return;if(o>=f)return u(!1);let d=performance.now(),w=setTimeout(()=>a(Math.min(f,o+(performance.now()-d)*c)),Ct);return()=>clearTimeout(w)},[r,o,c]);function g(d){u(!1),a(d??o)}let y=()=>g(i.findLast(d=>d<o)),$=()=>g(i.find(d=>d>o));function m(){o>=f&&a(0),u(!r)}R(()=>{function d(b){let w=b.target,C={ArrowLeft:y,ArrowRight:$," ":m}[b.key],x=et(b)||w.matches("[type=range]");!C||!x||C===m&&w.closest("button, summary")||(b.preventDefault(),C())}return addEventListener("keydown",d),()=>removeEventListener("keydown",d)});let S=d=>g(d.currentTarget.valueAsNumber);return l`<div class="playback panel" ref=${v}>
    <${P} icon="previous" label=${t("Step back")} data-repeats onClick=${y} />
    <${P} class="primary" icon=${r?"pause":"play"} label=${r?t("Pause"):t("Play##a recording")}
      onClick=${m} />
    <${P} icon="next" label=${t("Step forward")} data-repeats onClick=${$} />
    <input type="range" aria-label=${t("Timeline")} aria-valuetext=${e} max=${f} value=${o} onInput=${S} />
    <span class="caption">${e}</span>
    <${L} bare label=${t("Speed")} value=${c} choices=${Rt}
      onChange=${d=>p(Number(d))} />
  </div>`}function uo({code:i}){let o=`replays/${encodeURIComponent(i)}`,a=z(T).welcome?.moderator?T.token:void 0,e=I(o,void 0,a),n=e.data?.code;U(()=>{n&&n!==i&&V.correct(`/replay/${n}${location.search}`)},[n,i]);let c=I(n===i?`${o}/frames`:null,void 0,a),p=nt(e.data?.variant??"");return e.problem?.code==="not_finished"?l`<${X} problem=${e.problem}>
      <a class="button primary" href="/watch/${i}" data-replace>${t("Watch it live")}</a>
    <//>`:!e.data||!c.data||p===void 0?l`<${Y} problem=${e.problem??c.problem} />`:p?.kind!==c.data.board.kind?l`<${W} title=${t("Replay")}>
      <h1>${t("{game} replay",{game:O(e.data.variant)})}</h1>
      <${it} />
      <div class="panel"><${N} standings=${e.data.standings} goal=${c.data.goal} /></div>
    <//>`:l`<${At} key=${i} replay=${e.data} frames=${c.data} family=${p} />`}function At({replay:i,family:o,frames:{goal:a,board:e,players:n,ghost_of:c}}){let{code:p,variant:r,seed:u,standings:f}=i,[v,g]=k({ms:0}),{ms:y,line:$,from:m,marked:S,cue:d}=v,b=A(()=>n.map(({steps:s})=>D(o,e,s)),[n]),w=A(()=>$?[D(o,$.board,$.steps,m)]:b,[$,b]),C=s=>b[n.findIndex(h=>h.id===s)],x=A(()=>pt(S?[C(S)]:w),[w,S]),ft=A(()=>b.map(s=>s.map(h=>[h.ms,h.progress])),[b]),F=n.map(({id:s})=>i.players.find(h=>h.id===s)),ht=$?[{id:"line",name:t("The solver’s line")}]:F,G=w.map(s=>at(s,y)),yt=G.map(({next:s,...h},kt)=>({...ht[kt],...h,hint:$||S?s:void 0})),bt=$?t("Move {number} of {total}",{number:w[0].indexOf(G[0]),total:$.steps.length}):`${E(y)} / ${E(x.at(-1)??0)}`;function M(s){g({...s,cue:{}}),scrollTo(0,0)}let gt=(s,h)=>M({ms:C(s)[h-1].ms,marked:s}),vt=(s,h)=>M({ms:0,line:h,from:h.origin==="stop"?C(s).at(-1)?.progress:0}),q=f.find(({id:s})=>s===T.player?.id),wt=$||S&&n.length>1,_=t("{game} replay",{game:O(r)});return l`<${W} title=${_} wide>
    <div class="theatre">
      <div class="spread">
        <div>
          <h1>${_}</h1>
          <p class="note">${H(i.kind)} · ${J(i.start)}</p>
        </div>
        <div class="row">
          ${wt&&l`<button class="primary" onClick=${()=>M({ms:$?0:y})}>${t("Back to the race")}</button>`}
          <a class="button" href="/solo/${r}/${u}">${t("Play this deal")}</a>
          <${dt} code=${p} standings=${f} source=${c} />
        </div>
      </div>
      <${lt} players=${yt} family=${o} goal=${a} alone=${S} />
      <${ut} cue=${d} stops=${x} ms=${y} caption=${bt}
        onSeek=${s=>g(h=>({...h,ms:s}))} />
    </div>
    <div class="columns">
      <div class="stack">
        <${$t} replay=${i} family=${o} goal=${a} onMove=${gt} onLine=${vt} />
        <div class="panel">
          <${ct} players=${F} timelines=${ft} goal=${a} cursor=${$?void 0:y}
            until=${Math.max(...b.map(s=>s.at(-1)?.ms??0))} />
        </div>
      </div>
      <section class="panel stack" aria-label=${t("Result")}>
        <h2>${t("Result")}</h2>
        <${N} standings=${f} goal=${a} />
        <div class="row">
          <${ot} text=${tt(`/replay/${p}`)}>${t("Share")}<//>
          ${q&&l`<${rt} code=${p} id=${q.id} />`}
          <a class="button" href=${Z(`replays/${p}`)} download="samedeal-${p}.json">${t("Download")}</a>
        </div>
        <${mt} variant=${r} seed=${u} commitment=${i.commitment} />
      </section>
    </div>
  <//>`}export{uo as Screen};
