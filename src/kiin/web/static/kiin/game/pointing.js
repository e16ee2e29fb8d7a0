/** @import {Board} from "./board.js" */
import { cellOf } from "./cells.js";

/**
 * Reports what a mouse or a finger does on the board.
 * @param {Board} board
 * @param {object} listener
 * @param {() => boolean} listener.isActive
 * @param {(point: string | null, isByKeys: boolean) => void} [listener.hover]
 * @param {(point: string, isByFinger: boolean) => void} listener.press
 * @param {(point: string) => void} [listener.lift]
 */
export function followPointing(board, { isActive, hover, press, lift }) {
  const { svg } = board;
  let isFinger = false;
  /** @type {string | null} */
  let grabbed = null;

  // Not every browser says on the click itself what made it.
  svg.addEventListener("pointerdown", (event) => {
    isFinger = event.pointerType !== "mouse";
    grabbed = board.pointUnder(event);
  });
  // Only a mouse drags. A finger that moves is scrolling the page.
  svg.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    const point = board.pointUnder(event);
    if (grabbed && point !== grabbed) {
      if (event.buttons === 1 && isActive()) lift?.(grabbed);
      grabbed = null;
    }
    hover?.(point, false);
  });
  svg.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hover?.(null, false));
  svg.addEventListener("click", (event) => {
    // A screen reader's click names its cell, and may have no place on the screen.
    const point = cellOf(event) ?? board.pointUnder(event);
    if (point) press(point, isFinger);
  });
}
