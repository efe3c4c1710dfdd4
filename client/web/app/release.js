/** Keeps the page on the server's release, and has the service worker keep that release's files. */
import { connection } from "../net/connection.js";
import { site } from "../net/site.js";

const RELEASE = new URL(import.meta.url).pathname.split("/")[2];
const BETWEEN_RELOADS_MS = 20_000; // while servers are upgraded in turn, either may answer

export function followReleases() {
  // Only a kept page can be old when it opens. Any other was served a moment ago.
  let mayBeOld = Boolean(navigator.serviceWorker?.controller);
  connection.on("online", () => {
    if (mayBeOld) reloadIfOld();
    mayBeOld = true;
  });
  let kept = "";
  site.observe(() => {
    const named = JSON.stringify([site.name, site.contact]);
    if (named !== kept) keepFiles((kept = named)).catch(() => {}); // the page works without
  });
}

/** A game survives a reload, with its unsent moves. */
export async function reloadIfOld() {
  const current = await fetch("/release").then(
    (response) => response.text(),
    () => "",
  );
  if (!/^\w+$/.test(current) || current === RELEASE) return;
  const [opening] = performance.getEntriesByType("navigation");
  const reloaded = /** @type {PerformanceNavigationTiming} */ (opening)?.type === "reload";
  setTimeout(() => location.reload(), reloaded ? BETWEEN_RELOADS_MS - performance.now() : 0);
}

/** @param {string} named the site's name and contact */
async function keepFiles(named) {
  await navigator.serviceWorker.register("/service-worker.js");
  const { active } = await navigator.serviceWorker.ready;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const files = loaded.filter((url) => url.includes(`/v/${RELEASE}/`));
  active?.postMessage({ release: RELEASE, files, site: named });
}
