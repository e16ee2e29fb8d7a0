// Chu shogi in words. In Japanese the pieces are named in kana, as no speech engine knows their characters.
import { speech, spokenSquare } from "../shogi/speech.js";
import { GUIDES } from "./pieces.js";
import { LEAVE_OUT, parse } from "./usi.js";

/** @type {Record<string, string>} */
const SET_UP_STEPS = { setup: "begins to set up", ready: "has set up", default: "keeps the standard set-up" };
const BRACKETS = /[（）]| \(.*\)/g;

const names = Object.entries(GUIDES).map(([kind, { face, spoken }]) => [kind, { written: face, spoken: spoken.replace(BRACKETS, "").trim().toLowerCase() }]);

export const { voice, label } = speech(Object.fromEntries(names), ({ move, text }, piece) => {
  if (move.startsWith(LEAVE_OUT)) return `leaves out the ${piece} on ${spokenSquare(move.slice(1))}`;
  const { from, via, to, promotion } = parse(move);
  if (!from) return SET_UP_STEPS[move];
  const mover = `${piece} ${spokenSquare(from)}`;
  if (from === to) return text.includes("居喰い") ? `${mover} takes on ${spokenSquare(via)} and returns` : `${mover} passes`;
  return `${mover} to ${via && `${spokenSquare(via)}, then `}${spokenSquare(to)}${promotion && ", promotes"}`;
});
