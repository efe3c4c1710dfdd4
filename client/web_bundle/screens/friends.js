import{a as v}from"../chunks/G5OBX6GS.js";import{a as g}from"../chunks/AFR6FNCJ.js";import"../chunks/CUEWK7Q7.js";import"../chunks/CEDPEPCD.js";import{S as k,d as c}from"../chunks/6UBVMLUQ.js";import{B as o,D as m,H as f,O as $,R as h,ja as u}from"../chunks/QLL3CW4Q.js";import{f as d,l,u as i}from"../chunks/WMXBIBPR.js";function E(){let p=u(),{items:e}=l(m),s=e?.filter(({kind:r})=>r==="friend")??[];if(d(()=>{document.hidden||m.markRead(s)},[e]),!p)return o`<${h} />`;let{friends:n,asked:t}=p,a=s.filter(({stage:r})=>r==="offered");return o`<${$} title=${i("Friends")}>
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
