import{a}from"../chunks/7FR5KHUQ.js";import"../chunks/FOUNFERD.js";import"../chunks/3TOPYDFQ.js";import"../chunks/WMXBIBPR.js";export{a as FriendList};
