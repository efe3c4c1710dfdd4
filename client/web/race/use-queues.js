/** How many people and runs wait for a rival in each game, kept fresh while someone looks. */
import { useEffect, useState } from "preact/hooks";
import { useObserved } from "../app/observable.js";
import { get } from "../net/api.js";
import { connection, useReply } from "../net/connection.js";

const REFRESH_MS = 5000;

export function useQueueCounts() {
  const { status } = useObserved(connection);
  const [queues, setQueues] = useState(/** @type {Wire.Queues | undefined} */ (undefined));
  const [departures, setDepartures] = useState(0);
  // Someone who has just left a queue must not be shown themselves as waiting in it.
  useReply("left", () => setDepartures(departures + 1));
  const isOnline = status === "online";
  useEffect(() => {
    if (!isOnline) return;
    let wanted = true;
    const read = () => get("queues").then(({ data }) => wanted && setQueues(data));
    const timer = setInterval(() => document.hidden || read(), REFRESH_MS);
    read();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [isOnline, departures]);
  return isOnline ? queues : undefined;
}

/** The people and runs that the player could race now, in each game that has any.
 * @param {Wire.Queues} queues @param {Wire.WaitingRun[]} own @returns {Record<string, number>} */
export function rivalsIn({ waiting, runs = {}, machine_runs = {} }, own) {
  const rivals = { ...waiting };
  for (const [variant, count] of Object.entries(runs)) {
    const mine = own.filter((run) => run.variant === variant && run.kind === "quick").length;
    const others = count - (machine_runs[variant] ?? 0) - mine;
    if (others > 0) rivals[variant] = (rivals[variant] ?? 0) + others;
  }
  return rivals;
}
