/** Connects, and draws the first screen. */
import { h, render } from "preact";
import { App } from "./app.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { explainRefusedOrigin } from "./origin.js";
import { preferences } from "./preferences.js";
import { followReleases } from "./release.js";
import { bearTranslators } from "./translators.js";
import { connection } from "../net/connection.js";
import { keepServerInformed } from "../notifications/follow.js";

// In the bundle, this is how a test or the console reaches the page's own socket.
export { connection };

preferences.apply();
ignoreDoubleTaps();
followReleases();
keepServerInformed();
connection.open();
explainRefusedOrigin();
bearTranslators(document.body);
render(h(App, null), /** @type {HTMLElement} */ (document.getElementById("app")));
