/** @import {Frame, Start, View} from "./shapes.js" */
import { all } from "../dom.js";
import { PASS } from "./shapes.js";

/**
 * Shows each part of the page whose `data-when` flags all hold, and enables those whose `data-enabled` do.
 * @param {Start} start
 * @param {View} view
 * @param {Frame} frame the position on show, which may be an earlier one
 * @param {Record<string, boolean>} pageFlags
 */
export function applyFlags({ side, isOfficer }, view, frame, pageFlags) {
  const lead = view.count?.lead ?? 0;
  /** @type {Record<string, unknown>} */
  const flags = {
    ...pageFlags,
    ...Object.fromEntries((side ? view.may[side] : []).map((action) => [`may-${action}`, true])),
    [view.phase]: true,
    [`${view.turn}-turn`]: true,
    player: side,
    officer: isOfficer,
    "my-game-on": side && view.phase !== "finished" && view.clocks[side],
    "has-moves": view.ply,
    "has-last": frame.last,
    "last-pass": frame.last?.move === PASS,
    "last-black": frame.last?.side === "black",
    counted: view.count,
    seki: frame.count?.seki.length,
    "black-leads": lead > 0,
    "white-leads": lead < 0,
    [`${view.count?.winner}-wins`]: true,
    accepted: side && view.accepted.includes(side),
    "other-accepted": view.accepted.some((other) => other !== side),
    referred: view.referred,
    offered: view.offer,
    absent: view.absent && view.absent.side !== side,
  };
  const holds = (condition = "") =>
    condition.split(" ").every((flag) => (flag.startsWith("!") ? !flags[flag.slice(1)] : flags[flag]));
  for (const part of all("[data-when]")) part.hidden = !holds(part.dataset.when);
  for (const button of all("[data-enabled]")) button.toggleAttribute("disabled", !holds(button.dataset.enabled));
}
