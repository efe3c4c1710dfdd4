/** What a room will play: in words for everyone, and as controls for its host. */
import { useState } from "preact/hooks";
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { labelled } from "../app/words.js";
import { connection, useReply, useStandingRequest } from "../net/connection.js";
import { GameChooser } from "../parts/chooser.js";
import { DIFFICULTIES, Select, Switch } from "../parts/controls.js";
import { DealNumber } from "./deal-number.js";

/** @typedef {import("./visit.js").Race} Race */

const MINUTES = [1, 2, 3, 5, 10, 15, 25, 40, 60, 90, 120];
const SEATS = [2, 3, 4, 5, 6, 7, 8];
const LENGTHS = [
  [1, t("Single race")],
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((n) => [n, t("First to {count}", { count: n })]),
];

/** @param {number} ms */
export const limitText = (ms) =>
  ms % 60_000
    ? plural(Math.round(ms / 1000), "{count} second", "{count} seconds")
    : plural(ms / 60_000, "{count} minute", "{count} minutes");

/** @type {Record<string, string>} */
const WINNABLE = {
  easy: t("winnable, easy"),
  medium: t("winnable, medium"),
  hard: t("winnable, hard"),
};

/** @param {string | null} [difficulty] */
const winnableText = (difficulty) => WINNABLE[difficulty ?? ""] ?? t("winnable");

/** Whether a deal that a player chose can be won; the server's own always can. @param {Race} race */
export function useAssessment({ room, commitment }) {
  const [answer, setAnswer] = useState({ commitment: "", text: "" });
  const known = answer.commitment === commitment;
  useStandingRequest(room.seed_chosen && !known ? { type: "assess" } : null, commitment);
  useReply("assessed", ({ commitment, winnable, difficulty }) => {
    const no = winnable === false ? t("cannot be won") : t("not known to be winnable");
    const text = winnable ? winnableText(difficulty) : no;
    setAnswer({ commitment, text });
  });
  if (room.seed_chosen) return known ? answer.text : "";
  return winnableText(room.difficulty);
}

/** @param {{race: Race}} props */
export function RoomSummary({ race }) {
  const { room } = race;
  const verdict = useAssessment(race);
  const ownDeal = room.seed ? t("Deal #{seed}", { seed: room.seed }) : t("Host’s own deal");
  const deal = room.seed_chosen ? ownDeal : t("Fresh deal");
  const facts = [
    ...(room.first_to ? [t("First to {count} wins", { count: room.first_to })] : []),
    room.time_limit_ms ? limitText(room.time_limit_ms) : t("No time limit"),
    room.undo ? t("Undo allowed") : t("No undo"),
    room.hints ? t("Hints allowed") : t("No hints"),
    verdict ? labelled(deal, verdict) : deal,
  ];
  return html`<ul class="chips">${facts.map((fact) => html`<li>${fact}</li>`)}</ul>
    <p class="note">
      ${
        room.sealed
          ? t("A sealed race: until it ends, spectators and rivals see only progress.")
          : t("An open race: spectators can see every player’s face-up cards.")
      }
    </p>`;
}

/** @param {{race: Race, deal: ReturnType<typeof import("./deal-number.js").useDealNumber>}} props */
export function RoomOptions({ race: { room, variant, players }, deal }) {
  /** @param {string} option @param {(value: any) => unknown} read */
  const set =
    (option, read = (value) => value) =>
    (/** @type {unknown} */ value) =>
      connection.ask({ type: "configure", [option]: read(value) });
  const seats = SEATS.filter((n) => n >= players.length).map((n) => [n, String(n)]);
  const limit = room.time_limit_ms ?? 0;
  const limits = [...new Set([limit, ...MINUTES.map((minutes) => minutes * 60_000)])]
    .sort((a, b) => a - b)
    .map((ms) => [ms, ms ? limitText(ms) : t("None##no time limit")]);
  return html`<div class="fields">
    <${RoomGame} variant=${variant} />
    ${!room.challenged && html`<${Select} label=${t("Seats")} value=${room.seats} choices=${seats} onChange=${set("seats", Number)} />`}
    <${Select} label=${t("Match")} value=${room.first_to ?? 1} choices=${LENGTHS} onChange=${set("first_to", Number)} />
    <${Select} label=${t("Time limit")} value=${limit} choices=${limits} onChange=${set("time_limit_ms", Number)} />
    <${Switch} label=${t("Undo##an option")} value=${room.undo} onChange=${set("undo")} />
    <${Switch} label=${t("Hints")} value=${room.hints} onChange=${set("hints")} />
    <${Switch} label=${t("Sealed")} note=${t("Spectators see only progress")} value=${room.sealed} onChange=${set("sealed")} />
    <${Switch} label=${t("Listed")} note=${t("Anyone can find it under Watch")} value=${room.listed} onChange=${set("listed")} />
    <${DealNumber} deal=${deal} />
    ${
      !room.seed_chosen &&
      html`<${Select} label=${t("Difficulty")} value=${room.difficulty_chosen ? room.difficulty : "any"} choices=${DIFFICULTIES}
      onChange=${set("difficulty")} />`
    }
  </div>`;
}

/** The host's choice shows at once, though the server may take a while to find its deal.
 * @param {{variant: string}} props */
function RoomGame({ variant }) {
  const [asked, setAsked] = useState("");
  useReply("snapshot", (race) => race.variant === asked && setAsked(""));
  useReply("error", ({ request }) => request === "configure" && setAsked(""));
  useReply("dropped", () => setAsked(""));
  /** @param {string} variant */
  function choose(variant) {
    connection.ask({ type: "configure", variant });
    if (connection.status === "online") setAsked(variant);
  }
  return html`<${GameChooser} variant=${asked || variant} onChange=${choose} />`;
}
