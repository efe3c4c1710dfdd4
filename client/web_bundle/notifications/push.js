import{ya as a,za as b}from"../chunks/TCJGUTMD.js";import"../chunks/NVSUHFNV.js";import"../chunks/QJ4HO3LR.js";export{a as BLOCKED,b as push};
