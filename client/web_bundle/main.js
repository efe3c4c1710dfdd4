import{t as o}from"./chunks/WMXBIBPR.js";o().then(()=>import("./app/start.js"));
