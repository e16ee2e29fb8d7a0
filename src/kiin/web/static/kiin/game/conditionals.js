/** @import {Played} from "./shapes.js" */
/** @import {Table} from "./table.js" */
/** @import {Refusal, Trial} from "./trial.js" */
import { copyOf, one, show } from "../dom.js";
import { ask } from "./ask.js";

/** @typedef {{ply: number, lines: Played[][]}} Saved */

/** A waiting player's prepared answers: made on the private board, listed, and deleted. */
export class Conditionals {
  #section = one("#conditionals", HTMLElement);
  #list = one("#saved-lines", HTMLElement);
  #question = one("#ask-save", HTMLDialogElement);
  /** @type {Saved} */
  #saved = { ply: -1, lines: [] };
  #requests = 0;
  /** The private board, if it was opened in order to prepare a line. @type {Trial | null} */
  #preparing = null;
  #table;
  #label;
  #onChange;
  #toBoard;

  /**
   * @param {Table} table
   * @param {(played: Played) => string | Node} label
   * @param {() => void} onChange
   * @param {() => void} toBoard
   */
  constructor(table, label, onChange, toBoard) {
    this.#toBoard = toBoard;
    this.#table = table;
    this.#label = label;
    this.#onChange = onChange;
    one("#prepare", HTMLElement).addEventListener("click", () => this.#prepare());
    one("#save-line", HTMLElement).addEventListener("click", () => this.#save());
  }

  /** Asks for the list again, as a move or a letter may have changed it. */
  async refresh() {
    if (this.#table.isWaiting) await this.#ask("GET");
  }

  /** @returns {Record<string, unknown>} the flags of its parts */
  draw() {
    const { trial, view, isWaiting } = this.#table;
    const line = isWaiting && trial?.ply === view.ply ? trial.line : null;
    const isWhole = !!line?.length && line.length % 2 === 0;
    const isCurrent = this.#saved.ply === view.ply;
    this.#list.hidden = !isCurrent;
    if (isWhole) one("#line-to-save", HTMLElement).replaceChildren(...this.#written(line));
    else this.#question.close();
    return {
      waiting: isWaiting,
      "has-lines": isCurrent && this.#saved.lines.length,
      preparing: line && trial === this.#preparing,
      "needs-answer": line && line.length % 2,
      "may-save": isWhole,
    };
  }

  #prepare() {
    const table = this.#table;
    void table.replay.goTo(table.view.ply);
    void table.beginTrial();
    this.#preparing = table.trial;
    this.#onChange();
    one("#game", HTMLElement).scrollIntoView();
    this.#toBoard();
  }

  async #save() {
    const { trial } = this.#table;
    if (!trial || !(await this.#change("POST", trial.ply, trial.line))) return;
    this.#table.endTrial();
    this.#showList();
  }

  /**
   * @param {number} ply
   * @param {Played[]} line
   */
  async #delete(ply, line) {
    if (await this.#change("DELETE", ply, line)) this.#showList();
  }

  #showList() {
    this.#section.scrollIntoView({ block: "nearest" });
    one("#prepare", HTMLElement).focus({ preventScroll: true });
  }

  /**
   * @param {string} method
   * @param {number} ply
   * @param {Played[]} line
   * @returns {Promise<boolean>} whether the server took it
   */
  async #change(method, ply, line) {
    const refusal = await this.#ask(method, { ply, moves: line.map(({ move }) => move) });
    if (refusal) this.#table.refuse(refusal);
    else this.#table.dismissRefusal();
    return !refusal;
  }

  /**
   * @param {string} method
   * @param {object} [body]
   */
  async #ask(method, body) {
    const request = ++this.#requests;
    /** @type {Saved | Refusal} */
    const answer = await ask(method, this.#section.dataset.source ?? "", body);
    if ("message" in answer) return answer;
    // A look that was overtaken may be from before a change.
    const isFresh = body ? answer.ply >= this.#saved.ply : request === this.#requests;
    // Replacing a button under a finger would lose the press.
    if (isFresh && JSON.stringify(answer) !== JSON.stringify(this.#saved)) {
      this.#saved = answer;
      this.#list.replaceChildren(...answer.lines.map((line) => this.#row(answer.ply, line)));
      this.#onChange();
    }
    return null;
  }

  /**
   * @param {number} ply
   * @param {Played[]} line
   */
  #row(ply, line) {
    const row = copyOf("#saved-line");
    one(".line", HTMLElement, row).append(...this.#written(line));
    // The second half of a double press would land on the next line's button.
    one("button", HTMLElement, row).addEventListener("click", (press) => press.detail < 2 && this.#delete(ply, line));
    return row;
  }

  /** @param {Played[]} line */
  #written(line) {
    const moves = line.map(this.#label);
    return Array.from({ length: moves.length / 2 }, (_, turn) => {
      const pair = copyOf("#answer");
      show({ expected: moves[2 * turn], answer: moves[2 * turn + 1] }, pair);
      return pair;
    });
  }
}
