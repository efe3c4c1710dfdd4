import{a as Q,c as y,e as w,g as U,h as q,j as G,k as Y,l as D}from"./HP6KQRNE.js";import{a as H}from"./2DVKBRMJ.js";import{a as j,b as z}from"./GWZ5SOKF.js";import{b as F,c as I,d as K,e as W}from"./3CEZMAP2.js";import{d as f,k as _,m as x,qa as P}from"./TCJGUTMD.js";import{B as i,h as R,ma as C,v as L,z as A,za as T}from"./NVSUHFNV.js";import{d as k,e as g,h as M,t as e,u as O,w as S,y as E}from"./QJ4HO3LR.js";var ne=4,B={least:8e3,most:45e3,share:.7},re=4e3,ae=2e3;function _e({tournament:{code:s,round:o,current:r,options:a,namesakes:t}}){let[n,l]=k(null);A("tournament_boards",l);let c=T(r?.variant??""),p=n?.code===s&&n.round===o?n.boards:[],u=a.board_delay_ms?e("The leaders’ boards, {delay} ago",{delay:y(a.board_delay_ms)}):e("The leaders’ boards, live");return i`<${J} caption=${u} family=${c} boards=${p} namesakes=${t} />`}function xe({current:{leaders:s,variant:o,number:r},breakMs:a,namesakes:t}){let n=T(o),l=s.slice(0,ne),c=ie(l.map(({code:d})=>d??"")),p=M(()=>new Map(n?c.map(d=>[d.players[0].id,j(n,d.board,d.players[0].steps)]):[]),[c,n]);L(100);let u=performance.now(),m=M(()=>u,[p]),$=Math.max(1,...l.map(({ms:d})=>d)),b=Math.min(B.most,Math.max(B.least,a*B.share)),h=Math.ceil($/b),N=Math.max(0,u-m)%($/h+re)*h,V=l.flatMap(d=>{let v=p.get(d.id);if(!v)return[];let ee=v.find(({progress:te})=>te===d.progress)?.ms??1/0,{board:oe,progress:se}=z(v,Math.min(N,ee));return[{...d,board:oe,progress:se}]}),X=e("Best runs of round {round}",{round:r}),Z=h>1?` · ${e("{speed}× speed",{speed:h})}`:"";return i`<${J} family=${n} boards=${V} namesakes=${t}
    caption="${X} · ${R(Math.min(N,$))}${Z}" />`}function ie(s){let[o,r]=k([]);return g(()=>{let[a,t]=[!0,0];async function n(){let l=await Promise.all(s.map(c=>C(`replays/${c}/frames`)));a&&(r(l.flatMap(({data:c})=>c??[])),l.some(({problem:c})=>c)&&(t=setTimeout(n,ae)))}return n(),()=>{a=!1,clearTimeout(t)}},[s.join()]),o}function J({caption:s,family:o,boards:r,namesakes:a}){let{ref:t,...n}=F(),l=o?r.filter(({board:m})=>m.kind===o.kind):[],c=o?K(l.length,o,n):0,p=le(l.slice(0,c)),u=[...p,...a];return i`<section class="showing" aria-label=${e("Boards")}>
    <h2>${s}</h2>
    <div class="boards" ref=${t}>
      <div style=${{"--across":o?I(c,o,n).across:1}}>
        ${p.map(m=>i`<div class="baize" key=${m.id}>
              <p class="owner">
                ${m.place&&i`<span class="medal" data-place=${m.place}>${m.place}</span>`}
                <${f} player=${m} among=${u} /><b>${m.progress}</b>
              </p>
              <${W} label=${e("{name}’s cards",{name:H(m,u)})}
                 family=${o} view=${m.board} />
            </div>`)}
      </div>
    </div>
  </section>`}function le(s){let[o]=k({ids:[]}),r=s.filter(({id:n})=>!o.ids.includes(n)),t=[...o.ids.flatMap(n=>s.find(l=>l.id===n)??r.shift()??[]),...r];return o.ids=t.map(({id:n})=>n),t}function Ae({tournament:s}){let o=_(`/t/${s.code}`);return i`<section class="panel invite" aria-label=${e("Invitation")}>
    <div class="stack">
      <p>${s.takes_entries?e("Send the link, or say the code"):e("Anyone with the link can watch")}</p>
      <p class="code">${s.code}</p>
      <${x} text=${o}>${e("Copy link")}<//>
    </div>
    <${P} link=${o} label=${e("QR code of the link to this tournament")} />
  </section>`}function Ce({tournament:{total:s,newest:o,namesakes:r}}){return i`<h2>${s?S(s,"{count} is in","{count} are in"):e("Nobody is in yet")}</h2>
    <ul class="chips entrants" aria-label=${e("Entrants")}>
      ${o.map(a=>i`<li key=${a.id}><${f} player=${a} among=${r} /></li>`)}
      ${s>o.length&&i`<li>${e("and {number} more",{number:E(s-o.length)})}</li>`}
    </ul>`}function Pe({tournament:s}){let{code:o,options:r}=s,a=D(r),{break_ms:t,undo:n,rounds:l,listed:c,open_boards:p,club:u}=r,m=i`<a href="/clubs">${e("the club")}</a>`,$=[U(s),q(s),a?e("{limit} a round",{limit:a}):e("Each game’s usual time"),l>1&&e("Breaks of {duration}",{duration:y(t)}),n?e("Undo allowed"):e("No undo"),p&&e("Spectators see boards"),r.people_only&&e("People only"),c?e("Listed"):e("Private, by link")];return i`<section class="panel stack" aria-label=${e("Rules")}>
    <ul class="chips">${$.map(b=>b&&i`<li>${b}</li>`)}</ul>
    <p class="note">
      ${e("Everyone gets the same deal at once. Further beats less far, and then faster beats slower.")}${" "}
      ${w(s)?S(l,"The better half goes on, until one is left or {count} round has been played.","The better half goes on, until one is left or {count} rounds have been played."):e("A round gives 1,000 points for first place and fewer for each place below. Most points wins.")}
      ${typeof u=="string"&&i` ${O("Only members of {club} can enter.",{club:m})}`}
    </p>
    <div class="row links">
      <a class="button link" href="/stage/${o}" target="_blank">${e("Stage view for a projector")}</a>
      <${x} class="link" text=${_(`/stage/${o}/ranking`)}
        done=${e("Link copied. In OBS, add it as a Browser source.")}>${e("Ranking for a stream")}<//>
    </div>
  </section>`}var ce=3;function ze({tournament:s,linked:o}){let r=s.standings.slice(0,ce);if(!r.some(({progress:t})=>t))return i`<p class="ranking-note">${e("Nobody scored, so there is no winner.")}</p>`;function a(t){return w(s)?t.out?e("Reached round {round}",{round:t.out}):Y(t,s):Q(t.points)}return i`<ol class="podium" aria-label=${e("Podium")}>
    ${r.map(t=>i`<li key=${t.id} data-place=${t.place}>
          <${f} player=${t} among=${s.namesakes} linked=${o} />
          <small>
            ${a(t)}
            ${t.tie_broken&&i`<br />${e("Tie-break: {run}",{run:G(t)})}`}
          </small>
          <b>${t.place}</b>
        </li>`)}
  </ol>`}var me=["visibilitychange","pointerup","keydown"];function Ue(s){g(()=>{if(!s||!navigator.wakeLock)return;let o=null,r=!1,a=new AbortController;async function t(){document.hidden||r||o&&!o.released||(r=!0,o=await navigator.wakeLock.request().catch(()=>null),r=!1,a.signal.aborted&&o?.release())}t();for(let n of me)document.addEventListener(n,t,{capture:!0,signal:a.signal});return()=>{a.abort(),o?.release()}},[s])}export{_e as a,xe as b,Ae as c,Ce as d,Pe as e,ce as f,ze as g,Ue as h};
