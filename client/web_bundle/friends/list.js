import{a}from"../chunks/G5OBX6GS.js";import"../chunks/6UBVMLUQ.js";import"../chunks/QLL3CW4Q.js";import"../chunks/WMXBIBPR.js";export{a as FriendList};
