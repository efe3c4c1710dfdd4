import{a as v}from"../chunks/PIDIADIR.js";import{a as g}from"../chunks/C7APIASV.js";import"../chunks/6HQGWGEG.js";import"../chunks/W27CX7JE.js";import{S as k,d as c}from"../chunks/TCJGUTMD.js";import{B as o,D as f,G as m,P as $,S as h,ka as u}from"../chunks/NVSUHFNV.js";import{e as d,k as l,t as i}from"../chunks/QJ4HO3LR.js";function E(){let p=u(),{items:e}=l(m),s=e?.filter(({kind:r})=>r==="friend")??[];if(d(()=>{document.hidden||m.markRead(s)},[e]),!p)return o`<${h} />`;let{friends:n,asked:t}=p,a=s.filter(({stage:r})=>r==="offered");return o`<${$} title=${i("Friends")}>
    <div class="spread">
      <h1>${i("Friends")}</h1>
      <a class="button" href="/new/friend"><${f} name="link" />${i("Race a friend")}</a>
    </div>
    ${a.length>0&&o`<div class="panel"><${g} items=${a} isNew=${()=>!1} /></div>`}
    <section class="panel stack" aria-label=${i("Friends")}>
      ${n.length>0&&o`<${v} friends=${n} />`}
      <p class="note">${i("Add someone whom you have raced, from the result or their profile. Only friends see when you are online.")}</p>
    </section>
    ${t.length>0&&o`<section class="panel stack">
        <h2>${i("You have asked")}</h2>
        <ul class="rows items">
          ${t.map(r=>o`<li key=${r.id}>
                <div class="grow"><${c} player=${r} among=${t} linked /></div>
                <button class="link" onClick=${()=>k("remove_friend",r)}>${i("Cancel friend request")}</button>
              </li>`)}
        </ul>
      </section>`}
  <//>`}export{E as Screen};
