/** Starts the client. */
import { h, render } from "preact";
import { App } from "./app/app.js";
import { ignoreDoubleTaps } from "./app/double-tap.js";
import { explainRefusedOrigin } from "./app/origin.js";
import { preferences } from "./app/preferences.js";
import { bearTranslators } from "./app/translators.js";
import { connection } from "./net/connection.js";

preferences.apply();
ignoreDoubleTaps();
connection.open();
explainRefusedOrigin();
bearTranslators(document.body);
render(h(App, null), /** @type {HTMLElement} */ (document.getElementById("app")));
