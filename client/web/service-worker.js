/**
 * Keeps one release's files, so that the page opens at once, and opens without a network too.
 * It also shows notifications.
 *
 * The page itself is always asked of the server first, and names its release's files. So a kept
 * file is never mixed with a newer one, and nothing here changes from one release to the next.
 */
const PATIENCE_MS = 2500;
const NOT_A_SCREEN = /^\/(api|embed|healthz|metrics|origin|privacy|release)\b|\.\w+$/;

/** The browser's and the worker's types cannot be loaded together. @type {any} */
const worker = self;

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(keep(event.data));
worker.onpush = (/** @type {any} */ event) => event.waitUntil(notify(event.data.json()));
worker.onnotificationclick = (/** @type {any} */ event) =>
  event.waitUntil(openScreen(event.notification));
worker.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin) return;
  if (pathname.startsWith("/v/")) event.respondWith(file(event.request, pathname.split("/")[2]));
  else if (event.request.mode === "navigate" && !NOT_A_SCREEN.test(pathname)) {
    event.respondWith(page(event.request));
  }
};

/** Keep what a page has loaded, if its release is the server's, and drop any other release.
 * The page is kept anew when the `site`'s name or contact has changed, since it holds them.
 * @param {{release: string, files: string[], site: string}} loaded */
async function keep({ release, files, site }) {
  const cache = await caches.open(release);
  if ((await (await cache.match("/site"))?.text()) === site) return;
  const front = await fetch("/");
  if (!(await front.clone().text()).includes(`/v/${release}/`)) return;
  await cache.addAll([...new Set(files)]);
  await cache.put("/", front);
  await cache.put("/site", new Response(site));
  for (const name of await caches.keys()) if (name !== release) await caches.delete(name);
}

/** @param {Request} request @param {string} release */
async function file(request, release) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) (await caches.open(release)).put(request, response.clone());
  return response;
}

/** @param {Request} request */
async function page(request) {
  const kept = await caches.match("/", { ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((response) => (response.status < 500 ? response : kept));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

/** Show a notification, which the server has worded.
 * @param {{title: string, body: string, path: string, tag: string, language: string}} message */
function notify({ title, body, path, tag, language }) {
  const options = { body, tag, lang: language, icon: "/icons/icon-192.png", data: path };
  return worker.registration.showNotification(title, options);
}

/** Bring a screen forward. A page on another screen is left alone: it may have a race on.
 * @param {Notification} notification */
async function openScreen(notification) {
  notification.close();
  const url = location.origin + notification.data;
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window" });
  return pages.find((each) => each.url === url)?.focus() ?? worker.clients.openWindow(url);
}
