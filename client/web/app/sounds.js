/** The game's sounds, synthesised so that there is nothing to download. */
import { preferences } from "./preferences.js";

const PENTATONIC = [0, 2, 4, 7, 9];

/** @type {AudioContext | undefined} */
let audio;

/** After a lock or a call, an iPhone's audio is "interrupted", and only a touch can resume it. */
function resume() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}
addEventListener("pointerup", resume, { capture: true });

/** @param {number} semitones above middle C @param {number} at @param {number} seconds */
function note(semitones, at = 0, seconds = 0.16, volume = 0.12) {
  // Browsers refuse sound until the page has been touched.
  if (!preferences.values.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  resume();
  const start = audio.currentTime + at;
  const tone = new OscillatorNode(audio, {
    type: "triangle",
    frequency: 261.6 * 2 ** (semitones / 12),
  });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

export const sounds = {
  move: () => note(-5, 0, 0.07),
  /** Each card of a chain sounds a step higher. @param {number} length */
  score(length) {
    const step = Math.min(length, 14);
    note(5 + 12 * Math.floor(step / 5) + PENTATONIC[step % 5]);
  },
  count: () => note(7, 0, 0.2),
  start: () => note(19, 0, 0.5),
  win: () => [12, 16, 19, 24, 28].forEach((pitch, i) => note(pitch, 0.15 + i * 0.09, 0.6, 0.09)),
};
