/** @import {Page} from "../game/page.js" */
/** @import {OpenFrame, Side} from "../game/shapes.js" */
import { announce } from "../game/announcing.js";
import { words } from "../game/words.js";
import { ownerOf } from "./pieces.js";
import { promotionOf } from "./promotion.js";
import { pieceAt, spell } from "./usi.js";

/** The player's hand in shogi and chu shogi: it picks a piece up, and puts it down or back. */
export class Hand {
  /** The piece's position and point, and in chu shogi the first of two steps. @type {{frame: OpenFrame, from: string, via: string} | null} */
  held = null;
  #page;
  #parse;

  /**
   * @param {Page} page
   * @param {(side: Side, move: string) => {from: string, via?: string, to: string}} parse
   */
  constructor(page, parse) {
    this.#page = page;
    this.#parse = parse;
  }

  /** Where the piece may go next. */
  get targets() {
    return this.ends(this.held?.frame.legal);
  }

  /**
   * Where those of the moves end that go the piece's way so far.
   * @param {string[]} moves
   */
  ends(moves = []) {
    const { held } = this;
    if (!held) return [];
    const steps = moves.map((move) => this.#parse(held.frame.turn, move));
    return [...new Set(steps.flatMap(({ from, via = "", to }) => (from === held.from && via === held.via ? to : [])))];
  }

  /** Empties the hand if its position is no longer the one to move in. */
  follow() {
    const { open, choice } = this.#page.table;
    if (choice || open?.ply !== this.held?.frame.ply) this.held = null;
  }

  /** @param {string | null} point */
  aim(point) {
    const { board, table } = this.#page;
    const carried = this.held && pieceAt(this.held.frame, this.held.from);
    board.mark("aim", []);
    if (point && carried && !(point in table.frame.pieces) && this.targets.includes(point)) board.ghost(point, carried);
  }

  /**
   * @param {string} point
   * @returns {boolean} whether there was a piece of the side to move to pick up
   */
  lift(point) {
    const { table } = this.#page;
    const { open, choice } = table;
    const piece = open && !choice && !this.held?.via && pieceAt(open, point);
    if (!piece || ownerOf(piece) !== open.turn) return false;
    this.held = { frame: open, from: point, via: "" };
    table.refusal = "";
    this.#page.render();
    return true;
  }

  /**
   * Asks first whether the piece promotes. Ending where the first step landed makes it the only one.
   * @param {string} to
   */
  async putDown(to, needsConfirming = false) {
    if (!this.held) return;
    const { table } = this.#page;
    const { frame, from, via } = this.held;
    const move = spell(from, to === via ? to : via + to);
    const promotion = await promotionOf(frame, move, frame.pieces[from]);
    // The game may have ended, or moved on from another screen, while the question was up.
    if (promotion === null || table.open?.ply !== frame.ply) return this.letGo(true);
    this.held = null;
    table.make(move + promotion, needsConfirming);
  }

  letGo(wasHolding = !!this.held) {
    if (wasHolding) announce(words.putBack);
    this.held = null;
    this.#page.render();
  }
}
