/** Finds out whose a token is, without becoming that player. */
import { t, worded } from "../app/language.js";
import { PROTOCOL, SOCKET_URL } from "../net/connection.js";

const NO_ANSWER = {
  code: "bad_token",
  message: t("The server did not answer. Open the link again in a moment."),
};

/** Asked on a socket of its own, so that a bad link costs nobody their player.
 * @param {string} token @returns {Promise<import("../net/api.js").Answer<Wire.Player>>} */
export function ownerOf(token) {
  return new Promise((resolve) => {
    const socket = new WebSocket(SOCKET_URL);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: PROTOCOL, token }));
    socket.onclose = () => resolve({ problem: NO_ANSWER });
    socket.onmessage = (event) => {
      const reply = JSON.parse(event.data);
      resolve(reply.type === "welcome" ? { data: reply.player } : { problem: worded(reply) });
      socket.close();
    };
  });
}
