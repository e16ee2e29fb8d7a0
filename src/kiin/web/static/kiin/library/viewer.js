/** @import {Frame, Look, Mark, OpenFrame, Played, Side} from "../game/shapes.js" */
import { all, one, show } from "../dom.js";
import { ask } from "../game/ask.js";
import { Board } from "../game/board.js";
import { fitAroundDock } from "../game/dock.js";
import { showWhen } from "../game/flags.js";
import { followPointing } from "../game/pointing.js";
import { SIDES } from "../game/shapes.js";
import { square } from "../game/svg.js";
import { linked, Links } from "./links.js";
import { Picking } from "./picking.js";
import { Remarks } from "./remarks.js";
import { Signposts } from "./signposts.js";
import { wireStepping } from "./stepping.js";
import { asQuery, growTree, Node } from "./tree.js";

/**
 * @typedef {object} Family
 * @property {Look} look
 * @property {(played: Played) => string} label
 * @property {(side: Side, move: string) => string[]} route the points that are pressed to make a move
 * @property {(route: string[]) => {under: Mark[], over: Mark[]}} marks of the last move
 * @property {(frame: OpenFrame, move: string, from: string) => Promise<string | null>} [complete] asks what the route leaves open
 */

const start = JSON.parse(one("#start", HTMLScriptElement).text);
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
  #links = new Links(() => this.#render());
  #signposts = new Signposts((node) => this.#label(node), (node) => this.#goTo(node));
  #placeSlider = wireStepping(() => this.#shown, (node) => this.#goTo(node));
  #remarks = new Remarks(() => this.#shown, (refusal) => this.#render(refusal));

  /** @param {Family} family */
  constructor(family) {
    this.#family = family;
    const board = (this.#board = new Board(one("#board", SVGSVGElement), start.layout, family.look));
    followPointing(board, {
      isActive: () => !!this.#picking,
      press: (point) => void this.#press(point),
      hover: (point, isByKeys) => board.mark("aim", isByKeys ? [[point, square(1), "aim"]] : []),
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
    board.svg.addEventListener("keydown", (event) => event.key === "Escape" && this.#setTrying(false));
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
    this.#board.svg.focus();
  }

  #returnToGame() {
    const fork = this.#shown.path.filter(({ isMain }) => isMain).at(-1) ?? this.#nodes[0];
    for (const node of this.#nodes) if (node.isMain) node.next = node.children.find(({ isMain }) => isMain);
    this.#shown = fork;
    this.#setTrying(false);
  }

  #flip() {
    this.#board.face(!this.#board.isFlipped);
    for (const seat of all(".seat")) for (const place of ["near", "far"]) seat.classList.toggle(place);
    this.#render();
  }

  /** @param {string} point */
  async #press(point) {
    const { route, complete } = this.#family;
    const { frame, view } = this.#shown;
    const picked = this.#picking?.press(point);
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
    this.#placeSlider();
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
      trying: this.#isTrying,
      "may-stop": this.#picking?.mayStop,
      unsaved: !node.isSaved,
      saving: this.#remarks.isSaving,
      refused: refusal,
    });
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
