/** Starts the client: its language first, as other modules have messages among their constants. */
import { loadLanguage } from "./app/language.js";

loadLanguage().then(() => import("./app/start.js"));
