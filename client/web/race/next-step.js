/** What to do after a result: one step stands out, and the rest follow it quietly. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection } from "../net/connection.js";
import { ChallengeButton } from "../parts/copy.js";
import { ShareResult } from "../records/daily-place.js";
import { retryPath } from "./new-deal.js";
import { hasLeft } from "./ranking.js";
import { RematchButton, RematchNote, ReturnRaceButton } from "./rematch.js";

/**
 * @typedef {object} Props
 * @property {import("./in-race.js").InRace} visit
 * @property {import("./visit.js").Race} race
 * @property {string | null} seed Null while a daily is sealed.
 * @property {string} code The replay's, which does not lead into the room.
 * @property {Wire.Standing} mine
 * @property {Wire.Today} [today]
 * @property {Wire.Leaderboard} [leaderboard]
 */

/** @param {string} path @param {string} text */
const link = (path, text) => html`<a class="button" href=${path}>${text}</a>`;

/** @param {Props} props */
export function NextStep(props) {
  const { visit, race, mine } = props;
  const cutShort = ["beaten", "time", "gone", "idle"].includes(visit.seat?.through ?? "");
  const hasRematch =
    race.room.kind === "room" ||
    (race.room.kind === "quick" && (hadTurns(race) || !isDeserted(race, mine)));
  return html`${hasRematch && html`<${RematchNote} visit=${visit} race=${race} />`}
    <div class="next">
      ${steps(props)}
      ${
        cutShort &&
        html`<button title=${t("Play on from here, as practice")}
        onClick=${() => connection.ask({ type: "carry_on" })}>${t("Finish anyway")}</button>`
      }
    </div>`;
}

/** Whether one went first and the other followed, so that they need not meet for the next either.
 * @param {Props["race"]} race */
const hadTurns = (race) => race.players.some(({ recorded }) => recorded);

/** Whether a rematch would be an empty room.
 * @param {Props["race"]} race @param {Wire.Standing} mine */
const isDeserted = (race, mine) =>
  !race.rematch &&
  race.players.every((each) => each.id === mine.id || hasLeft(each) || each.through === "idle");

/** The best comes first. @param {Props} props */
function steps({ visit, race, seed, code, mine, today, leaderboard }) {
  const { room, variant } = race;
  const lost = !mine.won && (mine.place > 1 || race.players.length === 1);
  const replay =
    seed !== null &&
    link(`/replay/${code}`, lost ? t("What went wrong?") : t("Replay and analysis"));
  const challenge = seed !== null && html`<${ChallengeButton} code=${code} id=${mine.id} />`;
  const rematch = html`<${RematchButton} visit=${visit} race=${race} />`;
  const opponent = link(`/queue/${variant}`, t("New opponent"));
  const front = link("/", t("Front page"));
  const fresh = link(`/solo/${variant}`, t("New deal"));
  const retry = retryPath(room);
  if (retry) {
    const back = link(`/replay/${room.carries_on}`, t("Back to the analysis"));
    if (mine.won) return [back, link(`/player/${mine.id}`, t("Profile")), fresh];
    const again = html`<a class="button" href=${retry} data-replace>${t("Try again")}</a>`;
    return [again, replay, back, fresh];
  }
  if (room.carries_on && !room.date) {
    const back = link(`/r/${room.carries_on}?result`, t("Back to the result"));
    return [back, front, replay, challenge];
  }
  if (hadTurns(race)) {
    const again = race.rematch ? rematch : html`<${ReturnRaceButton} />`;
    return room.rated && !race.rematch
      ? [opponent, again, replay, challenge]
      : [again, room.rated ? opponent : front, replay, challenge];
  }
  switch (room.kind) {
    case "solo": {
      const others = [fresh, link(`/solo/${variant}/${seed}`, t("Try again"))];
      return mine.won ? [challenge, ...others, replay] : [replay, ...others, challenge];
    }
    case "daily":
    case "practice": {
      const daily = `/daily/${variant}/${room.date}`;
      const next = nextDaily(variant, today);
      return [
        next ? link(`/daily/${next}`, t("Another daily")) : fresh,
        link(daily, t("Leaderboard")),
        link(`${daily}/play`, t("Practise")),
        room.kind === "daily" && html`<${ShareResult} leaderboard=${leaderboard} />`,
        replay,
        challenge,
      ];
    }
    case "ghost": {
      const again = history.state?.again && link(history.state.again, t("Try again"));
      if (mine.place === 1) return [challenge, again, fresh, replay];
      return [again, fresh, replay, challenge];
    }
    case "tournament":
      return [link(`/t/${room.tournament}`, t("The tournament")), front, replay, challenge];
    case "quick":
      return [!isDeserted(race, mine) && rematch, opponent, replay, challenge];
    default:
      return [isDeserted(race, mine) && opponent, rematch, front, replay, challenge];
  }
}

/** The next game along whose daily is still to play. @param {string} variant @param {Wire.Today} [today] */
function nextDaily(variant, today) {
  const names = connection.games.map(({ name }) => name);
  const at = names.indexOf(variant);
  return [...names.slice(at + 1), ...names.slice(0, at)].find(
    (name) => !today?.you?.dailies.some((each) => each.variant === name),
  );
}
