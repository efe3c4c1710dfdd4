import{xa as a,ya as b}from"../chunks/O2KH36SU.js";import"../chunks/WBSQSCI4.js";import"../chunks/WMXBIBPR.js";export{a as BLOCKED,b as push};
