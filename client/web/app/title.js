/** The tab's title, which also calls back a player who is looking elsewhere. */
import { useLayoutEffect } from "preact/hooks";
import { site } from "../net/site.js";
import { t } from "./language.js";

let title = "";
let call = "";

function show() {
  document.title =
    call ||
    (title ? `${title} · ${site.name}` : `${site.name} · ${t("solitaire as a live sport")}`);
  const icon = document.querySelector("link[rel=icon]");
  const path = new URL(`../icons/${call ? "calling" : "icon"}.svg`, import.meta.url).pathname;
  if (icon?.getAttribute("href") !== path) icon?.setAttribute("href", path);
}

/** @param {string} text */
export function useTitle(text) {
  useLayoutEffect(() => {
    title = text;
    show();
  }, [text]);
}

/** @param {string} text shown until the tab is looked at again */
export function callBack(text) {
  call = document.hidden ? text : "";
  show();
}

site.observe(show);
document.addEventListener("visibilitychange", () => callBack(""));
