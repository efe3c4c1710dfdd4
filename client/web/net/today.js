/** Reads what is going on today, and the player's part in it. */
import { useEffect, useState } from "preact/hooks";
import { useObserved } from "../app/observable.js";
import { get } from "./api.js";
import { connection } from "./connection.js";

/** The player's own part costs the server more, so a refresh leaves it out until the day turns.
 * @param {{refreshMs?: number, wanted?: boolean, subject?: unknown}} options it is read again when `subject` changes
 * @returns {Wire.Today | undefined} */
export function useToday({ refreshMs, wanted = true, subject }) {
  const { token, status, welcome } = useObserved(connection);
  const banned = welcome?.banned;
  const [today, setToday] = useState(/** @type {Wire.Today | undefined} */ (undefined));
  useEffect(() => {
    if (status !== "online" || !wanted) return;
    let current = true;
    /** @type {Wire.Today | undefined} */
    let last;
    /** @param {boolean} own */
    async function read(own) {
      const { data } = await get(
        "today",
        own ? { headers: { Authorization: `Bearer ${token}` } } : {},
      );
      if (!data || !current) return;
      if (!own && data.date !== last?.date) return void read(true);
      last = { ...data, you: data.you ?? last?.you };
      setToday(last);
    }
    const onReturn = () => document.hidden || read(true);
    const timer = refreshMs && setInterval(() => document.hidden || read(false), refreshMs);
    document.addEventListener("visibilitychange", onReturn);
    read(true);
    return () => {
      current = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, [token, status, wanted, subject, banned]);
  return today;
}
