/** @import {Frame, Look, Mark, OpenFrame, Played, Side, Voice} from "../game/shapes.js" */
import { all, one, show } from "../dom.js";
import { announceNotes } from "../game/announcing.js";
import { ask } from "../game/ask.js";
import { Board } from "../game/board.js";
import { Cells } from "../game/cells.js";
import { Commentary } from "../game/commentary.js";
import { fitAroundDock, fitBelowMasthead } from "../game/dock.js";
import { showWhen } from "../game/flags.js";
import { FocusKeeper } from "../game/focus.js";
import { followKeys } from "../game/keys.js";
import { followPointing } from "../game/pointing.js";
import { SIDES } from "../game/shapes.js";
import { linked, Links } from "./links.js";
import { Picking } from "./picking.js";
import { Remarks } from "./remarks.js";
import { Signposts } from "./signposts.js";
import { wireStepping } from "./stepping.js";
import { asQuery, growTree, Node } from "./tree.js";

/**
 * @typedef {object} Family
 * @property {Look} look
 * @property {Voice} voice
 * @property {(played: Played) => string | HTMLElement} label
 * @property {(side: Side, move: string) => string[]} route the points that are pressed to make a move
 * @property {(route: string[]) => {under: Mark[], over: Mark[]}} marks of the last move
 * @property {(frame: OpenFrame, move: string, from: string) => Promise<string | null>} [complete] asks what the route leaves open
 */

export const start = JSON.parse(one("#start", HTMLScriptElement).text);
const game = one("#game", HTMLElement);

/** One record on the board. It is all in the page, and the server is asked only about moves that are tried. */
export class Viewer {
  #nodes = growTree(start);
  #shown = this.#nodes[0];
  #isTrying = false;
  /** @type {Picking | null} */
  #picking = null;
  #refusal = "";
  #family;
  #board;
  #cells;
  #commentary;
  /** @type {Node | undefined} */
  #told;
  #focusKeeper = new FocusKeeper(() => this.#keepFocus());
  #links = new Links(() => this.#render());
  #signposts = new Signposts((node) => this.#label(node), (node) => this.#goTo(node));
  #stepping = wireStepping(() => this.#shown, (node) => this.#goTo(node));
  #remarks = new Remarks(() => this.#shown, (refusal) => this.#render(refusal));

  /** @param {Family} family */
  constructor(family) {
    fitBelowMasthead();
    this.#family = family;
    const board = (this.#board = new Board(one("#board", SVGSVGElement), start.layout, family.look));
    this.#cells = new Cells(board, family.voice);
    this.#commentary = new Commentary(board, family.voice);
    const listener = { isActive: () => !!this.#picking, press: (/** @type {string} */ point) => void this.#press(point) };
    followPointing(board, listener);
    followKeys(board, this.#cells, listener, {
      PageUp: () => this.#stepping.step("back"),
      PageDown: () => this.#stepping.step("on"),
      Escape: () => this.#setTrying(false),
      l: () => this.#commentary.readLastMove(),
      p: () => this.#commentary.readPosition(),
    });
    /** @type {Record<string, (button: HTMLElement) => unknown>} */
    const actions = {
      "#try": () => this.#setTrying(true),
      "#leave": () => this.#setTrying(false),
      "#return": () => this.#returnToGame(),
      "#flip": () => this.#flip(),
      "[data-move]": (button) => this.#play([button.dataset.move ?? ""]),
    };
    for (const [selector, action] of Object.entries(actions)) {
      for (const button of all(selector)) button.addEventListener("click", () => action(button));
    }
    addEventListener("hashchange", () => this.#followLink());
    this.#followLink();
    if (start.isFlipped && all("#flip").length) this.#flip();
    fitAroundDock();
    // Comments will make a phone's dock taller than it is now.
    if (getComputedStyle(one("#dock", HTMLElement)).position === "fixed") game.scrollIntoView();
  }

  #followLink() {
    const [node, moves] = linked(this.#nodes);
    this.#goTo(node);
    void this.#play(moves);
  }

  /** @param {Node} node */
  #goTo(node) {
    node.follow();
    this.#shown = node;
    this.#picking = null;
    if (this.#isTrying) void this.#open(node);
    this.#render("");
  }

  /** @param {Node} node */
  async #open(node) {
    const answer = node.view.legal ? node.view : await ask("GET", `${location.pathname}/position?${asQuery(node.place)}`);
    node.view.legal = answer.legal;
    if (node !== this.#shown || !this.#isTrying) return;
    if (answer.legal) this.#picking = new Picking({ ...node.frame, legal: answer.legal }, this.#family.route);
    this.#render(answer.message);
  }

  /** @param {boolean} isTrying */
  #setTrying(isTrying) {
    this.#isTrying = isTrying;
    this.#goTo(this.#shown);
    if (!isTrying) return;
    this.#board.svg.scrollIntoView({ block: "nearest" });
    this.#cells.focus();
  }

  /** Beside the board, where the arrow keys still step through the game. */
  #keepFocus() {
    one("#dock .prompt", HTMLElement).focus({ preventScroll: true });
  }

  #returnToGame() {
    const fork = this.#shown.path.filter(({ isMain }) => isMain).at(-1) ?? this.#nodes[0];
    for (const node of this.#nodes) if (node.isMain) node.next = node.children.find(({ isMain }) => isMain);
    this.#shown = fork;
    this.#setTrying(false);
  }

  #flip() {
    this.#board.turn();
    this.#render();
  }

  /** @param {string} point */
  async #press(point) {
    if (!this.#picking) return;
    const { route, complete } = this.#family;
    const { frame, view } = this.#shown;
    const picked = this.#picking.press(point);
    this.#render("");
    const open = { ...frame, legal: view.legal ?? [] };
    const move = picked && complete ? await complete(open, picked, route(frame.turn, picked)[0]) : picked;
    if (move) await this.#play([move]);
  }

  /** @param {string[]} moves */
  async #play(moves) {
    for (const move of moves) {
      const from = this.#shown;
      const known = () => from.children.find(({ view }) => view.last?.move === move);
      const query = asQuery({ node: from.place.node, moves: [...from.place.moves, move] });
      const answer = known()?.view ?? (await ask("GET", `${location.pathname}/position?${query}`));
      if (from !== this.#shown) return;
      if (answer.message) return this.#render(answer.message);
      if (!known()) this.#nodes.push(new Node(answer, from, null));
      this.#goTo(known() ?? from);
    }
  }

  /** @param {Node} node */
  #label({ view, parent }) {
    return view.last ? this.#family.label(view.last) : parent ? (game.dataset.noMove ?? "") : "";
  }

  #render(refusal = this.#refusal) {
    const [node, board] = [this.#shown, this.#board];
    const { frame, view } = node;
    const last = this.#family.marks(view.last ? this.#family.route(view.last.side, view.last.move) : []);
    const picked = this.#picking?.marks;
    this.#refusal = refusal;
    board.draw(frame);
    for (const layer of /** @type {const} */ (["under", "over"])) board.mark(layer, [...last[layer], ...(picked?.[layer] ?? [])]);
    board.svg.classList.toggle("active", !!this.#picking);
    game.classList.toggle("trying", this.#isTrying);
    for (const side of SIDES) this.#drawSeat(frame, side);
    this.#stepping.placeSlider();
    this.#remarks.draw(node);
    this.#links.draw(node, board.isFlipped);
    show({ ply: view.ply, last: this.#label(node), comment: view.comment, refusal });
    showWhen({
      ...this.#signposts.draw(this.#nodes, node),
      ...this.#links.flags,
      first: !node.parent,
      last: !node.next,
      ended: node.index === start.mainEnd,
      moved: view.ply,
      aside: !node.isMain,
      comment: view.comment,
      commented: view.comment || node.remarks.length || (node.index === start.mainEnd && all("#comments .urgent").length),
      trying: this.#isTrying,
      "may-stop": this.#picking?.mayStop,
      unsaved: !node.isSaved,
      saving: this.#remarks.isSaving,
      refused: refusal,
    });
    this.#cells.draw();
    this.#focusKeeper.check();
    this.#commentary.follow(frame, node.parent === this.#told);
    this.#commentary.followMarks();
    this.#told = node;
    announceNotes();
  }

  /**
   * @param {Frame} frame
   * @param {Side} side
   */
  #drawSeat({ turn, captures }, side) {
    const seat = one(`[data-side=${side}]`, HTMLElement);
    seat.classList.toggle("to-move", turn === side);
    show({ captures: Object.values(captures[side]).reduce((sum, count) => sum + count, 0) }, seat);
  }
}
