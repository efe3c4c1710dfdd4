/** Keeps an embedded table up to date. It is all the script that such a page has. */
const EVERY_MS = 15_000;

const timer = setInterval(async () => {
  if (document.hidden) return;
  // While the server is away, the last table stays up.
  const response = await fetch(location.href).catch(() => null);
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  if (response?.status === 404) {
    clearInterval(timer);
    main.textContent = (await response.json()).message;
  } else if (response?.ok) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.querySelector("main");
    if (fresh && !fresh.isEqualNode(main)) main.replaceWith(fresh);
  }
}, EVERY_MS);
