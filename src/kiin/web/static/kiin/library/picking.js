/** @import {Mark, OpenFrame, Side} from "../game/shapes.js" */
import { disc, square } from "../game/svg.js";

/** Turns presses into one of the legal moves, each of which is a route of points. */
export class Picking {
  /** @type {string[]} */
  #touched = [];
  #routes;
  #frame;

  /**
   * @param {OpenFrame} frame
   * @param {(side: Side, move: string) => string[]} route
   */
  constructor(frame, route) {
    this.#frame = frame;
    this.#routes = frame.legal.map((move) => ({ move, points: route(frame.turn, move) }));
  }

  /** Whether a piece has made one step, and may make another. */
  get mayStop() {
    return this.#touched.length > 1;
  }

  /** @returns {{under: Mark[], over: Mark[]}} */
  get marks() {
    const touched = this.#touched;
    const targets = touched.length ? this.#from(touched).flatMap(({ points }) => points[touched.length] ?? []) : [];
    return {
      under: touched.map((point) => [point, square(0.97), "lifted"]),
      over: [...new Set(targets)].map((to) => (to in this.#frame.pieces ? [to, square(0.92), "target taking"] : [to, disc(0.17), "target"])),
    };
  }

  /**
   * @param {string} point
   * @returns {string | undefined} the move, once it is complete
   */
  press(point) {
    const before = this.#touched;
    const isAgain = point === before.at(-1);
    const isOnward = this.#from([...before, point]).length > 0;
    const touched = isAgain ? before : isOnward ? [...before, point] : [point];
    const routes = this.#from(touched);
    const goesOn = !isAgain && routes.some(({ points }) => points.length > touched.length);
    this.#touched = goesOn ? touched : [];
    return goesOn ? undefined : routes.find(({ points }) => points.length === touched.length)?.move;
  }

  /** @param {string[]} touched */
  #from(touched) {
    return this.#routes.filter(({ points }) => touched.every((point, step) => points[step] === point));
  }
}
