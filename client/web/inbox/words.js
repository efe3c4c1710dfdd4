/** What each item of the inbox says, and where it leads. */
import { html } from "../app/html.js";
import { parts, t } from "../app/language.js";
import { placeAmong } from "../app/words.js";
import { tournamentTitle } from "../games/titles.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { nameOf } from "../parts/name.js";
import { Timer } from "../tournaments/timer.js";

/** @typedef {{text: unknown, path: string, action: string}} Wording */

/** @param {Wire.InboxItem} item @returns {Wording} */
export function wordingOf(item) {
  const { kind, code, player, stage, outcome } = item;
  const who = { name: html`<bdi>${player ? nameOf(player) : t("Deleted player")}</bdi>` };
  const accept = t("Accept");
  const view = t("View##open an item");
  switch (kind) {
    case "challenge":
    case "rematch": {
      const path = `/r/${code}`;
      if (stage === "accepted")
        return { text: parts("{name} accepted your challenge.", who), path, action: t("Play") };
      if (stage === "declined") {
        const text = parts("{name} declined your challenge.", who);
        return { text, path: `/player/${player?.id}`, action: view };
      }
      if (item.recorded) {
        const text =
          kind === "rematch"
            ? parts("{name} went first in a return race.", who)
            : parts("{name} challenges you, and went first.", who);
        return { text, path, action: t("Play") };
      }
      const text =
        kind === "rematch"
          ? parts("{name} offers a rematch.", who)
          : parts("{name} challenges you.", who);
      return { text, path, action: accept };
    }
    case "result":
      return { text: resultText(item, who), path: `/r/${code}?result`, action: view };
    case "ghost": {
      const text =
        outcome === "lost"
          ? parts("{name} beat your ghost.", who)
          : parts("{name} raced your ghost, and did not beat it.", who);
      return { text, path: `/replay/${code}`, action: view };
    }
    case "tournament":
      return { text: tournamentText(item), path: `/t/${code}`, action: t("Play") };
    case "friend": {
      const text =
        stage === "offered"
          ? parts("{name} wants to be your friend.", who)
          : parts("{name} is now your friend.", who);
      return { text, path: "/friends", action: view };
    }
    case "moderation":
      return { text: decisionText(item), path: `/player/${connection.player?.id}`, action: view };
    default:
      return { text: t("Reload the page to read this."), path: "/inbox", action: view };
  }
}

/** The game, and the length of a match. @param {Wire.InboxItem} item */
export const gameOf = ({ variant, first_to }) =>
  variant &&
  (first_to && first_to > 1 ? t("{game} match", { game: gameTitle(variant) }) : gameTitle(variant));

/** @param {Wire.InboxItem} item @param {{name: unknown}} who */
function resultText({ player, outcome, place, seats }, who) {
  if (!outcome) return t("Nobody raced your run in time.");
  if (player && outcome === "won") return parts("You beat {name}.", who);
  if (player && outcome === "lost") return parts("{name} beat you.", who);
  if (player && outcome === "drew") return parts("You tied with {name}.", who);
  return place && seats && seats > 1
    ? t("Your race is over: {place}.", { place: placeAmong(place, seats) })
    : t("Your race is over.");
}

/** @param {Wire.InboxItem} item */
function tournamentText({ name: title, stage, starts_at, round }) {
  const name = html`<bdi>${tournamentTitle(title ?? "")}</bdi>`;
  if (stage === "soon" && starts_at) {
    const time = html`<${Timer} until=${starts_at} label=${t("Time to the tournament")} />`;
    return parts("{name} starts in {time}", { name, time });
  }
  return round && round > 1
    ? parts("{name} is on now", { name })
    : parts("{name} has begun", { name });
}

/** @param {Wire.InboxItem} item */
function decisionText({ decision, undone, name, code }) {
  if (undone) return t("A moderator took back a decision about you.");
  /** @type {Record<string, string>} */
  const texts = {
    strike: t("A moderator struck one of your results."),
    mark: t("A moderator marked one of your runs as a machine’s."),
    clear: code ? t("A moderator cleared one of your runs.") : t("No longer a declared machine"),
    rename: t("A moderator changed your name to {name}.", { name: name ?? "" }),
    free_name: t("You may choose your name again."),
    ban: t("You are banned from public play. You can still play alone or with friends."),
    lift_ban: t("Your ban was lifted."),
    appoint: t("You are now a moderator."),
    retire: t("You are no longer a moderator."),
  };
  return texts[decision ?? ""] ?? t("A moderator made a decision about you.");
}
