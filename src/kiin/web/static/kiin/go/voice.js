/** @import {Layout, Side, Voice} from "../game/shapes.js" */
import { inKanji, isJapanese } from "../game/figures.js";
import { PASS } from "../game/shapes.js";
import { filled, sideName, words } from "../game/words.js";

/**
 * In Japanese a point is counted from the top left: Q16 is 16の四.
 * @param {Layout} layout
 * @returns {Voice}
 */
export function voiceOn({ columns, rows }) {
  const sides = { black: sideName("black"), white: sideName("white") };
  const ownerOf = (/** @type {string} */ kind) => /** @type {Side} */ (kind);
  const point = (/** @type {string} */ name) =>
    isJapanese ? `${columns.indexOf(name[0]) + 1}の${inKanji(rows.indexOf(name.slice(1)) + 1)}` : name;
  return {
    point,
    ownerOf,
    piece: (kind) => sides[ownerOf(kind)],
    move: ({ side, move }) => `${sides[side]} ${move === PASS ? words.pass : point(move)}`,
    taken: ({ length }) => (length === 1 ? words.takesStone : filled(words.takesStones, { count: length })),
  };
}
