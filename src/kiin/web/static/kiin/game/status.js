/** @import {Family} from "./shapes.js" */
/** @import {Table} from "./table.js" */
import { one, show } from "../dom.js";
import { SIDES } from "./shapes.js";

const MOST_OF_A_LINE = 3;

/**
 * Writes what the member is in the middle of doing into the parts around the board.
 * @param {Table} table
 * @param {Family["label"]} label
 * @returns {Record<string, unknown>} their flags
 */
export function showTable({ view, frame, choice, trial, refusal, isMyTurn, isPresent, isOffline }, label) {
  const line = trial?.line ?? [];
  const ending = trial ? frame.ending : isPresent && choice?.ending;
  const latest = document.createElement("span");
  latest.append(line.length > MOST_OF_A_LINE ? "…" : "", ...line.slice(-MOST_OF_A_LINE).flatMap((played) => [" ", label(played)]));
  show({
    ply: frame.ply,
    last: frame.last ? label(frame.last) : "",
    chosen: choice?.last ? label(choice.last) : "",
    first: line.length ? label(line[0]) : "",
    line: latest,
    ending: ending || "",
    refusal,
  });
  one("#game", HTMLElement).classList.toggle("trying", !!trial);
  for (const side of SIDES) {
    const isToMove = trial ? frame.turn === side : view.phase === "playing" && view.turn === side;
    one(`[data-side=${side}]`, HTMLElement).classList.toggle("to-move", isToMove);
  }
  return {
    offline: isOffline,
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
  };
}
