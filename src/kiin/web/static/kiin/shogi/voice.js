// Shogi in words: 先手 ７六歩, or Sente pawn 7 G to 7 F.
import { pieces } from "../game/words.js";
import { KINDS, nameOf } from "./pieces.js";
import { speech, spokenSquare } from "./speech.js";
import { isInHand, parse } from "./usi.js";

const names = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, { written: nameOf(kind), spoken: pieces[kind] }]));

export const { voice, label } = speech(names, ({ side, move }, piece) => {
  const { from, to, promotion } = parse(side, move);
  if (isInHand(from)) return `${piece} dropped on ${spokenSquare(to)}`;
  return `${piece} ${spokenSquare(from)} to ${spokenSquare(to)}${promotion && ", promotes"}`;
});
