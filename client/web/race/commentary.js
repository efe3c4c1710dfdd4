/** Tells a race in sound and, for a screen reader, in words: moves, hints and changes of lead. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { list, t } from "../app/language.js";
import { notices } from "../app/notices.js";
import { sounds } from "../app/sounds.js";
import { callBack } from "../app/title.js";
import { COMMA, labelled } from "../app/words.js";
import { useReply } from "../net/connection.js";
import { spokenName } from "../parts/name.js";
import { cardName } from "../table/cards.js";
import { REACTIONS } from "./racers.js";
import { leadOf } from "./ranking.js";

// A lead that changes with every card is not news.
const LEAD_HOLDS_MS = 2000;

/** @type {Record<string, string>} */
const TOOL_MOVES = {
  undo: t("undo##a move, spoken"),
  redo: t("redo##a move, spoken"),
  collect: t("collect##a move, spoken"),
};

/** @param {Family} family @param {Wire.View} before @param {Wire.View} after @param {string} move */
function told(family, before, after, move) {
  const names = list(family.turnedUp(before, after).map(cardName));
  return [
    TOOL_MOVES[move] ?? family.moveName(before, move),
    names && t("turned up {cards}", { cards: names }),
    family.remark?.(after, move, before),
  ]
    .filter(Boolean)
    .join(COMMA);
}

/** @param {import("./in-race.js").InRace} visit @param {import("./visit.js").Race} race */
export function useCommentary({ run, seat, hint }, { phase, players }) {
  const heard = useRef({ view: run?.view, chain: 0 });
  useLayoutEffect(() => {
    const [before, view] = [heard.current.view, run?.view];
    const chain = (before && run?.family.chainAfter?.(heard.current.chain, before, view)) ?? 0;
    heard.current = { view, chain };
    if (!before || !run) return;
    if (run.family.cardsHome(view) > run.family.cardsHome(before)) sounds.score(chain);
    else sounds.move();
  }, [run?.n]);

  useLayoutEffect(() => {
    if (run?.last)
      notices.announce(told(run.family, run.last.before, run.you.board, run.last.move));
  }, [run?.last]);

  useLayoutEffect(() => {
    if (hint?.move && run)
      notices.announce(t("Hint: {move}", { move: run.family.moveName(run.view, hint.move) }));
    else if (hint && run?.also.includes("undo"))
      notices.show(t("No move helps from here. Try undoing a few."));
    else if (hint) notices.show(t("No move helps from here."));
  }, [hint]);

  const watched = useRef(phase);
  useLayoutEffect(() => {
    const started = phase === "racing" && watched.current !== phase;
    watched.current = phase;
    if (started) sounds.start();
    if (started || phase === "countdown") {
      const text = started ? t("The race is on!") : t("The race is starting!");
      callBack(text);
      notices.announce(text);
    }
  }, [phase]);

  const leader = phase === "racing" && leadOf(players)?.leader;
  const announced = useRef("");
  useEffect(() => {
    if (!leader || leader.id === announced.current) return;
    const timer = setTimeout(() => {
      announced.current = leader.id;
      notices.announce(
        leader.id === seat?.id ? t("You lead.") : t("{name} leads.", { name: spokenName(leader) }),
      );
    }, LEAD_HOLDS_MS);
    return () => clearTimeout(timer);
  }, [leader && leader.id]);

  useReply("rematch_offered", () => callBack(t("You are offered a rematch!")));
  useReply("reacted", ({ id, reaction }) => {
    const player = players.find((each) => each.id === id);
    if (player && REACTIONS[reaction])
      notices.announce(labelled(spokenName(player), REACTIONS[reaction]));
  });
}
