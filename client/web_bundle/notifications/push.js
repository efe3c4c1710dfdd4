import{ya as a,za as b}from"../chunks/FOUNFERD.js";import"../chunks/3TOPYDFQ.js";import"../chunks/WMXBIBPR.js";export{a as BLOCKED,b as push};
