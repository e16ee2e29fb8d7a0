// The spelling of moves. Whether one may be played is for the server to say.
/** @import {Frame} from "../game/shapes.js" */
import { promotionName, squareName } from "../shogi/usi.js";
import { guideOf } from "./pieces.js";

const MOVE = /^(\d+[a-l])(\d+[a-l])?(\d+[a-l])(\+?)$/;

/** In the set-up, this and a square leave out the piece there. */
export const LEAVE_OUT = "x";

/**
 * `via` is where the first of two steps lands. A step of the set-up that moves no piece has no squares.
 * @param {string} move
 */
export function parse(move) {
  const [, from = "", via = "", to = "", promotion = ""] = MOVE.exec(move) ?? [];
  return { from, via, to, promotion };
}

/**
 * @param {Frame} frame
 * @param {string} move
 */
export function sketch(frame, move) {
  const { from, via, to, promotion } = parse(move);
  const pieces = { ...frame.pieces };
  for (const left of [from, via]) delete pieces[left];
  if (move.startsWith(LEAVE_OUT)) delete pieces[move.slice(1)];
  if (to) pieces[to] = promotion + frame.pieces[from];
  return { pieces, captures: frame.captures };
}

/**
 * @param {Frame} frame
 * @param {string} move
 */
export function name(frame, move) {
  if (move.startsWith(LEAVE_OUT)) return `${squareName(move.slice(1))}${guideOf(frame.pieces[move.slice(1)]).face}落とし`;
  const { from, via, to } = parse(move);
  const piece = frame.pieces[from];
  if (!piece) return "…";
  const { face } = guideOf(piece);
  if (from === to) return via in frame.pieces ? `${squareName(via)}${face}居喰い` : `${face}じっと`;
  return (via && `${squareName(via)}・`) + squareName(to) + face + promotionName(frame, move);
}
