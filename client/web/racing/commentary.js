/** Tells a race in sound and, for a screen reader, in words: moves, hints and changes of lead. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { notices } from "../app/notices.js";
import { sounds } from "../app/sounds.js";
import { callBack } from "../app/title.js";
import { useReply } from "../net/connection.js";
import { spokenName } from "../parts/name.js";
import { cardName, isFaceUp } from "../table/cards.js";
import { cardsHome, chainAfter, ends, movedCard, numbers } from "../table/views.js";
import { REACTIONS } from "./racers.js";

// A lead that changes with every card is not news.
const LEAD_HOLDS_MS = 2000;

/** @param {Wire.View} view the board before the move @param {string} move */
function moveName(view, move) {
  const card = movedCard(view, move);
  if (!card) return move === "d" ? "draw" : move;
  const { to } = ends(move);
  if (to === "waste") return cardName(card);
  return `${cardName(card)} to ${to === "f" ? "its foundation" : `pile ${numbers(to)[0] + 1}`}`;
}

/** @param {Wire.View} before @param {Wire.View} after @param {string} move */
function told(before, after, move) {
  /** @type {(string | null | undefined)[]} */
  let turned = [];
  if (before.kind === "tripeaks" && after.kind === "tripeaks") {
    turned = after.slots.filter((_, slot) => before.slots[slot] === "?");
  } else if (before.kind === "yukon" && after.kind === "yukon") {
    turned = after.piles
      .filter(({ down }, i) => down < before.piles[i].down)
      .map(({ up }) => up[0]);
  }
  const names = turned.filter(isFaceUp).map(cardName).join(" and ");
  const waste = after.kind === "tripeaks" && move[0] !== "p" && `waste is ${cardName(after.waste)}`;
  return [moveName(before, move), names && `turned up ${names}`, waste].filter(Boolean).join(", ");
}

/** @param {import("../race/visit.js").Visit} visit @param {import("../race/visit.js").Race} race */
export function useCommentary({ run, seat, hint }, { phase, players }) {
  const heard = useRef({ view: run?.view, chain: 0 });
  useLayoutEffect(() => {
    const [before, view] = [heard.current.view, run?.view];
    const chain = before && view ? chainAfter(heard.current.chain, before, view) : 0;
    heard.current = { view, chain };
    if (!before || !view) return;
    if (cardsHome(view) > cardsHome(before)) sounds.score(chain);
    else sounds.move();
  }, [run?.n]);

  useLayoutEffect(() => {
    if (run?.last) notices.announce(told(run.last.before, run.you.board, run.last.move));
  }, [run?.last]);

  useLayoutEffect(() => {
    if (hint?.move && run) notices.announce(`Hint: ${moveName(run.view, hint.move)}`);
    else if (hint) notices.show("No move helps from here. Try undoing a few.");
  }, [hint]);

  const watched = useRef(phase);
  useLayoutEffect(() => {
    const started = phase === "racing" && watched.current !== phase;
    watched.current = phase;
    if (started) sounds.start();
    if (started || phase === "countdown") {
      const text = started ? "The race is on!" : "The race is starting!";
      callBack(text);
      notices.announce(text);
    }
  }, [phase]);

  const best = Math.max(...players.map(({ progress }) => progress));
  const leaders = players.filter(({ progress }) => progress === best);
  const leader = players.length > 1 && leaders.length === 1 && phase === "racing" && leaders[0];
  const announced = useRef("");
  useEffect(() => {
    if (!leader || leader.id === announced.current) return;
    const timer = setTimeout(() => {
      announced.current = leader.id;
      notices.announce(leader.id === seat?.id ? "You lead." : `${spokenName(leader)} leads.`);
    }, LEAD_HOLDS_MS);
    return () => clearTimeout(timer);
  }, [leader && leader.id]);

  useReply("rematch_offered", () => notices.show("You are offered a rematch."));
  useReply("reacted", ({ id, reaction }) => {
    const player = players.find((each) => each.id === id);
    if (player && REACTIONS[reaction]) notices.announce(`${player.name}: ${REACTIONS[reaction]}`);
  });
}
