/** The unfinished tournaments that this browser has entered or hosted: a private one has no other way back. */
import { useLayoutEffect } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { recall, remember } from "../app/storage.js";
import { DAY_MS } from "../app/words.js";
import { tournamentTitle } from "../games/titles.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { remindOf } from "./reminder.js";

/** @typedef {{code: string, name: string, player: string, until: number, starts?: number}} Note */

const MOST = 5;
/** How long after it was last known to be alive a tournament is still offered. */
const KEPT_MS = DAY_MS / 4;

function notes() {
  const kept = recall("tournaments", /** @type {Note[]} */ ([]));
  const player = connection.player?.id;
  if (!Array.isArray(kept)) return [];
  return kept.filter((note) => note?.until > serverNow() && note.player === player);
}

remindOf(notes());

/** @param {string} code @param {Wire.Tournament | null} tournament @param {boolean} gone */
export function useNoted(code, tournament, gone) {
  const player = connection.player?.id;
  const { name, phase, you, host, next_at } = tournament ?? {};
  const own = !gone && phase !== "finished" && Boolean(you || (host && host.id === player));
  const starts = (you && phase === "waiting" && next_at) || undefined;
  useLayoutEffect(() => {
    if (!tournament && !gone) return;
    const note = { code, name, player, starts, until: (next_at ?? serverNow()) + KEPT_MS };
    const others = notes().filter((each) => each.code !== code);
    remember("tournaments", [...(own ? [note] : []), ...others].slice(0, MOST));
    remindOf(notes());
  }, [name, own, gone, starts, next_at]);
}

/** @param {{except?: string}} props */
export const Recent = ({ except }) =>
  notes()
    .filter(({ code }) => code !== except)
    .map(
      ({ code, name }) =>
        html`<a class="unfinished" key=${code} href="/t/${code}">
          <span>${t("Your tournament")} · <bdi>${tournamentTitle(name)}</bdi></span><b>${t("Go back to it")}</b>
        </a>`,
    );
