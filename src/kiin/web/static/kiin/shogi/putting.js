/** @import {Page} from "../game/page.js" */
/** @import {OpenFrame} from "../game/shapes.js" */
import { announce } from "../game/announcing.js";
import { words } from "../game/words.js";
import { promotionOf } from "./promotion.js";

/**
 * Puts a piece down, asking first whether it promotes.
 * @param {Page} page
 * @param {{frame: OpenFrame, from: string}} hand
 * @param {string} move
 * @param {() => void} release empties the hand
 */
export async function putDown(page, { frame, from }, move, release, needsConfirming = false) {
  const promotion = await promotionOf(frame, move, frame.pieces[from]);
  release();
  // The game may have ended, or moved on from another screen, while the question was up.
  if (promotion !== null && page.table.open?.ply === frame.ply) return page.table.make(move + promotion, needsConfirming);
  announce(words.putBack);
  page.render();
}
