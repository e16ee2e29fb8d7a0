import { remembered } from "./remembered.js";

export const sound = remembered("sound", true);

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only once it has been touched.
for (const touch of ["click", "keydown"]) addEventListener(touch, () => sound.get() && wake(), true);

/** Opening the sound device holds the page up, which must not be left to the first move. */
export function prepareSound() {
  if (sound.get()) audio ??= new AudioContext();
}

function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  return audio;
}

/**
 * @param {number} pitch in hertz
 * @param {number} length in seconds
 * @param {number} volume
 * @param {number} delay in seconds
 */
function tone(pitch, length, volume, delay = 0) {
  if (!sound.get()) return;
  const context = wake();
  if (context.state !== "running") return;
  const start = context.currentTime + delay;
  const wave = new OscillatorNode(context, { frequency: pitch });
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(volume, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + length);
  wave.connect(fade).connect(context.destination);
  wave.start(start);
  wave.stop(start + length);
}

/** A stone on wood: a sharp tick over a low knock. */
export function clack() {
  tone(2300, 0.03, 0.25);
  tone(1150, 0.05, 0.25);
  tone(380, 0.09, 0.3);
}

/** @param {boolean} isUrgent */
export function beep(isUrgent) {
  tone(isUrgent ? 1320 : 880, 0.18, 0.2);
}

export function chime() {
  tone(660, 0.5, 0.18);
  tone(990, 0.7, 0.18, 0.16);
}
