import{a}from"../chunks/JM6TWHXA.js";import"../chunks/SPQFUMOV.js";import"../chunks/67VKIJT3.js";import"../chunks/QJ4HO3LR.js";export{a as FriendList};
