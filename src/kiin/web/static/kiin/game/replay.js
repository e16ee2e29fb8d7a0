/** @import {Frame} from "./shapes.js" */
import { all, one } from "../dom.js";

/** Steps through the moves so far. The positions come from the server. */
export class Replay {
  /** @type {Frame[]} */
  #frames = [];
  #last = 0;
  /** @type {number | null} */
  #ply = null;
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
    const step = (name = "") => this.goTo((this.#ply ?? this.#last) + steps[name]);
    for (const button of all("[data-step]")) button.addEventListener("click", () => step(button.dataset.step));
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    addEventListener("keydown", (event) => {
      const isTaken = event.defaultPrevented || event.altKey || event.target instanceof HTMLInputElement;
      if (event.key in steps && !isTaken && !this.#controls.hidden) void step(event.key);
    });
  }

  /** The earlier position on show, if any. */
  get frame() {
    return this.#ply === null ? undefined : this.#frames[this.#ply];
  }

  /** @param {number} moves */
  setLength(moves) {
    this.#last = moves;
    this.#slider.max = String(moves);
    this.#slider.valueAsNumber = this.#ply ?? moves;
  }

  /** @param {number} ply */
  async goTo(ply) {
    this.#ply = ply >= this.#last ? null : Math.max(0, ply);
    this.setLength(this.#last);
    if (this.#ply !== null && !this.frame) await this.#load();
    this.#onChange();
  }

  async #load() {
    /** @type {Omit<Frame, "ply">[]} */
    const changes = await (await fetch(this.#source)).json();
    /** @type {Record<string, string>} */
    let pieces = {};
    this.#frames = changes.map((change, ply) => {
      pieces = Object.fromEntries(Object.entries({ ...pieces, ...change.pieces }).filter(([, kind]) => kind));
      return { ...change, ply, pieces };
    });
  }
}
