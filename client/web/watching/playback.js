/** Play, pause, speed, step and scrub along a timeline. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { clockTime } from "../app/words.js";
import { Select } from "../parts/controls.js";
import { IconButton } from "../parts/icon.js";
import { isForGame } from "../table/cursor.js";

const TICK_MS = 50;
const SPEEDS = [0.5, 1, 2, 4, 8, 16].map((speed) => [speed, `${speed}×`]);

/** When `cue` changes, something else has chosen the moment: playback pauses and takes the keys.
 * @param {{stops: number[], ms: number, onSeek: (ms: number) => void, caption: string, cue?: object, turning?: number}} props */
export function Playback({ stops, ms, onSeek, caption, cue, turning }) {
  const [speed, setSpeed] = useState(1);
  const [playing, setPlaying] = useState(false);
  const end = stops.at(-1) ?? 0;
  const root = useRef(/** @type {HTMLElement | null} */ (null));

  useLayoutEffect(() => {
    if (!cue) return;
    setPlaying(false);
    /** @type {HTMLElement | null | undefined} */
    const play = root.current?.querySelector(".primary");
    play?.focus({ preventScroll: true });
  }, [cue]);

  useLayoutEffect(() => {
    if (!playing) return;
    if (ms >= end) return setPlaying(false);
    const since = performance.now();
    const advance = () => onSeek(Math.min(end, ms + (performance.now() - since) * speed));
    const timer = setTimeout(advance, TICK_MS);
    return () => clearTimeout(timer);
  }, [playing, ms, speed]);

  /** @param {number | undefined} to */
  function jump(to) {
    setPlaying(false);
    onSeek(to ?? ms);
  }
  const back = () => jump(stops.findLast((stop) => stop < ms));
  const forward = () => jump(stops.find((stop) => stop > ms));
  function toggle() {
    onSeek(ms >= end ? 0 : ms);
    setPlaying(!playing);
  }

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const target = /** @type {Element} */ (event.target);
      const action = { ArrowLeft: back, ArrowRight: forward, " ": toggle }[event.key];
      const ours = isForGame(event) || target.matches("[type=range]");
      if (!action || !ours || (action === toggle && target.closest("button, summary"))) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const scrub = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    jump(event.currentTarget.valueAsNumber);
  return html`<div class="playback panel" ref=${root}>
    <${IconButton} icon="previous" label=${t("Step back")} data-repeats onClick=${back} />
    <${IconButton} class="primary" icon=${playing ? "pause" : "play"} label=${playing ? t("Pause") : t("Play##a recording")}
      onClick=${toggle} />
    <${IconButton} icon="next" label=${t("Step forward")} data-repeats onClick=${forward} />
    <div class="timeline">
      <input type="range" aria-label=${t("Timeline")} aria-valuetext=${caption} max=${end} value=${ms} onInput=${scrub} />
      ${
        turning !== undefined &&
        html`<span class="turning" role="img" style=${{ "--at": turning / (end || 1) }}
          aria-label=${t("Turning point at {time}", { time: clockTime(turning) })} />`
      }
    </div>
    <span class="caption">${caption}</span>
    <${Select} bare label=${t("Speed")} value=${speed} choices=${SPEEDS}
      onChange=${(/** @type {string} */ value) => setSpeed(Number(value))} />
  </div>`;
}
