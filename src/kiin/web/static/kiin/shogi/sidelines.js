/** @import {Frame} from "../game/shapes.js" */
/** @import {Page} from "../game/page.js" */
import { all, one, show } from "../dom.js";
import { MoveList } from "./moves.js";
import { NOTE_MARK } from "./usi.js";

/** What shogi and chu shogi have beside the board: the moves, an officer's note, and the button that turns it. */
export class Sidelines {
  #table;
  #moves;

  /** @param {Page} page */
  constructor(page) {
    const { board, table } = page;
    this.#table = table;
    this.#moves = new MoveList((ply) => {
      if (table.trial) table.endTrial();
      void table.replay.goTo(ply);
      board.svg.scrollIntoView({ block: "nearest" });
    });
    one("#flip", HTMLElement).addEventListener("click", () => {
      board.face(!board.isFlipped);
      for (const seat of all(".seat")) for (const place of ["near", "far"]) seat.classList.toggle(place);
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
