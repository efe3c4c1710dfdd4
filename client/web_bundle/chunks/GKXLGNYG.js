import{a as A,b as B}from"./ST36YCTZ.js";import{I as T,J as M,K as S,L as x,M as N,Y as R,k as b,m as C}from"./TCJGUTMD.js";import{B as t,F as k,M as w,g,v as u,y as p,za as z}from"./NVSUHFNV.js";import{t as i,w as y}from"./QJ4HO3LR.js";function aa({visit:{result:a,reactions:$,next:o},race:r,children:d}){let{code:e,phase:s,players:n,goal:c,room:l,watchers:F,rematch:h}=r,m=a?.match??r.match,G=z(r.variant),f=s==="racing"||s==="finished",v=n.some(({id:P,ghost:W})=>P===p.player?.id&&!W),L=s==="lobby"&&n.length<l.seats&&l.kind==="room";return t`<div class="theatre">
      <div class="spread">
        <div>
          <h1>${w(r.variant)}</h1>
          <p class="note">${m?T(m):g(l.kind)} · ${y(Math.max(1,F),"{count} watching","{count} watching")}</p>
        </div>
        <div class="row">
          <${x} race=${r} />
          ${L&&t`<a class="button primary" href="/r/${e}">${i("Take a seat")}</a>`}
          ${a&&v&&h&&t`<button class="gold" onClick=${()=>Y(h)}>${i("Accept rematch")}</button>`}
          ${a&&v&&t`<a class="button" href="/r/${e}">${i("Your result")}</a>`}
          ${a?.seed&&t`<a class="button primary" href="/replay/${a.replay??e}">${i("Watch the replay")}</a>`}
          <${C} text=${b(`/watch/${e}`)}>${i("Share")}<//>
          ${d}
        </div>
      </div>
      ${m&&(a||o)&&t`<div class="panel stack">
          <${M} match=${m} players=${n} next=${o} />
          ${o&&t`<${S} race=${o} />`}
        </div>`}
      ${a&&t`<div class="panel"><${R} standings=${a.standings} goal=${c} /></div>`}
      ${!f&&!o&&t`<div class="baize"><${N} race=${r} /></div>`}
      <${A} key=${e} players=${n} family=${G} goal=${c} reactions=${$}
        match=${m} />
    </div>
    ${l.sealed&&!a&&t`<p class="note">${i("This race is sealed: only progress shows until it ends. Then the full replay opens.")}</p>`}
    ${f&&t`<div class="panel"><${j} race=${r} /></div>`}`}function Y(a){let $=p.on("snapshot",o=>{$(),o.code===a&&o.role==="player"&&p.send({type:"ready"})});k.go(`/r/${a}`)}function j({race:{players:a,goal:$,phase:o,start:r}}){let d=u(1e3)-(r??0),e=a.map(({timeline:c})=>c??[]),s=Math.max(1e3,...e.map(c=>c.at(-1)?.[0]??0)),n=o==="racing"?Math.max(s,d):s;return t`<${B} players=${a} timelines=${e} goal=${$} until=${n} />`}export{aa as a};
