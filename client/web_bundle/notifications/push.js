import{ya as a,za as b}from"../chunks/WLJ3E7EC.js";import"../chunks/JESJST6O.js";import"../chunks/QJ4HO3LR.js";export{a as BLOCKED,b as push};
