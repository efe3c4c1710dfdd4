/** Keeps an embedded table up to date. It is all the script that such a page has. */
const EVERY_MS = 15_000;

const timer = setInterval(async () => {
  if (document.hidden) return;
  // While the server is away, the last table stays up.
  const response = await fetch(location.href).catch(() => null);
  if (response?.status === 404) clearInterval(timer);
  else if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [main, fresh] = [document, page].map((each) => each.querySelector("main"));
  if (fresh && !fresh.isEqualNode(main)) main?.replaceWith(fresh);
}, EVERY_MS);
