/** @import {OpenFrame} from "../game/shapes.js" */
import { one } from "../dom.js";

const dialog = one("#promotion", HTMLDialogElement);
/** @type {(ending: "+" | "" | null) => void} */
let answer = () => {};

/**
 * What ends a move's spelling. The player is asked only where there is a choice.
 * @param {OpenFrame} frame
 * @param {string} move
 * @param {string} piece
 */
export async function promotionOf(frame, move, piece) {
  const [mayStay, mayPromote] = [move, `${move}+`].map((each) => frame.legal.includes(each));
  return mayStay && mayPromote ? askPromotion(piece) : mayPromote ? "+" : "";
}

/**
 * Shows both faces of a piece, and asks which is to be up.
 * @param {string} piece
 * @returns {Promise<"+" | "" | null>} null if the move is taken back
 */
function askPromotion(piece) {
  one("#promote use", SVGUseElement).setAttribute("href", `#piece-up-+${piece}`);
  one("#stay use", SVGUseElement).setAttribute("href", `#piece-up-${piece}`);
  dialog.showModal();
  return new Promise((resolve) => (answer = resolve));
}

// The press itself answers, so that the move is drawn in the same frame in which the question goes.
for (const [id, ending] of /** @type {const} */ ([["promote", "+"], ["stay", ""], ["put-back", null]])) {
  one(`#${id}`, HTMLElement).addEventListener("click", () => {
    dialog.close();
    answer(ending);
  });
}
dialog.addEventListener("close", () => dialog.open || answer(null));
