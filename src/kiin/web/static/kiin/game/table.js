/** @import {Family, Frame, OpenFrame, Start, View} from "./shapes.js" */
/** @import {Refusal} from "./trial.js" */
import { chime, clack } from "../sound.js";
import { Replay } from "./replay.js";
import { PASS } from "./shapes.js";
import { Trial, tryLine } from "./trial.js";

/** The server's latest view, and what the member is in the middle of doing with it. */
export class Table {
  isOffline = false;
  refusal = "";
  /** The position after a move that awaits confirming. @type {OpenFrame | null} */
  choice = null;
  /** @type {Trial | null} */
  trial = null;
  /** The position after a move that the server has not yet answered. @type {OpenFrame | null} */
  #sent = null;
  #start;
  #family;
  #send;
  #onChange;

  /**
   * @param {Start} start
   * @param {Family} family
   * @param {(action: object) => boolean} send
   * @param {() => void} onChange
   */
  constructor(start, family, send, onChange) {
    this.view = start.view;
    this.replay = new Replay(`/games/${start.id}/frames`, onChange);
    this.#start = start;
    this.#family = family;
    this.#send = send;
    this.#onChange = onChange;
  }

  get isMyTurn() {
    return this.view.phase === "playing" && this.view.turn === this.#start.side && !this.#sent;
  }

  /** Whether the member awaits the opponent's move in a correspondence game. */
  get isWaiting() {
    const { side, isTimed } = this.#start;
    return !!side && !isTimed && this.view.phase === "playing" && this.view.turn !== side;
  }

  /** Whether the position on show is only the page's own sketch of a move. */
  get isAwaiting() {
    return this.trial ? this.trial.isAwaiting : !!this.#sent;
  }

  get isPresent() {
    return !this.trial && !this.replay.frame;
  }

  /** The position in which a move may be made just now, if there is one. */
  get open() {
    if (this.trial) return this.trial.frame.legal.length ? this.trial.frame : null;
    return this.isMyTurn && this.isPresent && !this.isOffline ? this.view : null;
  }

  /** @returns {Frame} the position on show */
  get frame() {
    const choice = this.#family.drawsChoice ? this.choice : null;
    return this.trial?.frame ?? this.replay.frame ?? this.#sent ?? choice ?? this.view;
  }

  /** @param {View} next */
  see(next) {
    const hasMoved = next.ply !== this.view.ply;
    const hasNewPhase = next.phase !== this.view.phase;
    if (hasNewPhase || (hasMoved && next.last?.move === PASS)) chime();
    else if (hasMoved && !this.#sent) clack();
    if (hasMoved || hasNewPhase) {
      this.choice = this.#sent = null;
      this.refusal = "";
    }
    this.view = next;
    this.isOffline = false;
    this.replay.follow(next);
    if (hasNewPhase || (this.#start.side && hasMoved)) void this.replay.goTo(next.ply);
    this.#onChange();
  }

  lose() {
    this.isOffline = true;
    this.#sent = null;
    this.#onChange();
  }

  /** @param {Refusal} refusal */
  refuse({ message, facts }) {
    this.#sent = null;
    // The server names the move as programs spell it.
    this.refusal = facts?.move ? message.replace(facts.move, this.#family.name(this.frame, facts.move)) : message;
    this.#onChange();
  }

  /**
   * Makes a move on the private board, or in the game. With no clock it is always confirmed first.
   * @param {string} move
   * @param {boolean} needsConfirming
   */
  make(move, needsConfirming = false) {
    if (this.trial) void this.#try(this.trial, move);
    else if ((needsConfirming || !this.#start.isTimed) && this.view.legal.includes(move)) void this.choose(move);
    else this.commit(move);
  }

  /** @param {string | null} move */
  async choose(move) {
    const choice = (this.choice = move ? this.#sketch(this.view, move) : null);
    this.refusal = "";
    this.#onChange();
    if (!move || this.#start.isTimed) return;
    // The answer has the move's full name, and warns of a move that would end the game.
    const answer = await tryLine(this.view.ply, [move]);
    if (this.choice !== choice || "message" in answer) return;
    this.choice = answer;
    this.#onChange();
  }

  /** @param {string} move */
  commit(move) {
    this.choice = null;
    this.refusal = "";
    // An illegal move is sent too, so that the server can say why it is.
    if (this.#send({ type: "move", move, ply: this.view.ply }) && this.view.legal.includes(move)) {
      this.#sent = this.#sketch(this.view, move);
      if (move !== PASS) clack();
    }
    this.#onChange();
  }

  /** Opens the private board on the position that is shown. */
  async beginTrial() {
    const from = this.replay.frame ?? this.view;
    const legal = from === this.view ? this.view.legal : [];
    const trial = (this.trial = new Trial({ ...from, legal, count: null }, this.view.ply));
    void this.choose(null);
    if (!legal.length) await this.#settle(trial);
  }

  undoTried() {
    this.trial?.undo();
    this.dismissRefusal();
  }

  dismissRefusal() {
    this.refusal = "";
    this.#onChange();
  }

  /** @param {string | null} move one to carry over to the real game, for confirming */
  endTrial(move = null) {
    this.trial = null;
    if (move) void this.replay.goTo(this.view.ply);
    void this.choose(move);
  }

  /**
   * @param {Trial} trial
   * @param {string} move
   */
  async #try(trial, move) {
    const isLegal = trial.frame.legal.includes(move);
    const { pieces, captures } = trial.frame;
    trial.add({ ...this.#sketch(trial.frame, move), ...(isLegal ? {} : { pieces, captures }) });
    if (isLegal && move !== PASS) clack();
    this.refusal = "";
    this.#onChange();
    await this.#settle(trial);
  }

  /** @param {Trial} trial */
  async #settle(trial) {
    const refusal = await trial.settle();
    if (refusal && trial === this.trial) this.refuse(refusal);
    else this.#onChange();
  }

  /**
   * @param {OpenFrame} frame
   * @param {string} move
   * @returns {OpenFrame}
   */
  #sketch(frame, move) {
    const last = { side: frame.turn, move, text: this.#family.name(frame, move) };
    return { ...frame, ...this.#family.sketch(frame, move), ply: frame.ply + 1, last, check: null, legal: [] };
  }
}
