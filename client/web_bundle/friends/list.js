import{a}from"../chunks/DHTJ2IJJ.js";import"../chunks/WLJ3E7EC.js";import"../chunks/JESJST6O.js";import"../chunks/QJ4HO3LR.js";export{a as FriendList};
