/** @import {Family, Frame} from "../game/shapes.js" */
/** @import {Page} from "../game/page.js" */
import { one, show } from "../dom.js";
import { MoveList } from "./moves.js";
import { NOTE_MARK } from "./usi.js";

/** What shogi and chu shogi have beside the board: the moves, an officer's note, and the button that turns it. */
export class Sidelines {
  #table;
  #moves;

  /**
   * @param {Page} page
   * @param {Family["label"]} label
   */
  constructor(page, label) {
    const { board, table } = page;
    this.#table = table;
    this.#moves = new MoveList(label, (ply, isByPointer) => {
      if (table.trial) table.endTrial();
      void table.replay.goTo(ply);
      if (isByPointer) board.svg.scrollIntoView({ block: "nearest" });
    });
    one("#flip", HTMLElement).addEventListener("click", () => {
      board.turn();
      page.render();
    });
  }

  /**
   * @param {Frame} frame
   * @returns {Record<string, unknown>} their flags
   */
  draw(frame) {
    const { replay, trial, view } = this.#table;
    this.#moves.draw(replay.frames, trial?.ply ?? replay.frame?.ply ?? view.ply);
    void replay.catchUp();
    const noted = frame.last?.isNoted && replay.frames[frame.ply]?.last?.note;
    show({ note: noted ? NOTE_MARK + noted : "" });
    return { noted };
  }
}
