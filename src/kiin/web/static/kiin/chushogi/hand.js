/** @import {OpenFrame} from "../game/shapes.js" */
import { parse } from "./usi.js";

/** A piece that has been picked up, and perhaps has made the first of two steps. */
export class Hand {
  via = "";

  /**
   * @param {OpenFrame} frame
   * @param {string} from
   */
  constructor(frame, from) {
    this.frame = frame;
    this.from = from;
  }

  /** Where the piece may go next. */
  get targets() {
    return this.#ends(this.frame.legal);
  }

  /** The lions that it reaches next, and may not take. */
  get barred() {
    const { targets } = this;
    return this.#ends(this.frame.barred ?? []).filter((to) => !targets.includes(to));
  }

  /** @param {string} point */
  mayStepOn(point) {
    return !this.via && this.frame.legal.map(parse).some(({ from, via }) => from === this.from && via === point);
  }

  /**
   * The move that ends there. Ending where the first step landed makes it the only one.
   * @param {string} to
   */
  moveTo(to) {
    return this.from + (to === this.via ? "" : this.via) + to;
  }

  /** @param {string[]} moves */
  #ends(moves) {
    return [...new Set(moves.map(parse).flatMap(({ from, via, to }) => (from === this.from && via === this.via ? to : [])))];
  }
}
