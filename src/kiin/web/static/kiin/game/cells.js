/** @import {Board} from "./board.js" */
/** @import {Voice} from "./shapes.js" */
import { shape } from "./svg.js";
import { listed, marks, words } from "./words.js";

/** The board as a grid for the keyboard and screen readers: an unseen cell on each point, named by what is there. */
export class Cells {
  /** The one point at which the Tab key stops. */
  point = "";
  /** @type {Map<number, SVGElement>} */
  #rows = new Map();
  /** @type {Map<string, SVGElement>} */
  #cells = new Map();
  #group = shape("g", { role: "rowgroup" });
  #board;
  #voice;

  /**
   * @param {Board} board
   * @param {Voice} voice
   */
  constructor(board, voice) {
    this.#board = board;
    this.#voice = voice;
    board.svg.append(this.#group);
  }

  /** To be called once the board is drawn and marked. */
  draw() {
    const hadFocus = this.#group.contains(document.activeElement);
    this.#layOut();
    const notes = Object.entries(marks).map(([style, word]) => ({ word, points: new Set(this.#board.marked(style)) }));
    for (const [point, cell] of this.#cells) {
      const { kind, count = 1 } = this.#board.occupant(point) ?? {};
      const noted = notes.map(({ word, points }) => points.has(point) && word);
      const name = listed([this.#voice.point(point), kind ? this.#voice.piece(kind, count) : words.empty, ...noted]);
      if (cell.getAttribute("aria-label") !== name) cell.setAttribute("aria-label", name);
    }
    this.stopAt(this.#cells.has(this.point) ? this.point : this.#board.centre);
    if (hadFocus && !this.#group.contains(document.activeElement)) this.focus();
  }

  /** @param {string} point */
  stopAt(point) {
    this.#cells.get(this.point)?.setAttribute("tabindex", "-1");
    this.#cells.get(point)?.setAttribute("tabindex", "0");
    this.point = point;
  }

  /** The page scrolls to it only for the keyboard. */
  focus(point = this.point) {
    const cell = this.#cells.get(point);
    cell?.focus({ preventScroll: true });
    if (cell?.matches(":focus-visible")) cell.scrollIntoView({ block: "nearest" });
  }

  /** Only rows that differ are made anew, as a screen reader would lose its place in the others. */
  #layOut() {
    const { rows } = this.#board;
    for (const [y, row] of this.#rows) {
      if (row.dataset.points === rows.get(y)?.join(" ")) continue;
      for (const point of row.dataset.points?.split(" ") ?? []) this.#cells.delete(point);
      row.remove();
      this.#rows.delete(y);
    }
    for (const [index, [y, points]] of [...rows].entries()) {
      if (this.#rows.has(y)) continue;
      const row = shape("g", { role: "row", "data-points": points.join(" ") });
      row.append(...points.map((point) => this.#cell(point)));
      this.#rows.set(y, this.#group.insertBefore(row, this.#group.children[index] ?? null));
    }
  }

  /** @param {string} point */
  #cell(point) {
    const { x = 0, y = 0 } = this.#board.placeOf(point) ?? {};
    const cell = shape("rect", { x: x - 0.5, y: y - 0.5, width: 1, height: 1, role: "gridcell", tabindex: -1, "data-cell": point });
    this.#cells.set(point, cell);
    return cell;
  }
}

/** @param {Event} event */
export const cellOf = ({ target }) => (target instanceof SVGElement && target.dataset.cell) || null;
