/** @import {OpenFrame} from "./shapes.js" */
import { one } from "../dom.js";
import { ask } from "./ask.js";

/** @typedef {{message: string, facts?: {move?: string}}} Refusal */

/**
 * Asks where a line would lead. The server keeps nothing of it, and tells nobody.
 * @param {number} ply
 * @param {string[]} moves
 * @param {string} [typed] one more move, as a person writes it
 * @returns {Promise<OpenFrame | Refusal>}
 */
export function tryLine(ply, moves, typed) {
  return ask("POST", `/games/${one("#game", HTMLElement).dataset.game}/trial`, { ply, moves, typed });
}

/** The private board: a line of moves for both sides, from one position of the game. */
export class Trial {
  #frames;
  /** @type {OpenFrame | null} */
  #sketch = null;

  /**
   * @param {OpenFrame} from
   * @param {number} gamePly how far the real game has got
   */
  constructor(from, gamePly) {
    this.#frames = [from];
    this.ply = from.ply;
    this.gamePly = gamePly;
  }

  get frame() {
    return this.#frames[this.#frames.length - 1];
  }

  /** Whether the server has yet to answer the newest move. */
  get isAwaiting() {
    return this.frame === this.#sketch;
  }

  get line() {
    return this.#frames.slice(1).flatMap(({ last }) => last ?? []);
  }

  /** @param {OpenFrame} sketch */
  add(sketch) {
    this.#frames.push((this.#sketch = sketch));
  }

  undo() {
    if (this.#frames.length > 1) this.#frames.pop();
  }

  /** Replaces the newest position by the server's. A refused move is taken back, and the refusal answered. */
  async settle() {
    const asked = this.frame;
    const answer = await tryLine(this.ply, this.line.map(({ move }) => move));
    if (this.frame !== asked) return null;
    if ("message" in answer) {
      this.undo();
      return answer;
    }
    this.#frames[this.#frames.length - 1] = answer;
    return null;
  }
}
