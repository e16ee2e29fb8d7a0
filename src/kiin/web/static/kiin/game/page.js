/** @import {Family, Start, View} from "./shapes.js" */
import { Connection } from "../connection.js";
import { all, one, refill, show } from "../dom.js";
import { Board } from "./board.js";
import { dropQuestions, wireButtons } from "./buttons.js";
import { addMessage, giveBack, greet, onSaying, setMessages } from "./chat.js";
import { Clocks } from "./clocks.js";
import { Conditionals } from "./conditionals.js";
import { fitAroundDock } from "./dock.js";
import { applyFlags } from "./flags.js";
import { followPointing } from "./pointing.js";
import { SIDES } from "./shapes.js";
import { Table } from "./table.js";

const MOST_OF_A_LINE = 3;

/** @type {Start} */
export const start = JSON.parse(one("#start", HTMLScriptElement).text);
const title = document.title;
const game = one("#game", HTMLElement);

/** A game's page: joins the socket, the table, the board and the buttons, for one family of games. */
export class Page {
  #hasChat = false;
  /** The state of the game whose result is shown. A move that beat the deadline can change a result. */
  #resultSeq = -1;
  /** @type {[point: string | null, isByKeys: boolean]} */
  #hovered = [null, false];
  #family;
  #conditionals;
  #clocks = new Clocks(start.side, () => this.#connection.look());
  #connection = new Connection(`/live/games/${start.id}`, (message) => this.#hear(message), () => {
    this.#clocks.freeze();
    this.table.lose();
  });

  /** @param {Family} family */
  constructor(family) {
    this.#family = family;
    this.board = new Board(one("#board", SVGSVGElement), start.layout, family.look);
    this.table = new Table(start, family, (action) => this.send(action), () => this.render());
    this.#conditionals = start.side && !start.isTimed ? new Conditionals(this.table, family.label, () => this.render()) : null;
  }

  open() {
    const family = this.#family;
    followPointing(this.board, {
      isActive: () => this.isActive,
      press: (point, isByFinger) => family.press(point, isByFinger),
      lift: family.lift,
      hover: (point, isByKeys) => {
        this.#hovered = [point, isByKeys];
        this.#aim();
      },
    });
    wireButtons((name) => family.act?.(name) || this.send({ type: name }));
    onSaying((text) => this.send({ type: "chat", text }));
    this.#wireTable();
    this.#see(start.view);
    fitAroundDock();
  }

  get isActive() {
    const { open, isPresent, isOffline } = this.table;
    return !!open || (isPresent && !isOffline && !!this.#family.isMarking?.());
  }

  /**
   * @param {object} action
   * @returns {boolean} whether it was sent
   */
  send(action) {
    this.table.refusal = "";
    return this.#connection.send(action);
  }

  render() {
    const { view, frame, choice, trial, refusal, isMyTurn, isPresent } = this.table;
    const line = trial?.line.map(this.#family.label) ?? [];
    const ending = trial ? frame.ending : isPresent && choice?.ending;
    const confirm = one("#confirm", HTMLElement);
    const wasChoosing = !confirm.hidden;
    this.board.draw(frame);
    this.board.svg.classList.toggle("active", this.isActive);
    game.classList.toggle("trying", !!trial);
    applyFlags(start, view, frame, {
      ...this.#family.draw(frame),
      ...this.#conditionals?.draw(),
      offline: this.table.isOffline,
      chat: this.#hasChat,
      chosen: choice,
      "my-turn": isMyTurn,
      "my-turn-in-view": isMyTurn && isPresent,
      present: isPresent,
      replaying: !isPresent && !trial,
      trying: trial,
      tried: line.length,
      "may-adopt": line.length && isMyTurn && trial?.ply === view.ply,
      overtaken: trial?.gamePly !== view.ply,
      "would-end": ending,
      refused: refusal,
    });
    this.#aim();
    show({
      ply: frame.ply,
      last: frame.last ? this.#family.label(frame.last) : "",
      chosen: choice?.last ? this.#family.label(choice.last) : "",
      first: line[0] ?? "",
      line: (line.length > MOST_OF_A_LINE ? "… " : "") + line.slice(-MOST_OF_A_LINE).join(" "),
      ending: ending || "",
      refusal,
    });
    for (const side of SIDES) {
      const isToMove = trial ? frame.turn === side : view.phase === "playing" && view.turn === side;
      one(`[data-side=${side}]`, HTMLElement).classList.toggle("to-move", isToMove);
    }
    // A move chosen with the keyboard is confirmed with one more Enter.
    if (!wasChoosing && !confirm.hidden && this.#hovered[1]) confirm.focus();
    document.title = isMyTurn ? `● ${game.dataset.yourMove} | ${title}` : title;
  }

  #aim() {
    const [point, isByKeys] = this.#hovered;
    this.#family.aim(this.isActive ? point : null, isByKeys);
  }

  /** @param {any} message */
  #hear(message) {
    if (message.type === "view") {
      this.#see(message);
    } else if (message.type === "chat") {
      addMessage(message);
    } else if (message.type === "chat_so_far") {
      this.#hasChat = true;
      this.render();
      setMessages(message.messages);
    } else if (message.type === "refused") {
      giveBack();
      this.table.refuse(message);
    }
  }

  /** @param {View} next */
  #see(next) {
    const { view } = this.table;
    // Agreeing to an offer that has been taken back would make a new one.
    if (next.phase !== view.phase || next.offer !== view.offer) dropQuestions();
    this.#clocks.set(next);
    this.table.see(next);
    void this.#conditionals?.refresh();
    if (next.phase === "finished" && next.seq !== this.#resultSeq) void this.#showResult(next.seq);
    if (next === start.view || next.ply !== view.ply) all("#next-game").forEach((link) => void refill(link));
  }

  /** @param {number} seq */
  async #showResult(seq) {
    const result = one("#result", HTMLElement);
    if (await refill(result)) this.#resultSeq = seq;
    show({ verdict: result.querySelector("h2")?.textContent ?? "" });
  }

  /** The greeting goes first, so that the notice of the move can quote it. */
  #confirm() {
    const chosen = this.table.choice?.last;
    if (!chosen) return;
    greet((text) => this.send({ type: "chat", text }));
    this.table.commit(chosen.move);
  }

  #wireTable() {
    const { table } = this;
    /** @type {Record<string, (press: MouseEvent) => unknown>} */
    const actions = {
      // The second half of a double press may land on a button that has only just appeared.
      "#confirm": (press) => press.detail < 2 && this.#confirm(),
      // On a small phone the message lies over the hand.
      "#refusal": () => table.dismissRefusal(),
      "#unchoose": () => table.choose(null),
      "[data-trial=open]": () => table.beginTrial(),
      "[data-trial=undo]": () => table.undoTried(),
      "[data-trial=adopt]": () => table.endTrial(table.trial?.line[0].move),
      "[data-trial=close]": () => table.endTrial(),
    };
    for (const [selector, action] of Object.entries(actions)) {
      for (const button of all(selector)) {
        button.addEventListener("click", (press) => {
          action(press);
          // The button may have gone, and the keyboard would be left nowhere.
          if (!button.offsetParent) this.board.svg.focus({ preventScroll: selector !== "[data-trial=open]" });
        });
      }
    }
  }
}
