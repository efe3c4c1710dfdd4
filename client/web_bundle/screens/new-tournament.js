import{c as H,l as K}from"../chunks/HP6KQRNE.js";import{j as B,s as u,t as b,v as Y}from"../chunks/TCJGUTMD.js";import{B as i,D as C,E,F as L,H as R,L as k,M as x,P,S as U,d as O,ha as G,oa as z,u as f,y as h}from"../chunks/NVSUHFNV.js";import{d as y,k as D,p as I,r as N,t,u as F,w as _}from"../chunks/QJ4HO3LR.js";var et=8,W=18e5;function q({value:o,onChange:r}){let[s,l]=y(0),c=Math.min(s,o.length-1),{games:e}=h,d=e.find(({name:n})=>!o.includes(n))??e[0];function $(){r([...o,d.name]),l(o.length)}let g=(n,p)=>i`<li>
      <button type="button" aria-pressed=${p===c} onClick=${()=>l(p)}>
        ${p+1}. ${x(n)}
      </button>
      <${E} type="button" icon="close" label=${t("Remove game {number}",{number:p+1})}
        onClick=${()=>r(o.toSpliced(p,1))} />
    </li>`;return i`<div class="games-field">
    <${G} variant=${o[c]}
      onChange=${n=>r(o.with(c,n))} />
    ${o.length>1&&i`<ol aria-label=${t("Games, played in turn")}>${o.map(g)}</ol>`}
    ${o.length<et&&i`<button type="button" class="link" onClick=${$}><${C} name="plus" />${t("Add a game")}</button>
      <small>${t("Several are played in turn.")}</small>`}
  </div>`}var j=o=>new Date(o-new Date(o).getTimezoneOffset()*6e4).toISOString().slice(0,16);function V({value:o,onChange:r}){let s=Math.ceil(f()/W+.5)*W,l=Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," "),c=({currentTarget:{value:e}})=>e&&r(new Date(e).getTime());return i`<${u} label=${t("Starts")} value=${o===null?"host":"time"}
      choices=${[["host",t("When I say")],["time",t("At a set time")]]}
      onChange=${e=>r(e==="time"?s:null)} />
    ${o!==null&&i`<label class="field text-form">
        <span>${t("Date and time")}</span>
        <input type="datetime-local" required defaultValue=${j(o)} min=${j(f())} onInput=${c} />
      </label>
      <p class="note">${t("In your zone, {zone}. Everyone sees it in their own.",{zone:l})}</p>`}`}await R("tournament");var v=1e3,Z={points:{rounds:5,note:t("Everyone plays every round, and latecomers can join. Most points wins.")},knockout:{rounds:10,note:t("The better half goes on each round, until one is left.")}},it=[1,2,3,4,5,6,7,8,10,12,15,20,30].map(o=>[o,String(o)]),w=(...o)=>o.map(r=>[r*v,H(r*v)]),mt=w(60,120,180,300,600,900,1500,2400,3600),nt=w(10,20,30,60,120,300,600,900,3600,86400),pt=[[0,t("None##no delay")],...w(10,30,60,120,300)];function Ut(){let{games:o}=D(h),r=new URLSearchParams(location.search).get("club"),{data:s,problem:l}=z(r?`clubs/${encodeURIComponent(r)}`:null);return!o.length||r&&!s?i`<${U} problem=${l} />`:i`<${st} key=${r} club=${s} />`}function at(o){return{name:"",variants:[(k(o?.variant??I.values.variant)??h.games[0]).name],format:"points",rounds:0,time_limit_ms:0,break_ms:30*v,starts_at:null,undo:!0,listed:!1,people_only:!1,open_boards:!1,board_delay_ms:0}}function st({club:o}){let[r,s]=y(()=>at(o)),{act:l,refusal:c}=B(),e=(m,a=S=>S)=>({value:r[m],onChange:S=>s(rt=>({...rt,[m]:a(S)}))}),{variants:d,format:$,starts_at:g,open_boards:n}=r,p=r.rounds||Math.max(Z[$].rounds,d.length),J=new Date(g||f()).toLocaleDateString(N,{weekday:"long"}),A=t("{weekday} solitaire",{weekday:J}),M=K({variants:d}),Q=[[0,M?t("Usual: {limit}",{limit:M}):t("Each game’s usual")],...mt],X=m=>r.time_limit_ms||(k(d[m%d.length])?.time_limit_ms??0),tt=Array.from({length:p},(m,a)=>X(a)+(a&&r.break_ms)).reduce((m,a)=>m+a);async function ot(m){m.preventDefault();let a=await l({...r,type:"create_tournament",name:r.name.trim()||A,rounds:p,time_limit_ms:r.time_limit_ms||null,board_delay_ms:n?r.board_delay_ms:0,club:o?.id},"tournament");!a||!location.pathname.startsWith("/new/")||(L.correct(`/t/${a.code}`),scrollTo(0,0))}let T=e("name");return i`<${P} title=${t("New tournament")}>
    <div>
      <h1>${t("New tournament")}</h1>
      <p class="note">
        ${o?F("For the members of {club}.",{club:i`<bdi>${o.name}</bdi>`}):t("You get one link to send round.")}
        ${O}${t("You host it, and can play too.")}
      </p>
    </div>
    <form class="new-tournament" onSubmit=${ot}>
      <section class="panel">
        <label class="field text-form">
          <span>${t("Name")}</span>
          <input value=${T.value} placeholder=${A} maxlength="60" dir="auto" autocomplete="off"
            onInput=${m=>T.onChange(m.currentTarget.value)} />
        </label>
        <${q} ...${e("variants")} />
        <div class="field" onClick=${lt}>
          <span>${t("Format")}</span>
          <${Y} label=${t("Format")} choices=${[["points",t("Points")],["knockout",t("Knockout")]]} ...${e("format")} />
        </div>
        <p class="note">${Z[$].note}</p>
        <${u} label=${$==="knockout"?t("Most rounds"):t("Rounds")} choices=${it}
          ...${e("rounds",Number)} value=${p} />
        <${u} label=${t("Time limit")} choices=${Q} ...${e("time_limit_ms",Number)} />
        <${u} label=${t("Break")} choices=${nt} ...${e("break_ms",Number)} />
      </section>
      <section class="panel">
        <${V} ...${e("starts_at")} />
        <${b} label=${t("Undo##an option")} ...${e("undo")} />
        ${!o&&i`<${b} label=${t("Listed")} note=${t("Anyone can find it under Tournaments")} ...${e("listed")} />`}
        ${!r.listed&&i`<${b} label=${t("People only")} note=${t("Machines are left out")} ...${e("people_only")} />`}
        <${b} label=${t("Live boards")} note=${t("Spectators and the stage see the leaders’ cards")} ...${e("open_boards")} />
        ${n&&i`<${u} label=${t("Delay of the boards")} choices=${pt} ...${e("board_delay_ms",Number)} />`}
        ${n&&i`<p class="note">${t("Players who can see the stage can copy from it. A delay makes that harder.")}</p>`}
      </section>
      <div class="stack">
        ${c}
        <button class="primary large">${t("Make the tournament")}</button>
        <p class="note">
          ${t("It takes {duration} at most. A round ends as soon as everyone is through.",{duration:ct(tt)})}
        </p>
      </div>
    </form>
  <//>`}var lt=o=>o.preventDefault();function ct(o){let r=Math.ceil(o/6e4);return r<=120?_(r,"{count} minute","{count} minutes"):r<=2880?_(Math.ceil(r/60),"{count} hour","{count} hours"):_(Math.ceil(r/1440),"{count} day","{count} days")}export{Ut as Screen};
