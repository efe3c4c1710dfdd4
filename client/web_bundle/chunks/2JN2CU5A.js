import{a as D}from"./KQPNTNQX.js";import{a as w,c as N,d as O}from"./Q5YEPIES.js";import{ha as C,i as q,j as M}from"./TCJGUTMD.js";import{A as R,B as t,M as _,b as h,f as T,ia as E,k as x,y as S,z as b}from"./NVSUHFNV.js";import{d as $,e as y,k as v,r as k,t as e}from"./QJ4HO3LR.js";function G({player:o}){return[o.shown_as&&e("shown as {name}",{name:o.shown_as}),o.name_held&&e("name held"),o.machine&&e("machine"),o.banned&&e("banned"),o.moderator&&e("moderator")].map(r=>r&&t`<small class="label">${r}</small>`)}var J=({code:o})=>t`<a href="/replay/${o}">${e("Replay of {code}",{code:o})}</a>`,K=({reports:o,names:a})=>t`<ul class="rows">
    ${o.map(({by:r,at:s,code:n,name:i,note:m})=>t`<li><div class="grow">
          ${m&&t`<p class="typed" dir="auto">${m}</p>`}
          <small>
            <a href="/moderation/${r}"><bdi>${a[r]}</bdi></a> · ${w(s)}${" · "}
            ${n?e("Run {code}",{code:n}):t`<q><bdi>${i}</bdi></q>`}
          </small>
        </div></li>`)}
  </ul>`,P=({mark:o})=>t`<p>${N(o)}</p>
    ${o.evidence&&t`<p class="note">${C(o.evidence)}</p>`}`;function Q({record:{variant:o,played:a,wins:r}}){let s={game:_(o),wins:r.length,played:a},n=i=>e("Blind play wins {share}",{share:i.toLocaleString(k,{style:"percent"})});return t`<p>${e("{game}: {wins} of {played} dailies won with no undo. It may be luck.",s)}</p>
    <ul class="rows">
      ${r.map(({date:i,code:m,blind:l})=>t`<li><a class="grow" href="/replay/${m}">${x(i)}</a><small>${n(l)}</small></li>`)}
    </ul>`}async function A(o){let{problem:a}=await q({type:"undo_action",id:o},"dossier");h.show(a?.message??e("Undone."))}function te({actions:o,names:a}){if(!o.length)return t`<p class="note">${e("Nothing has been done yet.")}</p>`;let r=s=>s?a[s]:e("the operator");return t`<ul class="rows">
    ${o.map(s=>{let{id:n,kind:i,player:m,by:l,at:d,note:f,undone_by:u}=s,c=typeof u=="string",p=i==="appoint"||i==="retire";return t`<li key=${n}>
        <div class="grow">
          <p><a href="/moderation/${m}"><bdi>${a[m]}</bdi></a> · ${O(s)}</p>
          ${f&&t`<p class="note typed" dir="auto">${f}</p>`}
          <small>
            ${e("No. {id}, by {name}",{id:n,name:r(l)})} · ${w(d)}
            ${c&&` · ${e("undone by {name}",{name:r(u)})}`}
          </small>
        </div>
        ${!c&&!p&&t`<button onClick=${()=>A(n)}>${e("Undo##a moderator’s action")}</button>`}
      </li>`})}
  </ul>`}var L={rename:[e("Rename##someone else"),e("They will not be able to change the new name.")],free_name:[e("Free the name"),e("They will be able to choose a name again.")],strike:[e("Strike"),e("The run leaves their history, rating and leaderboards.")],mark:[e("Mark as a machine’s"),e("They will be listed and paired among the machines.")],clear:[e("Clear##a mark"),e("This will no longer count them among the machines.")],ban:[e("Ban"),e("They will be kept out of rankings, quick matches and public tournaments.")],lift_ban:[e("Lift the ban"),e("Their results go back on the leaderboards.")],dismiss:[e("Dismiss##a report"),e("The case leaves the queue, and nothing happens to them.")]};function ue({measures:o,...a}){let[r,s]=$(null);return t`<div class="row">
    ${o.map(n=>n&&t`<button class=${n==="ban"?"bad":""} onClick=${()=>s(n)}>${L[n][0]}</button>`)}
    ${r&&t`<${U} action=${r} ...${a} onClose=${()=>s(null)} />`}
  </div>`}function U({action:o,player:a,code:r,variant:s,onClose:n}){let{act:i,refusal:m}=M(),[l,d]=L[o];async function f(c){c.preventDefault();let g={...Object.fromEntries(new FormData(c.currentTarget)),action:o,player:a.id,code:r,variant:s};await i({type:"moderate",...g},"dossier")&&(h.show(e("Done. You can undo it in the log.")),n())}let u=(c,p,g)=>t`<div class="text-form">
      <input name=${c} aria-label=${p} placeholder=${p} autocomplete="off" dir="auto" ...${g} />
    </div>`;return t`<${E} title=${T(l,a.name)} onClose=${n}>
    <p>${d}</p>
    <form class="stack" onSubmit=${f}>
      ${o==="rename"&&u("name",e("New name"),{required:!0,autofocus:!0})}
      ${u("note",e("Note for the log (optional)"),{maxlength:D})}
      ${m}
      <div class="row">
        <button class=${o==="ban"?"danger":"primary"}>${e("Confirm")}</button>
        <button type="button" onClick=${n}>${e("Cancel")}</button>
      </div>
    </form>
  <//>`}var B=3e4;function be(o,a){let{welcome:r}=v(S),[s,n]=$({}),[i,m]=$(0);return b(a,l=>n({data:l})),b("error",l=>l.request===o.type&&n({problem:l})),b("dossier",()=>a!=="dossier"&&m(i+1)),R(o,`${r?.player.id} ${r?.moderator} ${i}`),y(()=>{let l=setInterval(()=>document.hidden||m(d=>d+1),B);return()=>clearInterval(l)},[]),s}export{G as a,J as b,K as c,P as d,Q as e,te as f,ue as g,be as h};
