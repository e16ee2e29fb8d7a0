/** @import {Table} from "./table.js" */
/** @import {Side} from "./shapes.js" */
import { one } from "../dom.js";

const { title } = document;
const icon = one("link[rel=icon]", HTMLLinkElement);
const usualIcon = icon.href;
const { yourMove, theirMove, turnIcon = "" } = one("#game", HTMLElement).dataset;

/**
 * Shows a player, in the browser's tab, whom the game is waiting for.
 * @param {Table} table
 * @param {Side | null} side
 */
export function markTab({ view, isMyTurn }, side) {
  if (!side) return;
  const isAwaited = isMyTurn || (view.may[side].includes("accept") && !view.referred && !view.accepted.includes(side));
  const [marked, picture] = isAwaited ? [`● ${yourMove} | ${title}`, turnIcon] : [view.phase === "playing" ? `${theirMove} | ${title}` : title, usualIcon];
  if (document.title !== marked) document.title = marked;
  if (icon.getAttribute("href") !== picture) icon.href = picture;
}
