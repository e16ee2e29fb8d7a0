/** @import {Layout, Side, Voice} from "../game/shapes.js" */
import { PASS } from "../game/shapes.js";
import { filled, sideName, words } from "../game/words.js";
import { pointName } from "./points.js";

/**
 * @param {Layout} layout
 * @returns {Voice}
 */
export function voiceOn(layout) {
  const sides = { black: sideName("black"), white: sideName("white") };
  const ownerOf = (/** @type {string} */ kind) => /** @type {Side} */ (kind);
  const point = (/** @type {string} */ name) => pointName(layout, name);
  return {
    point,
    ownerOf,
    piece: (kind) => sides[ownerOf(kind)],
    move: ({ side, move }) => `${sides[side]} ${move === PASS ? words.pass : point(move)}`,
    taken: ({ length }) => (length === 1 ? words.takesStone : filled(words.takesStones, { count: length })),
  };
}
