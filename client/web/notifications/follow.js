/** Tells the server what it needs to notify: whether the page is in view, and the subscription. */
import { recall } from "../app/storage.js";
import { connection } from "../net/connection.js";

export function keepServerInformed() {
  let isTold = true; // hello says it too
  let renewedFor = "";
  const tell = () => (isTold = connection.send({ type: "look", looking: !document.hidden }));
  document.addEventListener("visibilitychange", tell);
  connection.on("online", () => {
    if (!isTold) tell();
    const id = connection.player?.id ?? "";
    // A tab that still has the last player must not end the new one's subscription.
    if (id === renewedFor || id !== recall("player", { id }).id) return;
    renewedFor = id;
    if (recall("notifications", null)) import("./push.js").then(({ push }) => push.renew());
  });
}
