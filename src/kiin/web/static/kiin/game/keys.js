/** @import {Board} from "./board.js" */
/** @import {Cells} from "./cells.js" */
import { all } from "../dom.js";
import { cellOf } from "./cells.js";
import { square } from "./svg.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const RING = square(1);

/**
 * Works the board by keyboard. A `data-key` button does what its key does.
 * @param {Board} board
 * @param {Cells} cells
 * @param {object} listener
 * @param {() => boolean} listener.isActive
 * @param {(point: string | null, isByKeys: boolean) => void} [listener.hover]
 * @param {(point: string, isByFinger: boolean) => void} listener.press
 * @param {Record<string, () => unknown>} keys the page's own, with letters in lower case
 */
export function followKeys(board, cells, { isActive, hover, press }, keys) {
  const { svg } = board;
  let isByKeys = false;
  const row = () => [...board.rows.values()].find((points) => points.includes(cells.point)) ?? [];
  /** @type {Record<string, () => unknown>} */
  const actions = {
    ...Object.fromEntries(Object.entries(ARROWS).map(([key, way]) => [key, () => cells.focus(board.step(cells.point, ...way))])),
    Home: () => cells.focus(row()[0]),
    End: () => cells.focus(row().at(-1)),
    Enter: () => press(cells.point, false),
    " ": () => press(cells.point, false),
    n() {
      const targets = board.marked("target");
      cells.focus(targets[(targets.indexOf(cells.point) + 1) % targets.length]);
    },
    ...keys,
  };

  /** @param {string | null} point */
  function ring(point) {
    // Two tones, so that it shows on wood and on stones of either colour.
    board.mark("focus", [[point, RING, "halo"], [point, RING, "ring"]]);
    hover?.(point, !!point);
  }

  // Chromium makes an svg that listens for focus a stop of the Tab key, so the page listens instead.
  document.addEventListener("focusin", (event) => {
    const point = cellOf(event);
    const wasByKeys = isByKeys;
    isByKeys = !!point && !!svg.querySelector(":focus-visible");
    if (point) cells.stopAt(point);
    if (isByKeys || wasByKeys) ring(isByKeys ? point : null);
  });
  document.addEventListener("focusout", (event) => cellOf(event) && !event.relatedTarget && ring(null));
  svg.addEventListener("keydown", (event) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    // After a click on a board that takes no moves, the arrows still step through the game.
    if (!action || event.ctrlKey || event.metaKey || event.altKey || !(isByKeys || isActive())) return;
    event.preventDefault();
    action();
  });
  for (const button of all("[data-key]")) button.addEventListener("click", actions[button.dataset.key ?? ""]);
}
