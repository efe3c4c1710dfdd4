import{ya as a,za as b}from"../chunks/6UBVMLUQ.js";import"../chunks/QLL3CW4Q.js";import"../chunks/WMXBIBPR.js";export{a as BLOCKED,b as push};
