/** @import {Frame, Start, View} from "./shapes.js" */
import { all } from "../dom.js";

/**
 * Shows each part of the page whose `data-when` flags all hold, and enables those whose `data-enabled` do.
 * @param {Start} start
 * @param {View} view
 * @param {Frame} frame the position on show, which may be an earlier one
 * @param {Record<string, unknown>} pageFlags
 */
export function applyFlags({ side, isOfficer }, view, frame, pageFlags) {
  /** @type {Record<string, unknown>} */
  const flags = {
    ...pageFlags,
    ...Object.fromEntries((side ? view.may[side] : []).map((action) => [`may-${action}`, true])),
    [view.phase]: true,
    [`${view.turn}-turn`]: true,
    player: side,
    officer: isOfficer,
    "my-game-on": side && view.phase !== "finished" && view.clocks[side],
    "may-type": pageFlags.trying || (side && view.phase === "playing"),
    "has-moves": view.ply,
    "has-last": frame.last,
    referred: view.referred,
    offered: view.offer,
    absent: view.absent && view.absent.side !== side,
  };
  showWhen(flags);
}

/** @param {Record<string, unknown>} flags */
export function showWhen(flags) {
  const holds = (condition = "") =>
    condition.split(" ").every((flag) => (flag.startsWith("!") ? !flags[flag.slice(1)] : flags[flag]));
  for (const part of all("[data-when]")) part.hidden = !holds(part.dataset.when);
  for (const button of all("[data-enabled]")) button.toggleAttribute("disabled", !holds(button.dataset.enabled));
}
