/** @import {Board} from "./board.js" */
/** @import {Frame, Voice} from "./shapes.js" */
import { announce } from "./announcing.js";
import { filled, listed, sentence, sideName, words } from "./words.js";

const MOST_TARGETS_NAMED = 10;

/** Tells a screen reader what happens on the board. */
export class Commentary {
  /** The position last told of. @type {Frame | null} */
  #frame = null;
  #marked = "";
  #board;
  #voice;

  /**
   * @param {Board} board
   * @param {Voice} voice
   */
  constructor(board, voice) {
    this.#board = board;
    this.#voice = voice;
  }

  /**
   * Announces the move that made this position, if it is news. After a jump, its number comes too.
   * @param {Frame} frame
   * @param {boolean} isSameLine whether it belongs to the same line of play as the last
   */
  follow(frame, isSameLine) {
    const before = this.#frame;
    this.#frame = frame;
    if (!before || (before.ply === frame.ply && before.last?.move === frame.last?.move)) return;
    if (!frame.last || !isSameLine || frame.ply !== before.ply + 1) return announce(this.#numbered(frame));
    const gone = Object.entries(before.pieces).flatMap(([point, kind]) => (frame.pieces[point] === kind ? [] : kind));
    const taken = gone.filter((kind) => this.#voice.ownerOf(kind) !== frame.last?.side);
    announce(sentence(this.#voice.move(frame.last)), taken.length && this.#voice.taken(taken), frame.check && words.check);
  }

  /** Announces a piece that has been picked up, and the squares that may be chosen. */
  followMarks() {
    const [[lifted], targets] = [this.#board.marked("lifted").slice(-1), this.#board.marked("target")];
    const marked = listed([lifted, ...targets]);
    if (marked && marked !== this.#marked) {
      const points = listed(targets.map(this.#voice.point));
      const choice = targets.length > MOST_TARGETS_NAMED ? words.manyTargets : targets.length ? words.targets : words.noTargets;
      const piece = lifted && this.#occupant(lifted);
      announce(piece && filled(words.lifted, { piece }), filled(choice, { points, count: targets.length }));
    }
    this.#marked = marked;
  }

  /** @param {boolean} isPlaying */
  readLastMove(isPlaying = true) {
    const frame = this.#frame;
    if (frame) announce(this.#numbered(frame), isPlaying && filled(words.toPlay, { side: sideName(frame.turn) }));
  }

  /** Row by row from the top, with the hands. */
  readPosition() {
    const rows = [...this.#board.rows.values()].map((points) => listed(points.map((point) => this.#occupant(point))));
    announce(...(rows.some(Boolean) ? rows.filter(Boolean).map(sentence) : [words.start]));
  }

  /** @param {string} point */
  #occupant(point) {
    const { kind, count = 1 } = this.#board.occupant(point) ?? {};
    return kind && `${this.#voice.point(point)} ${this.#voice.piece(kind, count)}`;
  }

  /** @param {Frame} frame */
  #numbered({ last, ply, number = ply, check }) {
    if (!last) return ply ? "" : words.start;
    const move = this.#voice.move(last);
    return sentence(number ? filled(words.numbered, { number, move }) : move) + (check ? ` ${words.check}` : "");
  }
}
