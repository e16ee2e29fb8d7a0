// Points as the reader writes them: Q16 in English, and 16の四, counted from the top left, in Japanese.
/** @import {Layout} from "../game/shapes.js" */
import { inKanji, isJapanese } from "../game/figures.js";

/**
 * What is written beside the board.
 * @param {Layout} layout
 */
export function coordinates({ columns, rows }) {
  if (!isJapanese) return { columns, rows };
  return { columns: columns.map((_, x) => String(x + 1)), rows: rows.map((_, y) => inKanji(y + 1)) };
}

/**
 * @param {Layout} layout
 * @param {string} point as programs spell it. Any other text stays as it is.
 */
export function pointName(layout, point) {
  const [x, y] = [layout.columns.indexOf(point[0]), layout.rows.indexOf(point.slice(1))];
  return isJapanese && x >= 0 && y >= 0 ? `${x + 1}の${inKanji(y + 1)}` : point;
}
