/** How many people wait for a quick match in each game, kept fresh while someone looks. */
import { useEffect, useState } from "preact/hooks";
import { useObserved } from "../app/observable.js";
import { get } from "../net/api.js";
import { connection, useReply } from "../net/connection.js";

const REFRESH_MS = 5000;

/** @returns {Wire.Queues["waiting"]} */
export function useQueues() {
  const { status } = useObserved(connection);
  const [waiting, setWaiting] = useState({});
  const [departures, setDepartures] = useState(0);
  // Someone who has just left a queue must not be shown themselves as waiting in it.
  useReply("left", () => setDepartures(departures + 1));
  const isOnline = status === "online";
  useEffect(() => {
    if (!isOnline) return;
    let wanted = true;
    const read = () => get("queues").then(({ data }) => wanted && setWaiting(data?.waiting ?? {}));
    const timer = setInterval(() => document.hidden || read(), REFRESH_MS);
    read();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [isOnline, departures]);
  return isOnline ? waiting : {};
}
