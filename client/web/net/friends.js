/** The player's friends, which the server keeps up to date. */
import { useState } from "preact/hooks";
import { useObserved } from "../app/observable.js";
import { connection, useReply, useStandingRequest } from "./connection.js";

/** @returns {Wire.Friends | undefined} */
export function useFriends() {
  const id = useObserved(connection).player?.id;
  const [last, setLast] = useState(/** @type {{id?: string, list?: Wire.Friends}} */ ({}));
  useStandingRequest({ type: "list_friends", follow: true });
  useReply("friends", (list) => setLast({ id: connection.player?.id, list }));
  return last.id === id ? last.list : undefined;
}
