/** The winner's board in a recent race, for when none is on. It is fetched only when there is one. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { preferences } from "../app/preferences.js";
import { styles } from "../app/styles.js";
import { Names } from "../parts/name.js";
import { WholeBoard } from "../watching/boards.js";
import { useReplays } from "../watching/use-replays.js";

await styles("watching");

/** @param {{codes: string[]}} props */
export function ReplayBoard({ codes }) {
  const shown = useReplays(codes, preferences.calm);
  if (!shown) return null;
  const { replay, family, players } = shown;
  const winner = players.find(({ id }) => id === replay.standings[0].id) ?? players[0];
  return html`<a href="/replay/${replay.code}">
      <b>${t("Replay")}</b><${Names} players=${players.slice(0, 2)} />
    </a>
    <div inert><${WholeBoard} key=${replay.code} label=${t("Replay")} family=${family} view=${winner.board} /></div>`;
}
