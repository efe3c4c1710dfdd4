import{a}from"../chunks/CV2BTNIR.js";import"../chunks/O2KH36SU.js";import"../chunks/WBSQSCI4.js";import"../chunks/WMXBIBPR.js";export{a as FriendList};
