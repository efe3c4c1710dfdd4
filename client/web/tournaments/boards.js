/** Boards for those who look on: the leaders' as they play, and a closed round's best runs. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { clockTime } from "../app/words.js";
import { useFamily } from "../games/registry.js";
import { get } from "../net/api.js";
import { useNow } from "../net/clock.js";
import { useReply } from "../net/connection.js";
import { Name } from "../parts/name.js";
import { howManyFit, tiling, WholeBoard } from "../watching/boards.js";
import { distinctName } from "../watching/names.js";
import { momentAt, momentsOf } from "../watching/recording.js";
import { useSize } from "../watching/use-size.js";
import { duration } from "./words.js";

/** @typedef {Wire.OpenBoard & {place?: number | null}} Shown */

const BEST_RUNS = 4;
/** A showing fits into a break, within these bounds, and then starts again. */
const SHOWING_MS = { least: 8000, most: 45_000, share: 0.7 };
const LAST_LOOK_MS = 4000;
const RETRY_MS = 2000;

/** @param {{tournament: Wire.Tournament}} props */
export function OpenBoards({ tournament: { code, round, current, options, namesakes } }) {
  const [news, setNews] = useState(/** @type {Wire.TournamentBoards | null} */ (null));
  useReply("tournament_boards", setNews);
  const family = useFamily(current?.variant ?? "");
  const boards = news?.code === code && news.round === round ? news.boards : [];
  const caption = options.board_delay_ms
    ? t("The leaders’ boards, {delay} ago", { delay: duration(options.board_delay_ms) })
    : t("The leaders’ boards, live");
  return html`<${Boards} caption=${caption} family=${family} boards=${boards} namesakes=${namesakes} />`;
}

/** Give it a new key for each round. @param {{current: Wire.RoundReport, breakMs: number, namesakes: Wire.Player[]}} props */
export function BestRuns({ current: { leaders, variant, number }, breakMs, namesakes }) {
  const family = useFamily(variant);
  const best = leaders.slice(0, BEST_RUNS);
  const frames = useFrames(best.map(({ code }) => code ?? ""));
  const runs = useMemo(
    () =>
      new Map(
        family
          ? frames.map((it) => [it.players[0].id, momentsOf(family, it.board, it.players[0].steps)])
          : [],
      ),
    [frames, family],
  );
  useNow(100);
  const now = performance.now(); // the server's time is corrected in jumps
  const began = useMemo(() => now, [runs]);
  const longest = Math.max(1, ...best.map(({ ms }) => ms));
  const showing = Math.min(SHOWING_MS.most, Math.max(SHOWING_MS.least, breakMs * SHOWING_MS.share));
  const speed = Math.ceil(longest / showing);
  const ms = (Math.max(0, now - began) % (longest / speed + LAST_LOOK_MS)) * speed;
  const boards = best.flatMap((run) => {
    const moments = runs.get(run.id);
    if (!moments) return [];
    // A run stops at its best, which is what counted.
    const peak = moments.find(({ progress }) => progress === run.progress)?.ms ?? Infinity;
    const { board, progress } = momentAt(moments, Math.min(ms, peak));
    return [{ ...run, board, progress }];
  });
  const title = t("Best runs of round {round}", { round: number });
  const pace = speed > 1 ? ` · ${t("{speed}× speed", { speed })}` : "";
  return html`<${Boards} family=${family} boards=${boards} namesakes=${namesakes}
    caption="${title} · ${clockTime(Math.min(ms, longest))}${pace}" />`;
}

/** @param {string[]} codes */
function useFrames(codes) {
  const [frames, setFrames] = useState(/** @type {Wire.Frames[]} */ ([]));
  useEffect(() => {
    let [wanted, timer] = [true, 0];
    async function read() {
      const answers = await Promise.all(codes.map((code) => get(`replays/${code}/frames`)));
      if (!wanted) return;
      setFrames(answers.flatMap(({ data }) => data ?? []));
      // Nobody stands by a projector to reload it.
      if (answers.some(({ problem }) => problem)) timer = setTimeout(read, RETRY_MS);
    }
    read();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [codes.join()]);
  return frames;
}

/** @param {{caption: string, family?: Family | null, boards: Shown[], namesakes: Wire.Player[]}} props */
function Boards({ caption, family, boards, namesakes }) {
  const { ref, ...room } = useSize();
  const drawn = family ? boards.filter(({ board }) => board.kind === family.kind) : [];
  const count = family ? howManyFit(drawn.length, family, room) : 0;
  const shown = useSteadyOrder(drawn.slice(0, count));
  const among = [...shown, ...namesakes];
  return html`<section class="showing" aria-label=${t("Boards")}>
    <h2>${caption}</h2>
    <div class="boards" ref=${ref}>
      <div style=${{ "--across": family ? tiling(count, family, room).across : 1 }}>
        ${shown.map(
          (each) =>
            html`<div class="baize" key=${each.id}>
              <p class="owner">
                ${each.place && html`<span class="medal" data-place=${each.place}>${each.place}</span>`}
                <${Name} player=${each} among=${among} /><b>${each.progress}</b>
              </p>
              <${WholeBoard} label=${t("{name}’s cards", { name: distinctName(each, among) })}
                 family=${family} view=${each.board} />
            </div>`,
        )}
      </div>
    </div>
  </section>`;
}

/** A board keeps its corner of the screen while the lead changes hands. @param {Shown[]} boards */
function useSteadyOrder(boards) {
  const [last] = useState({ ids: /** @type {string[]} */ ([]) });
  const fresh = boards.filter(({ id }) => !last.ids.includes(id));
  const kept = last.ids.flatMap(
    (id) => boards.find((each) => each.id === id) ?? fresh.shift() ?? [],
  );
  const shown = [...kept, ...fresh];
  last.ids = shown.map(({ id }) => id);
  return shown;
}
