/** The front page's choice of game: three at hand, those with a rival first, and the rest in a dialog. */
import { useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { portraitOf } from "../games/registry.js";
import { connection } from "../net/connection.js";
import { gameNamed, gameTitle, offeredGame } from "../net/games.js";
import { chooseGame, GameChooser, Queued } from "../parts/chooser.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Picture } from "../table/picture.js";

const ALWAYS = ["tripeaks", "triple-yukon"];
const SPARE = "klondike";

/** The chosen game and the games at hand. Rivals are counted once, so nothing moves under a finger.
 * @param {Record<string, number> | undefined} rivals */
export function useGames(rivals) {
  const { variant: last, lastSizes } = useObserved(preferences).values;
  const first = useRef(rivals);
  const counts = (first.current ??= rivals) ?? {};
  const byRivals = (/** @type {string} */ a, /** @type {string} */ b) =>
    (counts[b] ?? 0) - (counts[a] ?? 0);
  const busiest = Object.keys(counts).sort(byRivals);
  // A newcomer who has yet to choose a game is led to where a rival waits.
  const isUndecided = connection.isNewGuest && !Object.keys(lastSizes).length;
  const variant = offeredGame(isUndecided ? (busiest[0] ?? last) : last);
  const third = useRef("");
  if (!ALWAYS.includes(variant)) third.current = variant;
  const other = third.current || (busiest.find((name) => !ALWAYS.includes(name)) ?? SPARE);
  return { variant, atHand: [...ALWAYS, other].sort(byRivals) };
}

/** @param {{variant: string, atHand: string[], rivals?: Record<string, number>}} props */
export function Games({ variant, atHand, rivals = {} }) {
  const [isOpen, setOpen] = useState(false);
  const elsewhere = Object.entries(rivals).filter(([name]) => !atHand.includes(name));
  return html`<div class="chooser at-hand">
      <div class="families" role="group" aria-label=${t("Game")}>
        ${atHand
          .flatMap((name) => gameNamed(name) ?? [])
          .map(
            (game) =>
              html`<button key=${game.name} aria-pressed=${game.name === variant} onClick=${() => chooseGame(game)}>
                <div aria-hidden="true"><${Picture} piles=${portraitOf(game.family)} /></div>
                ${gameTitle(game.name)}<${Queued} count=${rivals[game.name]} />
              </button>`,
          )}
        <button key="all" hidden=${!gameNamed(variant)} aria-haspopup="dialog" onClick=${() => setOpen(true)}>
          <div><div class="picture all"><${Icon} name="grid" /></div></div>
          ${t("All games")}<${Queued} count=${elsewhere.reduce((sum, [, count]) => sum + count, 0)} />
        </button>
      </div>
    </div>
    ${
      isOpen &&
      html`<${Dialog} title=${t("All games")} onClose=${() => setOpen(false)}>
        <${GameChooser} variant=${variant} waiting=${rivals} />
        <form method="dialog" class="stack">
          <button class="primary large">${t("Choose {game}", { game: gameTitle(variant) })}</button>
        </form>
      <//>`
    }`;
}
