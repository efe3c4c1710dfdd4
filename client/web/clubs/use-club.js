/** A club as it stands, kept up to date while its table is followed. */
import { useEffect, useRef, useState } from "preact/hooks";
import { get } from "../net/api.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";

/** A game's table changes with everyone's results, so the club is read only this often. */
const AT_MOST_EVERY_MS = 3000;
/** Refusals which show that the page is out of date. */
const NEWS = ["unknown_club", "not_member", "not_owner"];

/** `invite` is what only members are told. @param {string} id @param {string} variant or "" */
export function useClub(id, variant) {
  const [answer, setAnswer] = useState(
    /** @type {import("../net/api.js").Answer<Wire.ClubPage>} */ ({}),
  );
  const [invite, setInvite] = useState(/** @type {Wire.Club | null} */ (null));
  const [version, setVersion] = useState(0);
  const waiting = useRef(0);
  const readAgain = () => setVersion((last) => last + 1);
  useEffect(() => {
    let wanted = true;
    get(`clubs/${encodeURIComponent(id)}${variant && `?variant=${variant}`}`).then((fresh) => {
      const isPassing = fresh.problem && fresh.problem.code !== "unknown_club";
      if (wanted) setAnswer((last) => (isPassing && last.data ? last : fresh));
    });
    return () => void (wanted = false);
  }, [variant, version]);
  useEffect(() => () => clearTimeout(waiting.current), []);

  const isMember = answer.data?.members.some((member) => member.id === connection.player?.id);
  useStandingRequest(isMember ? { type: "open_club", id } : null);
  useReply("club", (club) => {
    setInvite(club);
    if (invite) readAgain();
  });
  useReply("online", () => answer.problem && readAgain());
  useReply("error", ({ code }) => NEWS.includes(code) && readAgain());
  // The server sends the table again whenever the club or the day changes, too.
  useReply("leaderboard", () => {
    waiting.current ||= setTimeout(() => {
      waiting.current = 0;
      if (isMember) connection.send({ type: "open_club", id });
      else readAgain();
    }, AT_MOST_EVERY_MS);
  });
  return { club: answer.data, problem: answer.problem, invite };
}
