import{a}from"../chunks/PIDIADIR.js";import"../chunks/TCJGUTMD.js";import"../chunks/NVSUHFNV.js";import"../chunks/QJ4HO3LR.js";export{a as FriendList};
