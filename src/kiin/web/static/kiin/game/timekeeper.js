/** @import {Stage} from "./shapes.js" */
import { one } from "../dom.js";
import { remembered } from "../remembered.js";
import { beep } from "../sound.js";
import { announce } from "./announcing.js";
import { asSpokenDuration } from "./figures.js";
import { filled, words } from "./words.js";

export const LAST_SECONDS = 10;
const CALLED_WITH_LEFT = [30, 20, 10];
const aloud = remembered("byoyomi-aloud", false);

/** @param {string} text it cuts short whatever is still being said, as a late second is a wrong one */
function speak(text) {
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: document.documentElement.lang }));
}

/**
 * As over a real board, the time that has been used is read: 10秒, 20秒, and then 1 to 9.
 * @param {number} length of the period, in seconds
 * @param {number} left
 */
function reading(length, left) {
  if (left >= length || left <= 0) return "";
  if (left < LAST_SECONDS) return String(Math.min(length, LAST_SECONDS) - left);
  return CALLED_WITH_LEFT.includes(left) ? asSpokenDuration((length - left) * 1000) : "";
}

/** Warns a player of their own byoyomi, by voice or by beeps. */
export class Timekeeper {
  /** @type {Stage | null} */
  #stage = null;
  #ply = -1;
  /** A fresh view can put the clock back by a moment, and no second is to be called twice. */
  #called = new Set();

  constructor() {
    const box = one("#aloud", HTMLInputElement);
    box.checked = aloud.get();
    box.addEventListener("change", () => {
      aloud.set(box.checked);
      speak(box.checked ? words.aloud : "");
    });
    // An iPhone lets a page speak only if it first did so when touched.
    addEventListener("click", () => aloud.get() && !speechSynthesis.speaking && speak(""), { once: true });
  }

  /**
   * To be called many times a second while the player's clock runs.
   * @param {number} ply
   * @param {Stage} stage
   * @param {number} left of it, in seconds
   */
  follow(ply, stage, left) {
    const before = this.#stage;
    if (ply !== this.#ply) this.#called.clear();
    [this.#ply, this.#stage] = [ply, stage];
    if (stage.kind === "main") return;
    const period = `${stage.kind} ${stage.reserves}`;
    const hasBegun = before && (stage.kind === "reserve" ? stage.reserves < before.reserves : before.kind === "main");
    if (hasBegun && this.#isNew(period)) this.#begin(stage);
    if (!this.#isNew(`${period} ${left}`)) return;
    const text = reading(stage.length / 1000, left);
    if (aloud.get() && text) speak(text);
    if (!aloud.get() && left > 0 && left <= LAST_SECONDS) beep(left <= 3);
  }

  /** @param {Stage} stage */
  #begin({ kind, reserves }) {
    const wording = kind === "byoyomi" ? words.byoyomiBegins : reserves ? words.reserveBegins : words.lastReserveBegins;
    (aloud.get() ? speak : announce)(filled(wording, { count: reserves }));
  }

  /** @param {string} moment */
  #isNew(moment) {
    return !this.#called.has(moment) && !!this.#called.add(moment);
  }
}
