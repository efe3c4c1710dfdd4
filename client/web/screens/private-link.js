/** Takes on the player of a private link, asking first if that would leave games behind. */
import { useEffect, useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { notices } from "../app/notices.js";
import { useObserved } from "../app/observable.js";
import { counted } from "../app/words.js";
import { answerTo } from "../parts/answer.js";
import { get } from "../net/api.js";
import { OLD_PROTOCOL, PROTOCOL, SOCKET_URL, connection } from "../net/connection.js";
import { CopyButton, privateLink } from "../parts/copy.js";
import { Absent, Page } from "../parts/page.js";

const CUT_SHORT = {
  code: "bad_token",
  message: "Open the whole link again, with the part after the #.",
};
const NO_ANSWER = {
  code: "bad_token",
  message: "The server did not answer. Open the link again in a moment.",
};

/** @param {{visit: number}} props */
export const Screen = ({ visit }) => html`<${PrivateLink} key=${visit} />`;

function PrivateLink() {
  const [token] = useState(takeToken);
  const [owner, setOwner] = useState(
    /** @type {import("../net/api.js").Answer<Wire.Player>} */ ({}),
  );
  useEffect(() => void ownerOf(token).then(setOwner), []);
  const { player, status } = useObserved(connection);
  const [stake, setStake] = useState(/** @type {import("../net/api.js").Answer<string[]>} */ ({}));
  useEffect(() => void (status === "online" && atStake().then(setStake)), [status]);

  function accept() {
    connection.become(token);
    notices.show(`You are now playing as ${owner.data?.name}.`);
    address.correct("/");
  }
  const safe = owner.data && stake.data && (!stake.data.length || player?.id === owner.data.id);
  useEffect(() => void (safe && accept()), [safe]);

  if (!owner.data || !stake.data || safe)
    return html`<${Absent} problem=${owner.problem ?? stake.problem} />`;
  return html`<${Page} title="Private link">
    <div class="centre">
      <h1>Play as <bdi>${owner.data.name}</bdi>?</h1>
      <p>
        This browser is <bdi>${player?.name}</bdi>, with ${new Intl.ListFormat("en-GB").format(stake.data)}. To come back
        to that player you will need its own private link, so copy it first.
      </p>
      <div class="row">
        <${CopyButton} text=${privateLink(connection.token)}>Copy the old link<//>
        <button class="primary" onClick=${accept}>Switch player</button>
        <a class="button" href="/">Cancel</a>
      </div>
    </div>
  <//>`;
}

/** What the present player would leave behind, in words.
 * @returns {Promise<import("../net/api.js").Answer<string[]>>} */
async function atStake() {
  const [profile, unfinished, clubs] = await Promise.all([
    get(`players/${connection.player?.id}?limit=1`),
    answerTo({ type: "list_unfinished" }, "unfinished"),
    answerTo({ type: "list_clubs" }, "clubs"),
  ]);
  // An older server keeps no such lists.
  const failed = [profile, unfinished, clubs].find(
    ({ problem }) => problem && problem.code !== "unknown_type",
  );
  if (failed) return { problem: failed.problem };
  const counts = Object.entries({
    game: profile.data.total,
    "unfinished game": unfinished.data?.games.length,
    club: clubs.data?.clubs.length,
  });
  return { data: counts.flatMap(([noun, count]) => (count ? [counted(count, noun)] : [])) };
}

/** The token must not stay in the address bar or the history. */
function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token")?.trim() ?? "";
  history.replaceState(null, "", "/me");
  return token;
}

/** Asked on a socket of its own, so that a bad link costs nobody their player.
 * @param {string} token @returns {Promise<import("../net/api.js").Answer<Wire.Player>>} */
function ownerOf(token, protocol = PROTOCOL) {
  return new Promise((resolve) => {
    if (!token) return resolve({ problem: CUT_SHORT });
    const socket = new WebSocket(SOCKET_URL);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol, token }));
    socket.onclose = () => resolve({ problem: NO_ANSWER });
    socket.onmessage = (event) => {
      const reply = JSON.parse(event.data);
      if (reply.code === "bad_protocol" && protocol === PROTOCOL)
        resolve(ownerOf(token, OLD_PROTOCOL));
      else resolve(reply.type === "welcome" ? { data: reply.player } : { problem: reply });
      socket.close();
    };
  });
}
