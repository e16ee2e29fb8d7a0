/** @import {Family, OpenFrame, Start, View} from "./shapes.js" */
/** @import {Trial} from "./trial.js" */
import { Connection } from "../connection.js";
import { all, one, refill, show } from "../dom.js";
import { prepareSound } from "../sound.js";
import { announce, announceNotes } from "./announcing.js";
import { Board } from "./board.js";
import { dropQuestions, wireButtons } from "./buttons.js";
import { Cells } from "./cells.js";
import { addMessage, giveBack, greet, onSaying, setMessages } from "./chat.js";
import { Clocks } from "./clocks.js";
import { Commentary } from "./commentary.js";
import { Conditionals } from "./conditionals.js";
import { fitAroundDock, fitBelowMasthead } from "./dock.js";
import { applyFlags } from "./flags.js";
import { FocusKeeper } from "./focus.js";
import { followKeys } from "./keys.js";
import { followPointing } from "./pointing.js";
import { showTable } from "./status.js";
import { markTab } from "./tab.js";
import { Table } from "./table.js";
import { Typing } from "./typing.js";
import { filled, words } from "./words.js";

/** @type {Start} */
export const start = JSON.parse(one("#start", HTMLScriptElement).text);
const confirm = one("#confirm", HTMLElement);

/** A game's page: joins the socket, the table, the board and the buttons, for one family of games. */
export class Page {
  #hasChat = false;
  /** The state of the game whose result is shown. A move that beat the deadline can change a result. */
  #resultSeq = -1;
  /** @type {[point: string | null, isByKeys: boolean]} */
  #hovered = [null, false];
  #drawnPly = start.view.ply;
  /** @type {{trial: Trial | null, choice: OpenFrame | null}} */
  #told = { trial: null, choice: null };
  #family;
  #cells;
  #commentary;
  #typing;
  #conditionals;
  #focusKeeper = new FocusKeeper(() => this.#toMoves());
  #clocks = new Clocks(start.side, () => this.#connection.look());
  #connection = new Connection(`/live/games/${start.id}`, (message) => this.#hear(message), () => {
    this.#clocks.freeze();
    this.table.lose();
  });

  /** @param {Family} family */
  constructor(family) {
    const render = () => this.render();
    fitBelowMasthead();
    this.#family = family;
    this.board = new Board(one("#board", SVGSVGElement), start.layout, family.look);
    this.table = new Table(start, family, (action) => this.send(action), render);
    this.#cells = new Cells(this.board, family.voice);
    this.#commentary = new Commentary(this.board, family.voice);
    this.#typing = new Typing(this.table);
    this.#conditionals = start.side && !start.isTimed ? new Conditionals(this.table, family.label, render, () => this.#toMoves()) : null;
  }

  open() {
    wireButtons((name) => this.#family.act?.(name) || this.send({ type: name }));
    onSaying((text) => this.send({ type: "chat", text }));
    this.#wireBoard();
    this.#wireTable();
    this.#see(start.view);
    fitAroundDock();
    requestAnimationFrame(() => setTimeout(prepareSound));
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
    const { table, board } = this;
    const { frame, choice, isAwaiting } = table;
    const isByKeys = document.activeElement?.matches(":focus-visible");
    // The member's own move is in place at once, and only others' slide there.
    const hasArrived = frame.ply === this.#drawnPly + 1 && !isAwaiting && frame !== choice;
    this.#drawnPly = frame.ply;
    board.draw(frame);
    board.svg.classList.toggle("active", this.isActive);
    applyFlags(start, table.view, frame, {
      ...this.#family.draw(frame, hasArrived),
      ...this.#conditionals?.draw(),
      ...showTable(table, this.#family.label),
      chat: this.#hasChat,
    });
    this.#aim();
    this.#cells.draw();
    markTab(table, start.side);
    // A move chosen with the keyboard is confirmed with one more Enter, even if it replaces another.
    const isNew = !this.#told.choice || (this.#typing.isInUse && choice?.last?.move !== this.#told.choice.last?.move);
    if (choice && isNew && isByKeys) confirm.focus();
    this.#focusKeeper.check();
    this.#tell();
  }

  /** A move is announced once the server has named it in full. */
  #tell() {
    const { trial, choice, replay, view, isAwaiting } = this.table;
    if (choice?.last && choice.last.move !== this.#told.choice?.last?.move) {
      announce(filled(words.toConfirm, { move: this.#family.voice.move(choice.last) }));
    }
    this.#told.choice = choice;
    this.#commentary.followMarks();
    if (isAwaiting) return;
    this.#commentary.follow(trial?.frame ?? replay.frame ?? view, trial === this.#told.trial);
    this.#told.trial = trial;
    announceNotes();
  }

  #aim() {
    const [point, isByKeys] = this.#hovered;
    this.#family.aim(this.isActive ? point : null, isByKeys);
  }

  /** Puts the keyboard where the member makes their moves. */
  #toMoves() {
    if (!(this.#typing.isInUse && this.#typing.focus())) this.#cells.focus();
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
    const textOf = (/** @type {string} */ part) => result.querySelector(part)?.textContent ?? "";
    show({ verdict: textOf("h2"), "own-result": textOf("#own-result") });
    announceNotes();
  }

  /** The greeting goes first, so that the notice of the move can quote it. */
  #confirm() {
    const chosen = this.table.choice?.last;
    if (!chosen) return;
    greet((text) => this.send({ type: "chat", text }));
    this.table.commit(chosen.move);
  }

  #wireBoard() {
    const { table } = this;
    const family = this.#family;
    /** @type {Parameters<typeof followPointing>[1]} */
    const listener = {
      isActive: () => this.isActive,
      press: (point, isByFinger) => {
        if (this.isActive) family.press(point, isByFinger);
        else if (family.inspect) family.inspect(point);
        else announce(words.notNow);
      },
      lift: family.lift,
      hover: (point, isByKeys) => {
        this.#hovered = [point, isByKeys];
        this.#aim();
      },
    };
    followPointing(this.board, listener);
    followKeys(this.board, this.#cells, listener, {
      PageUp: () => table.trial || table.replay.step(-1),
      PageDown: () => table.trial || table.replay.step(1),
      l: () => this.#commentary.readLastMove(table.view.phase === "playing" || !table.isPresent),
      p: () => this.#commentary.readPosition(),
      t: () => this.#clocks.read(),
      m: () => this.#typing.focus(),
    });
    one("#game", HTMLElement).addEventListener("keydown", (event) => {
      // A key that is held down must not confirm the move that it has just chosen.
      if (event.repeat && event.target === confirm) event.preventDefault();
      if (event.key !== "Escape" || event.isComposing) return;
      family.letGo?.();
      void table.choose(null);
    });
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
      "[data-trial=open]": () => {
        void table.beginTrial();
        this.board.svg.scrollIntoView({ block: "nearest" });
      },
      "[data-trial=undo]": () => table.undoTried(),
      "[data-trial=adopt]": () => table.endTrial(table.trial?.line[0].move),
      "[data-trial=close]": () => table.endTrial(),
    };
    for (const [selector, action] of Object.entries(actions)) {
      for (const button of all(selector)) button.addEventListener("click", action);
    }
  }
}
