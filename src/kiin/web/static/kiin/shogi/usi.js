// The spelling of squares and moves. Whether a move may be played is for the server to say.
/** @import {Frame, Side} from "../game/shapes.js" */
import { inKanji } from "../game/figures.js";
import { nameOf, ownedBy } from "./pieces.js";

const MOVE = /^(\d+[a-z]|[A-Z]\*)(\d+[a-z])(\+?)$/;

/** Marks a move that somebody entered for the player. */
export const NOTE_MARK = "※";
/** @type {Record<Side, string>} */
export const SIDE_MARKS = { black: "▲", white: "△" };

/** @param {string} rank */
export const rankName = (rank) => inKanji(rank.charCodeAt(0) - "a".charCodeAt(0) + 1);

/** @param {string} square */
export function squareName(square) {
  const file = square.slice(0, -1).replace(/^\d$/, (digit) => "０１２３４５６７８９"[Number(digit)]);
  return file + rankName(square.slice(-1));
}

/**
 * A piece in a hand is a point too: `P*` in Black's, and `p*` in White's.
 * @param {string} point
 */
export const isInHand = (point) => point.endsWith("*");

/**
 * @param {Frame} frame
 * @param {string} point
 * @returns {string | undefined}
 */
export const pieceAt = (frame, point) => (isInHand(point) ? point.slice(0, -1) : frame.pieces[point]);

/**
 * @param {string} from
 * @param {string} to
 */
export const spell = (from, to) => (isInHand(from) ? from.toUpperCase() : from) + to;

/**
 * @param {Side} side
 * @param {string} move
 */
export function parse(side, move) {
  const [, from = "", to = "", promotion = ""] = MOVE.exec(move) ?? [];
  return { from: isInHand(from) ? ownedBy(side, from) : from, to, promotion };
}

/**
 * @param {Frame} frame
 * @param {string} move
 */
export function sketch(frame, move) {
  const { from, to, promotion } = parse(frame.turn, move);
  const pieces = { ...frame.pieces, [to]: promotion + pieceAt(frame, from) };
  delete pieces[from];
  const hand = { ...frame.captures[frame.turn] };
  const taken = frame.pieces[to]?.slice(-1).toUpperCase();
  if (taken) hand[taken] = (hand[taken] ?? 0) + 1;
  if (isInHand(from)) hand[move[0]] -= 1;
  return { pieces, captures: { ...frame.captures, [frame.turn]: hand } };
}

/**
 * @param {Frame} frame
 * @param {string} move
 */
export function name(frame, move) {
  const { from, to } = parse(frame.turn, move);
  const piece = pieceAt(frame, from);
  return piece ? squareName(to) + nameOf(piece) + promotionName(frame, move) : move;
}

/**
 * A promotion that is declined is named too, since the player is about to confirm it.
 * @param {Frame & {legal?: string[]}} frame
 * @param {string} move
 */
export const promotionName = ({ legal }, move) => (move.endsWith("+") ? "成" : legal?.includes(`${move}+`) ? "不成" : "");
