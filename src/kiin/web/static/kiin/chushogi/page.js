// A game of chu shogi: picking a piece up, its one or two steps, and White's set-up.
/** @import {Frame, Mark} from "../game/shapes.js" */
import { all, one, show } from "../dom.js";
import { announce } from "../game/announcing.js";
import { Page, start } from "../game/page.js";
import { disc, square } from "../game/svg.js";
import { words } from "../game/words.js";
import { ownerOf } from "../shogi/pieces.js";
import { putDown } from "../shogi/putting.js";
import { Sidelines } from "../shogi/sidelines.js";
import { showGuide } from "./guide.js";
import { Hand } from "./hand.js";
import { look } from "./look.js";
import { LEAVE_OUT, name, parse, sketch } from "./usi.js";
import { label, voice } from "./voice.js";

const FILLED = square(0.97);
const FRAME = square(0.94);
const CROSS = "M-.36 -.36l.72 .72m0 -.72l-.72 .72";

/** @type {Hand | null} */
let hand = null;
let isGuided = false;

const page = new Page({ look, voice, drawsChoice: true, sketch, name, label, draw, aim, press, lift, letGo, inspect });
const { board, table } = page;
const sidelines = new Sidelines(page, label);

/**
 * @param {Frame} frame
 * @param {boolean} hasArrived
 * @returns {Record<string, unknown>}
 */
function draw(frame, hasArrived) {
  const { open, choice } = table;
  if (choice || open?.ply !== hand?.frame.ply) hand = null;
  if (hand?.via) board.draw({ ...frame, ...sketch(frame, hand.moveTo(hand.via)) });
  const last = parse(frame.last?.move ?? "");
  board.mark("under", [
    [last.from, FILLED, "origin"],
    [last.via, FILLED, "origin"],
    [last.to, FILLED, frame === choice ? "chosen" : "last"],
    [frame.check, FILLED, "check"],
    [hand?.via && hand.from, FILLED, "path"],
    [hand?.via || hand?.from, FILLED, "lifted"],
  ]);
  // A piece hides most of its square's colour, so the squares that matter are framed too.
  board.mark("over", [
    [last.to, FRAME, frame === choice ? "framed held" : "framed moved"],
    [hand?.via || hand?.from, FRAME, "framed held"],
    [frame.check, FRAME, "framed checked"],
    ...(choice ? [] : prospects(frame)),
  ]);
  if (last.to && hasArrived) board.slide(last.from, last.to);

  const stage = choice ? undefined : open?.setUp?.stage;
  const warning = (choice || table.view.phase === "playing" || !table.isPresent) && frame.warning;
  show({ "set-up-left": open?.setUp?.left ?? 0, warning: warning ? warning[document.documentElement.lang] : "" });
  one("#game", HTMLElement).classList.toggle("mid-move", !!hand?.via);
  return {
    ...sidelines.draw(frame),
    check: frame.check,
    "mid-move": hand?.via,
    "first-step-takes": hand && hand.via in frame.pieces,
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
  const target = (to) => (to in pieces && to !== hand?.from ? [to, square(0.92), "target taking"] : [to, disc(0.19), "target"]);
  /** @type {(to: string) => Mark} */
  const barred = (to) => [to, CROSS, "barred"];
  return [...(hand?.targets ?? leavable).map(target), ...(hand?.barred ?? []).map(barred)];
}

/** @param {string | null} point */
function aim(point) {
  board.mark("aim", []);
  if (point && hand?.targets.includes(point) && !table.frame.pieces[point]) board.ghost(point, hand.frame.pieces[hand.from]);
}

/** @param {string} point */
function tell(point) {
  const piece = table.frame.pieces[point];
  if (!piece) return;
  showGuide(piece, (ownerOf(piece) === "white") !== board.isFlipped);
  isGuided = true;
}

/**
 * @param {string} point
 * @returns {boolean} whether there was a piece of the side to move to pick up
 */
function lift(point) {
  const { open, choice } = table;
  const piece = open?.pieces[point];
  if (!open || choice || hand?.via || !piece || ownerOf(piece) !== open.turn) return false;
  hand = new Hand(open, point);
  table.refusal = "";
  tell(point);
  page.render();
  return true;
}

/**
 * A finger covers more than one of these squares, so its move is confirmed even in a timed game.
 * @param {string} point
 * @param {boolean} isByFinger
 */
function press(point, isByFinger) {
  if (table.choice) return void table.choose(null);
  if (table.open?.legal.includes(LEAVE_OUT + point)) return table.make(LEAVE_OUT + point, true);
  if (hand?.mayStepOn(point)) {
    hand.via = point;
    return page.render();
  }
  // A barred capture is sent too, so that the server can name the rule.
  if (hand && [hand.via, ...hand.targets, ...hand.barred].includes(point)) return endOn(point, isByFinger);
  if (point !== hand?.from && lift(point)) return;
  tell(point);
  letGo();
}

/**
 * @param {string} to
 * @param {boolean} needsConfirming
 */
function endOn(to, needsConfirming) {
  if (hand) void putDown(page, hand, hand.moveTo(to), () => (hand = null), needsConfirming);
}

/** @param {string} point */
function inspect(point) {
  tell(point);
  page.render();
}

function letGo() {
  if (hand) announce(words.putBack);
  hand = null;
  page.render();
}

/** @type {Record<string, () => unknown>} */
const STEP_BUTTONS = {
  "#stop-here": () => hand && endOn(hand.via, false),
  "#step-back": () => hand && endOn(hand.from, false),
  "#put-down": letGo,
};
for (const [selector, action] of Object.entries(STEP_BUTTONS)) one(selector, HTMLElement).addEventListener("click", action);
for (const button of all("[data-move]")) button.addEventListener("click", () => table.make(button.dataset.move ?? ""));
board.face(start.side === "white");
page.open();
