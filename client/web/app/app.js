/** The root component: the screen that the address names, and the banner and notices of every screen. */
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { connection, useReply } from "../net/connection.js";
import { Banner } from "../parts/banner.js";
import { Notices } from "../parts/notices.js";
import { OFFLINE, Page, ProblemPage, Waiting } from "../parts/page.js";
import { address } from "./address.js";
import { html } from "./html.js";
import { t } from "./language.js";
import { useObserved } from "./observable.js";
import { reloadIfOld } from "./release.js";
import { routeFor } from "./routes.js";
import { styles } from "./styles.js";

const NOT_FOUND = { code: "not_found", message: t("There is no page at this address.") };
const BROKEN = { code: "broken", message: t("This page could not be shown. Your games are safe.") };

/** @type {Map<import("./routes.js").Loader, import("./routes.js").ScreenModule | null>} */
const loaded = new Map(); // null for a screen that could not be fetched

export function App() {
  const { visit } = useObserved(address);
  useReply("signed_out", () => address.go("/")); // the next player has no seat in this one's game
  // A private link is followed from whichever box it was pasted into.
  const pasted = /%23token%3D([\w.-]*)/i.exec(location.pathname);
  if (pasted) history.replaceState(null, "", `/me#token=${pasted[1]}`);
  useLayoutEffect(() => {
    // A screen reader starts again from the top, as it would after a page load.
    if (visit && document.activeElement === document.body) {
      document.querySelector("main")?.focus({ preventScroll: true });
    }
  }, [visit]);
  return html`<${Banner} /><${CurrentScreen} path=${location.pathname} visit=${visit} /><${Notices} />`;
}

/** @param {{path: string, visit: number}} props */
function CurrentScreen({ path, visit }) {
  const [, redraw] = useState({});
  const [crash, recover] = useErrorBoundary((error) => reportError(error));
  useLayoutEffect(recover, [visit]);
  const route = routeFor(path);
  if (!route) return html`<${ProblemPage} problem=${NOT_FOUND} />`;
  const { load, props } = route;
  const screen = loaded.has(load) ? loaded.get(load) : load();
  if (screen instanceof Promise) {
    Promise.all([screen, styles("screens")])
      .catch(() => (reloadIfOld(), [null]))
      .then(([module]) => redraw(new Map(loaded.set(load, module))));
    return html`<${Page}><${Waiting} /><//>`;
  }
  if (!screen) return html`<${Unfetched} />`;
  if (crash) return html`<${ProblemPage} problem=${BROKEN} />`;
  return html`<${screen.Screen} ...${props} visit=${visit} />`;
}

/** A browser does not fetch a module twice, so the page is loaded again once there is a way. */
function Unfetched() {
  const isOnline = useObserved(connection).status === "online";
  useReply("online", () => isOnline || location.reload());
  return html`<${ProblemPage} problem=${isOnline ? BROKEN : OFFLINE} />`;
}
