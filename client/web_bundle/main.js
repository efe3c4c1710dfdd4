import{s as o}from"./chunks/QJ4HO3LR.js";o().then(()=>import("./app/start.js"));
