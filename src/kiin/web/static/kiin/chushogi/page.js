// A game of chu shogi: picking a piece up, its one or two steps, and White's set-up.
/** @import {Frame, Mark} from "../game/shapes.js" */
import { all, one, show } from "../dom.js";
import { Page, start } from "../game/page.js";
import { disc, square } from "../game/svg.js";
import { Hand } from "../shogi/hand.js";
import { ownerOf } from "../shogi/pieces.js";
import { Sidelines } from "../shogi/sidelines.js";
import { showGuide } from "./guide.js";
import { look } from "./look.js";
import { LEAVE_OUT, name, parse, sketch } from "./usi.js";
import { label, voice } from "./voice.js";

const FILLED = square(0.97);
const FRAME = square(0.94);
const CROSS = "M-.36 -.36l.72 .72m0 -.72l-.72 .72";

let isGuided = false;

/** @type {Page} */
const page = new Page({
  look, voice, drawsChoice: true, sketch, name, label, draw, press, lift, inspect,
  aim: (point) => hand.aim(point),
  letGo: () => hand.letGo(),
});
const hand = new Hand(page, (_, move) => parse(move));
const { board, table } = page;
const sidelines = new Sidelines(page, label);

/**
 * @param {Frame} frame
 * @param {boolean} hasArrived
 * @returns {Record<string, unknown>}
 */
function draw(frame, hasArrived) {
  const { open, choice } = table;
  hand.follow();
  const { held } = hand;
  if (held?.via) board.draw({ ...frame, ...sketch(frame, held.from + held.via) });
  const last = parse(frame.last?.move ?? "");
  board.mark("under", [
    [last.from, FILLED, "origin"],
    [last.via, FILLED, "origin"],
    [last.to, FILLED, frame === choice ? "chosen" : "last"],
    [frame.check, FILLED, "check"],
    [held?.via && held.from, FILLED, "path"],
    [held?.via || held?.from, FILLED, "lifted"],
  ]);
  // A piece hides most of its square's colour, so the squares that matter are framed too.
  board.mark("over", [
    [last.to, FRAME, frame === choice ? "framed held" : "framed moved"],
    [held?.via || held?.from, FRAME, "framed held"],
    [frame.check, FRAME, "framed checked"],
    ...(choice ? [] : prospects(frame)),
  ]);
  if (last.to && hasArrived) board.slide(last.from, last.to);

  const stage = choice ? undefined : open?.setUp?.stage;
  const warning = (choice || table.view.phase === "playing" || !table.isPresent) && frame.warning;
  show({ "set-up-left": open?.setUp?.left ?? 0, warning: warning ? warning[document.documentElement.lang] : "" });
  one("#game", HTMLElement).classList.toggle("mid-move", !!held?.via);
  return {
    ...sidelines.draw(frame),
    check: frame.check,
    "mid-move": held?.via,
    "first-step-takes": held && held.via in frame.pieces,
    [`set-up-${stage}`]: true,
    arranging: stage && !["offered", "done"].includes(stage),
    "awaits-set-up": table.view.phase === "playing" && start.side !== "white" && (table.view.setUp?.stage ?? "done") !== "done",
    warned: warning,
    guided: isGuided,
    "playing-or-touched": isGuided || table.view.phase === "playing",
  };
}

/**
 * @param {Frame} frame
 * @returns {Mark[]} what may be touched next
 */
function prospects({ pieces }) {
  const leavable = table.open?.legal.flatMap((move) => (move.startsWith(LEAVE_OUT) ? move.slice(1) : [])) ?? [];
  /** @type {(to: string) => Mark} */
  const target = (to) => (to in pieces && to !== hand.held?.from ? [to, square(0.92), "target taking"] : [to, disc(0.19), "target"]);
  /** @type {(to: string) => Mark} */
  const barred = (to) => [to, CROSS, "barred"];
  return [...(hand.held ? hand.targets : leavable).map(target), ...barredLions().map(barred)];
}

/** @param {string} point */
function tell(point) {
  const piece = table.frame.pieces[point];
  if (!piece) return;
  showGuide(piece, (ownerOf(piece) === "white") !== board.isFlipped);
  isGuided = true;
}

/** @param {string} point */
function lift(point) {
  const isLifted = hand.lift(point);
  if (isLifted) inspect(point);
  return isLifted;
}

/** The lions that the piece reaches next, and may not take. */
function barredLions() {
  const { targets, held } = hand;
  return hand.ends(held?.frame.barred).filter((to) => !targets.includes(to));
}

/**
 * A finger covers more than one of these squares, so its move is confirmed even in a timed game.
 * @param {string} point
 * @param {boolean} isByFinger
 */
function press(point, isByFinger) {
  if (table.choice) return void table.choose(null);
  if (table.open?.legal.includes(LEAVE_OUT + point)) return table.make(LEAVE_OUT + point, true);
  const { held } = hand;
  if (held && !held.via && held.frame.legal.map(parse).some(({ from, via }) => from === held.from && via === point)) {
    held.via = point;
    return page.render();
  }
  // A barred capture is sent too, so that the server can name the rule.
  if ([held?.via, ...hand.targets, ...barredLions()].includes(point)) return void hand.putDown(point, isByFinger);
  if (point !== held?.from && lift(point)) return;
  tell(point);
  hand.letGo();
}

/** @param {string} point */
function inspect(point) {
  tell(point);
  page.render();
}

/** @type {Record<string, () => unknown>} */
const STEP_BUTTONS = {
  "#stop-here": () => hand.held && hand.putDown(hand.held.via),
  "#step-back": () => hand.held && hand.putDown(hand.held.from),
  "#put-down": () => hand.letGo(),
};
for (const [selector, action] of Object.entries(STEP_BUTTONS)) one(selector, HTMLElement).addEventListener("click", action);
for (const button of all("[data-move]")) button.addEventListener("click", () => table.make(button.dataset.move ?? ""));
board.face(start.side === "white");
page.open();
