/** A page cannot read why its socket was refused, so if the first one fails it asks the server. */
import { connection } from "../net/connection.js";
import { worded } from "./language.js";

export function explainRefusedOrigin() {
  const stop = connection.observe(async () => {
    if (connection.status === "connecting") return;
    stop();
    if (connection.status !== "reconnecting") return;
    const reply = await fetch(`/origin?${encodeURIComponent(location.origin)}`).catch(() => null);
    if (reply?.status !== 403) return;
    connection.refusal = worded(await reply.json()).message;
    connection.changed();
  });
}
