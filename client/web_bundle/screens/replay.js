import{a as D,b as lt,c as ct}from"../chunks/AHNLILZR.js";import{a as st,b as pt}from"../chunks/PSAW6ZTS.js";import"../chunks/F74LKI3M.js";import{a as at}from"../chunks/7U5DXZD7.js";import"../chunks/FNU42EVT.js";import{P as N,R as nt,d as tt,f as ot,g as rt,k as et,n as it}from"../chunks/YTI55UFA.js";import{A as l,E as P,F as O,H as V,I as X,J as Y,N as W,Q as Z,S as I,g as H,ga as L,h as E,m as J,ua as mt,x as T,y as B,z as Q}from"../chunks/NQT2BFST.js";import{c as j,e as k,f as U,g as R,h as K,i as A,l as z,u as t}from"../chunks/WMXBIBPR.js";function $t({replay:{code:e,standings:o},family:a,goal:i,onMove:m,onLine:c}){let s=o.find(({id:n})=>n===T.player?.id),[r,u]=k((s??o[0]).id),{analysis:f,refusal:v,retry:g}=St(e,r),y=o.map(n=>[n.id,at(n,o)]),$=o.find(({id:n})=>n===r);return l`<section class="panel stack analysis" aria-label=${t("Analysis")}>
    <div class="spread">
      <h2>${t("Analysis")}</h2>
      ${o.length>1&&l`<${L} bare label=${t("Whose run")} value=${r} choices=${y} onChange=${u} />`}
    </div>
    ${f?l`<${Tt} family=${a} analysis=${f} goal=${i} won=${$?.won}
          onLine=${n=>c(r,n)}
          onMove=${n=>m(r,n)} />`:v?l`<p role="alert">${v}</p><button onClick=${g}>${t("Try again")}</button>`:l`<p class="note"><span class="spinner" /> ${t("The solver is looking…")}</p>`}
  </section>`}function St(e,o){let[a,i]=k({}),[m,c]=k(o),s=(r,u)=>i(f=>({...f,[r]:u}));return R(()=>{a[m]&&!a[o]&&c(o)}),Q(a[m]?null:{type:"analyse",code:e,player:m}),B("analysed",r=>r.code===e&&s(r.player,{analysis:r})),B("error",r=>r.request==="analyse"&&s(m,{refusal:r.message})),{...a[o],retry:()=>s(o,null)}}function Tt({family:e,analysis:o,goal:a,won:i,onMove:m,onLine:c}){let{winnable:s,lines:r,max_cleared:u}=o;R(()=>{location.search!=="?line"||!r.length||(history.replaceState(history.state,"",location.pathname),c(r[0]))},[]);let f=n=>l`<button class="link" aria-label=${t("move {number}",{number:n})} onClick=${()=>m(n)}>${n}</button>`,v=r.some(({origin:n})=>n==="stop"),g=u==null?t("This deal cannot be won."):t("This deal cannot be won: at most {most} of {goal} cards clear.",{most:u,goal:a});function y({origin:n}){return n==="start"?s?t("Winning line from the start"):t("Best line from the start"):s?t("Winning line from where it stopped"):t("Best line from where it stopped")}let $=s?t("This deal can be won."):s===!1?g:t("The solver could not decide whether this deal can be won.");return l`<p><b>${$}</b></p>
    <dl class="facts">
      <${e.Findings??j} analysis=${o} goal=${a} link=${f}>
        ${!i&&v&&l`<dt>${t("Where the run stopped")}</dt><dd>${t("still winnable")}</dd>`}
      <//>
    </dl>
    <div class="row">
      ${r.map(n=>l`<button onClick=${()=>c(n)}>${y(n)}</button>`)}
    </div>`}function dt({code:e,standings:o,source:a}){let i=o.find(({bot:r,ghost:u})=>!r&&(!u||a));if(!i)return null;let m=i.ghost?`${a}/${i.id.replace(/^ghost-/,"")}`:`${e}/${i.id}`,c=i.place===1?t("Race the winner’s ghost"):t("Race {name}’s ghost",{name:i.name}),s=m.endsWith(`/${T.player?.id}`);return l`<a class="button" href="/ghost/${m}">${s?t("Race your own ghost"):c}</a>`}var Ct=50,Rt=[.5,1,2,4,8,16].map(e=>[e,`${e}×`]);function ut({stops:e,ms:o,onSeek:a,caption:i,cue:m}){let[c,s]=k(1),[r,u]=k(!1),f=e.at(-1)??0,v=K(null);R(()=>{if(!m)return;u(!1),v.current?.querySelector(".primary")?.focus({preventScroll:!0})},[m]),R(()=>{if(!r)return;if(o>=f)return u(!1);let d=performance.now(),w=setTimeout(()=>a(Math.min(f,o+(performance.now()-d)*c)),Ct);return()=>clearTimeout(w)},[r,o,c]);function g(d){u(!1),a(d??o)}let y=()=>g(e.findLast(d=>d<o)),$=()=>g(e.find(d=>d>o));function n(){o>=f&&a(0),u(!r)}R(()=>{function d(b){let w=b.target,C={ArrowLeft:y,ArrowRight:$," ":n}[b.key],x=it(b)||w.matches("[type=range]");!C||!x||C===n&&w.closest("button, summary")||(b.preventDefault(),C())}return addEventListener("keydown",d),()=>removeEventListener("keydown",d)});let S=d=>g(d.currentTarget.valueAsNumber);return l`<div class="playback panel" ref=${v}>
    <${P} icon="previous" label=${t("Step back")} data-repeats onClick=${y} />
    <${P} class="primary" icon=${r?"pause":"play"} label=${r?t("Pause"):t("Play##a recording")}
      onClick=${n} />
    <${P} icon="next" label=${t("Step forward")} data-repeats onClick=${$} />
    <input type="range" aria-label=${t("Timeline")} aria-valuetext=${i} max=${f} value=${o} onInput=${S} />
    <span class="caption">${i}</span>
    <${L} bare label=${t("Speed")} value=${c} choices=${Rt}
      onChange=${d=>s(Number(d))} />
  </div>`}function uo({code:e}){let o=`replays/${encodeURIComponent(e)}`,a=z(T).welcome?.moderator?T.token:void 0,i=I(o,void 0,a),m=i.data?.code;U(()=>{m&&m!==e&&Y.correct(`/replay/${m}${location.search}`)},[m,e]);let c=I(m===e?`${o}/frames`:null,void 0,a),s=mt(i.data?.variant??"");return i.problem?.code==="not_finished"?l`<${V} problem=${i.problem}>
      <a class="button primary" href="/watch/${e}" data-replace>${t("Watch it live")}</a>
    <//>`:!i.data||!c.data||s===void 0?l`<${X} problem=${i.problem??c.problem} />`:s?.kind!==c.data.board.kind?l`<${O} title=${t("Replay")}>
      <h1>${t("{game} replay",{game:W(i.data.variant)})}</h1>
      <${et} />
      <div class="panel"><${N} standings=${i.data.standings} goal=${c.data.goal} /></div>
    <//>`:l`<${At} key=${e} replay=${i.data} frames=${c.data} family=${s} />`}function At({replay:e,family:o,frames:{goal:a,board:i,players:m,ghost_of:c}}){let{code:s,variant:r,seed:u,standings:f}=e,[v,g]=k({ms:0}),{ms:y,line:$,from:n,marked:S,cue:d}=v,b=A(()=>m.map(({steps:p})=>D(o,i,p)),[m]),w=A(()=>$?[D(o,$.board,$.steps,n)]:b,[$,b]),C=p=>b[m.findIndex(h=>h.id===p)],x=A(()=>ct(S?[C(S)]:w),[w,S]),ft=A(()=>b.map(p=>p.map(h=>[h.ms,h.progress])),[b]),F=m.map(({id:p})=>e.players.find(h=>h.id===p)),ht=$?[{id:"line",name:t("The solver’s line")}]:F,G=w.map(p=>lt(p,y)),yt=G.map(({next:p,...h},kt)=>({...ht[kt],...h,hint:$||S?p:void 0})),bt=$?t("Move {number} of {total}",{number:w[0].indexOf(G[0]),total:$.steps.length}):`${E(y)} / ${E(x.at(-1)??0)}`;function M(p){g({...p,cue:{}}),scrollTo(0,0)}let gt=(p,h)=>M({ms:C(p)[h-1].ms,marked:p}),vt=(p,h)=>M({ms:0,line:h,from:h.origin==="stop"?C(p).at(-1)?.progress:0}),q=f.find(({id:p})=>p===T.player?.id),wt=$||S&&m.length>1,_=t("{game} replay",{game:W(r)});return l`<${O} title=${_} wide>
    <div class="theatre">
      <div class="spread">
        <div>
          <h1>${_}</h1>
          <p class="note">${H(e.kind)} · ${J(e.start)}</p>
        </div>
        <div class="row">
          ${wt&&l`<button class="primary" onClick=${()=>M({ms:$?0:y})}>${t("Back to the race")}</button>`}
          <a class="button" href="/solo/${r}/${u}">${t("Play this deal")}</a>
          <${dt} code=${s} standings=${f} source=${c} />
        </div>
      </div>
      <${st} players=${yt} family=${o} goal=${a} alone=${S} />
      <${ut} cue=${d} stops=${x} ms=${y} caption=${bt}
        onSeek=${p=>g(h=>({...h,ms:p}))} />
    </div>
    <div class="columns">
      <div class="stack">
        <${$t} replay=${e} family=${o} goal=${a} onMove=${gt} onLine=${vt} />
        <div class="panel">
          <${pt} players=${F} timelines=${ft} goal=${a} cursor=${$?void 0:y}
            until=${Math.max(...b.map(p=>p.at(-1)?.ms??0))} />
        </div>
      </div>
      <section class="panel stack" aria-label=${t("Result")}>
        <h2>${t("Result")}</h2>
        <${N} standings=${f} goal=${a} />
        <div class="row">
          <${ot} text=${tt(`/replay/${s}`)}>${t("Share")}<//>
          ${q&&l`<${rt} code=${s} id=${q.id} />`}
          <a class="button" href=${Z(`replays/${s}`)} download="samedeal-${s}.json">${t("Download")}</a>
        </div>
        <${nt} variant=${r} seed=${u} commitment=${e.commitment} />
      </section>
    </div>
  <//>`}export{uo as Screen};
