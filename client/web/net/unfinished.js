/** What the player has yet to finish, from any of their devices. The server keeps it up to date. */
import { useState } from "preact/hooks";
import { useObserved } from "../app/observable.js";
import { connection, useReply, useStandingRequest } from "./connection.js";

/** @typedef {Required<Pick<Wire.Unfinished, "games" | "waiting" | "tournaments">>} Lists */

/** @type {Lists} */
const NOTHING = { games: [], waiting: [], tournaments: [] };

/** The games are in order of urgency. @returns {Lists} */
export function useUnfinished() {
  const id = useObserved(connection).player?.id;
  const [last, setLast] = useState({ id, lists: NOTHING });
  useStandingRequest({ type: "list_unfinished", follow: true });
  useReply("unfinished", (lists) =>
    setLast({ id: connection.player?.id, lists: { ...NOTHING, ...lists } }),
  );
  return last.id === id ? last.lists : NOTHING;
}
