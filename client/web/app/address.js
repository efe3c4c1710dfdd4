/** The address bar: links change the screen without a page load, and Back works. */
import { Observable } from "./observable.js";

class Address extends Observable {
  /** Counts the player's own steps, so that following a link to the same place starts afresh. */
  visit = 0;

  /** @param {string} path */
  go(path) {
    const here = path === location.pathname + location.search;
    history[here ? "replaceState" : "pushState"](null, "", path);
    scrollTo(0, 0);
    this.arrive();
  }

  /** Say more exactly where the player already is. @param {string} path @param {unknown} state */
  correct(path, state = null) {
    history.replaceState(state, "", path);
    this.changed();
  }

  arrive() {
    this.visit += 1;
    this.changed();
  }
}

export const address = new Address();

addEventListener("popstate", () => address.arrive());
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  const path = link.pathname + link.search;
  if (!("replace" in link.dataset)) return address.go(path);
  history.replaceState(null, "", path);
  address.arrive();
});
