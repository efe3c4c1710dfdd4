function n(e,c){let t=URL.createObjectURL(e);Object.assign(document.createElement("a"),{href:t,download:c}).click()}export{n as a};
