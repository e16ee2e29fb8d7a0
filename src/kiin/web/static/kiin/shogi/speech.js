// What the voices of shogi and chu shogi share.
/** @import {Played, Voice} from "../game/shapes.js" */
import { isJapanese } from "../game/figures.js";
import { filled, listed, readAs, sideName, words } from "../game/words.js";
import { ownerOf } from "./pieces.js";
import { isInHand, NOTE_MARK, SIDE_MARKS, squareName } from "./usi.js";

/**
 * Alone, these characters would be given other readings.
 * @type {Record<string, string>}
 */
const READINGS = { 不成: "ならず", 成: "成り", 打: "打ち", 上: "上がる", 引: "引く", 寄: "寄る", 直: "直ぐ", 居喰い: "いぐい" };
const READ = new RegExp(Object.keys(READINGS).join("|"), "g");

/**
 * In English it is spaced and in capitals, or 7g would be seven grams.
 * @param {string} square
 */
export const spokenSquare = (square) => (isJapanese ? squareName(square) : `${square.slice(0, -1)} ${square.slice(-1).toUpperCase()}`);

/**
 * @param {Record<string, {written: string, spoken: string}>} names of each kind of piece
 * @param {(played: Played, piece: string) => string} inEnglish a move, given the name of its piece
 * @returns {{voice: Voice, label: (played: Played) => HTMLElement}}
 */
export function speech(names, inEnglish) {
  const sides = { black: sideName("black"), white: sideName("white") };
  const spoken = Object.fromEntries(Object.values(names).map((name) => [name.written, name.spoken]));
  const parts = new RegExp(`^(.*?)(${Object.keys(spoken).join("|")})(.*)$`);
  const nameOf = (/** @type {string} */ piece) => names[piece.toUpperCase()].spoken;

  /** @param {Played} played */
  function move(played) {
    const [, place = played.text, piece = "", manner = ""] = parts.exec(played.text) ?? [];
    const read = manner.replace(READ, (word) => READINGS[word]).replace(/\((.+)\)/, "、$1から");
    const name = spoken[piece] ?? "";
    return `${sides[played.side]} ${isJapanese ? place.trim().replace("・", "、") + name + read : inEnglish(played, name)}`;
  }

  return {
    label: (played) => readAs(SIDE_MARKS[played.side], played.text + (played.isNoted ? NOTE_MARK : ""), move(played)),
    voice: {
      point: (point) => (isInHand(point) ? words.inHand : spokenSquare(point)),
      ownerOf,
      piece: (piece, count) =>
        listed([filled(words.owned, { side: sides[ownerOf(piece)], piece: nameOf(piece) }), count > 1 && filled(words.howMany, { count })]),
      move,
      taken: (pieces) => filled(words.takes, { pieces: listed(pieces.map(nameOf)) }),
    },
  };
}
