import{a as o,c as m}from"./TCJGUTMD.js";function c(n,s){let e=m(n);return s.some(t=>t.id!==n.id&&m(t)===e)?`${e} ${o(n)}`:e}export{c as a};
