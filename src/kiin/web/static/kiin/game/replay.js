/** @import {Frame} from "./shapes.js" */
import { all, one } from "../dom.js";

/** Steps through the moves so far. The positions come from the server. */
export class Replay {
  /** @type {Frame[]} */
  frames = [];
  #last = 0;
  /** @type {number | null} */
  #ply = null;
  /** @type {Promise<void> | null} */
  #loading = null;
  #controls = one(".replay", HTMLElement);
  #slider = one("input", HTMLInputElement, this.#controls);
  #source;
  #onChange;

  /**
   * @param {string} source
   * @param {() => void} onChange
   */
  constructor(source, onChange) {
    this.#source = source;
    this.#onChange = onChange;
    /** @type {Record<string, number>} */
    const steps = { first: -Infinity, back: -1, on: 1, last: Infinity, ArrowLeft: -1, ArrowRight: 1 };
    const step = (name = "") => this.step(steps[name]);
    for (const button of all("[data-step]")) button.addEventListener("click", () => step(button.dataset.step));
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
      const isTaken = event.defaultPrevented || event.altKey || isTyping;
      if (event.key in steps && !isTaken && !this.#controls.hidden) void step(event.key);
    });
  }

  /** The earlier position on show, if any. */
  get frame() {
    return this.#ply === null ? undefined : this.frames[this.#ply];
  }

  /** @param {Frame} present */
  follow(present) {
    this.#last = present.ply;
    // A note's sentence comes only with the frames.
    if (this.frames.length === present.ply && !present.last?.isNoted) this.frames.push({ ...present, count: null });
    this.#placeSlider();
  }

  /** @param {number} moves */
  step(moves) {
    return this.goTo((this.#ply ?? this.#last) + moves);
  }

  /** @param {number} ply */
  async goTo(ply) {
    this.#ply = ply >= this.#last ? null : Math.max(0, ply);
    this.#placeSlider();
    if (this.#ply !== null && !this.frame) await this.catchUp();
    else this.#onChange();
  }

  /** Fetches the frames, unless they are all here. */
  async catchUp() {
    if (this.frames.length <= this.#last) await (this.#loading ??= this.#load());
  }

  #placeSlider() {
    this.#slider.max = String(this.#last);
    this.#slider.valueAsNumber = this.#ply ?? this.#last;
  }

  async #load() {
    /** @type {Frame[] | null} */
    const changes = await fetch(this.#source, { redirect: "error" })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    this.#loading = null;
    // Offline. The next view or step asks again.
    if (!changes) return;
    /** @type {Record<string, string>} */
    let pieces = {};
    this.frames = changes.map((change) => {
      pieces = Object.fromEntries(Object.entries({ ...pieces, ...change.pieces }).filter(([, kind]) => kind));
      return { ...change, pieces };
    });
    this.#onChange();
    await this.catchUp();
  }
}
