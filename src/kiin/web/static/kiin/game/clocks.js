/** @import {Clock, Side, View} from "./shapes.js" */
import { all, one, show } from "../dom.js";
import { announce } from "./announcing.js";
import { asDuration, asSpokenDuration, asTime } from "./figures.js";
import { SIDES } from "./shapes.js";
import { LAST_SECONDS, Timekeeper } from "./timekeeper.js";
import { filled, listed, sentence, sideName, words } from "./words.js";

/**
 * The stage that a turn of this length has reached, and what is left of it.
 * @param {Clock} clock
 * @param {number} spent
 */
function reached({ stages }, spent) {
  let left = -spent;
  const stage = stages.find(({ length }) => (left += length) >= 0) ?? stages[stages.length - 1];
  return { stage, left };
}

/** Shows the server's clocks ticking. It decides nothing. */
export class Clocks {
  /** @type {View | null} */
  #view = null;
  #since = 0;
  /** @type {number | null} */
  #frozenAt = null;
  /** @type {Partial<Record<Side, () => string>>} */
  #readings = {};
  #timekeeper = document.querySelector("#aloud") && new Timekeeper();
  #ownSide;
  #onGraceOver;

  /**
   * @param {Side | null} ownSide
   * @param {() => void} onGraceOver
   */
  constructor(ownSide, onGraceOver) {
    this.#ownSide = ownSide;
    this.#onGraceOver = onGraceOver;
    setInterval(() => this.#tick(), 100);
  }

  /** @param {View} view */
  set(view) {
    this.#view = view;
    this.#since = performance.now();
    this.#frozenAt = null;
    this.#tick();
  }

  /** With no connection, the page cannot know whether time is running. */
  freeze() {
    this.#frozenAt ??= performance.now();
  }

  read() {
    announce(SIDES.flatMap((side) => this.#readings[side]?.() ?? []).join(" ") || words.noClock);
  }

  #tick() {
    const view = this.#view;
    if (!view) return;
    const elapsed = (this.#frozenAt ?? performance.now()) - this.#since;
    for (const side of SIDES) {
      const clock = view.clocks[side];
      if (clock) this.#draw(side, clock, elapsed);
    }
    if (!view.absent) return;
    show({ grace: asDuration(view.absent.grace - elapsed) });
    if (view.absent.grace > 0 && elapsed > view.absent.grace) {
      view.absent.grace = 0;
      this.#onGraceOver();
    }
  }

  /**
   * @param {Side} side
   * @param {Clock} clock
   * @param {number} elapsed
   */
  #draw(side, clock, elapsed) {
    const face = one(`[data-side=${side}] .clock`, HTMLElement);
    const isRunning = clock.running && this.#frozenAt === null;
    const { stage, left } = reached(clock, clock.spent + (clock.running ? elapsed : 0));
    const seconds = Math.ceil(left / 1000);
    const isShort = isRunning && stage.kind !== "main" && seconds <= LAST_SECONDS;
    face.hidden = false;
    face.classList.toggle("running", isRunning);
    face.classList.toggle("short", isShort);
    show({ time: asTime(left), reserves: stage.reserves }, face);
    for (const label of all("[data-stage]", face)) {
      label.hidden = label.dataset.stage === "reserves" ? !stage.reserves : label.dataset.stage !== stage.kind;
    }
    if (isRunning && side === this.#ownSide) this.#timekeeper?.follow(this.#view?.ply ?? 0, stage, seconds);
    this.#readings[side] = () => {
      const name = one(`[data-stage=${stage.kind}]`, HTMLElement, face).textContent;
      const reserves = stage.reserves && filled(words.reserves, { count: stage.reserves });
      return sentence(listed([sideName(side), `${name} ${asSpokenDuration(left)}`, reserves]));
    };
  }
}
