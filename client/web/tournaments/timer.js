/** The time left until a round begins or ends, by the server's clock. */
import { html } from "../app/html.js";
import { plural, t } from "../app/language.js";
import { clockTime, DAY_MS } from "../app/words.js";
import { useNow } from "../net/clock.js";

const SOON_MS = 10_000;
/** A hold runs out by itself, and the deal that follows must be no surprise. */
const LAPSE_SHOWN_MS = 30_000;

/** @param {{until: number, label: string}} props */
export function Timer({ until, label }) {
  const left = until - useNow();
  const text =
    left > 2 * DAY_MS
      ? plural(Math.round(left / DAY_MS), "{count} day", "{count} days")
      : clockTime(left + 999);
  return html`<b class="timer" role="timer" aria-label=${label} data-soon=${left <= SOON_MS || undefined}>${text}</b>`;
}

/** What the tournament is counting down to, if anything.
 * @param {{tournament: Wire.Tournament}} props */
export function TournamentClock({ tournament }) {
  const { phase, round, current, next_at, held, postponed } = tournament;
  const [label, until] =
    phase === "round"
      ? [t("Time left"), current?.deadline]
      : [round ? t("Round {round} starts in", { round: round + 1 }) : t("Starts in"), next_at];
  const now = useNow(1000);
  if (postponed || (held && (next_at ?? 0) - now > LAPSE_SHOWN_MS))
    return html`<p class="tournament-clock">
      <small>${t("Round {round} is next", { round: round + 1 })}</small><b>${postponed ? t("Paused for maintenance") : t("On hold")}</b>
    </p>`;
  if (phase === "finished" || !until) return null;
  return html`<p class="tournament-clock"><small>${label}</small><${Timer} until=${until} label=${label} /></p>`;
}
