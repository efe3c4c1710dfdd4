import{ya as a,za as b}from"../chunks/SPQFUMOV.js";import"../chunks/67VKIJT3.js";import"../chunks/QJ4HO3LR.js";export{a as BLOCKED,b as push};
