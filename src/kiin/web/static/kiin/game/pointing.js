/** @import {Board} from "./board.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Reports what a mouse, a finger or the keyboard does on the board.
 * @param {Board} board
 * @param {object} listener
 * @param {() => boolean} listener.isActive
 * @param {(point: string | null, isByKeys: boolean) => void} listener.hover
 * @param {(point: string, isByFinger: boolean) => void} listener.press
 * @param {(point: string) => void} [listener.lift]
 */
export function followPointing(board, { isActive, hover, press, lift }) {
  const { svg } = board;
  let isFinger = false;
  /** @type {string | null} */
  let cursor = null;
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
    hover(point, false);
  });
  svg.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hover(null, false));
  svg.addEventListener("blur", () => hover(null, false));
  svg.addEventListener("click", (event) => {
    const point = board.pointUnder(event);
    if (point && isActive()) press(point, isFinger);
  });
  svg.addEventListener("keydown", (event) => {
    if (!isActive()) return;
    if (event.key in ARROWS) {
      cursor = board.step(cursor, ...ARROWS[event.key]);
      hover(cursor, true);
    } else if (cursor && ["Enter", " "].includes(event.key)) {
      press(cursor, false);
    } else {
      return;
    }
    event.preventDefault();
  });
}
