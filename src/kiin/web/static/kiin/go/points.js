// Points as the reader writes them: Q16 in English, and 16の四, counted from the top left, in Japanese.
/** @import {Layout} from "../game/shapes.js" */
import { inKanji, isJapanese } from "../game/figures.js";

/**
 * What is written beside the board.
 * @param {Layout} seen
 * @param {boolean} isFlipped
 */
export function coordinates({ columns, rows }, isFlipped) {
  if (!isJapanese) return { columns, rows };
  const counted = (/** @type {string[]} */ lines) => lines.map((_, index) => (isFlipped ? lines.length - index : index + 1));
  return { columns: counted(columns).map(String), rows: counted(rows).map(inKanji) };
}

/**
 * @param {Layout} layout
 * @param {string} point as programs spell it. Any other text stays as it is.
 */
export function pointName(layout, point) {
  const [x, y] = [layout.columns.indexOf(point[0]), layout.rows.indexOf(point.slice(1))];
  return isJapanese && x >= 0 && y >= 0 ? `${x + 1}の${inKanji(y + 1)}` : point;
}
