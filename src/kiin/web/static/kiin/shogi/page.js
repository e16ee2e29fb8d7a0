// A game of shogi: picking a piece up from the board or the hand, and putting it down.
/** @import {Frame, Mark} from "../game/shapes.js" */
import { all, show } from "../dom.js";
import { announce } from "../game/announcing.js";
import { Page, start } from "../game/page.js";
import { SIDES } from "../game/shapes.js";
import { disc, square } from "../game/svg.js";
import { words } from "../game/words.js";
import { look } from "./look.js";
import { ownerOf } from "./pieces.js";
import { putDown } from "./putting.js";
import { Sidelines } from "./sidelines.js";
import { isInHand, name, parse, pieceAt, sketch, spell, squareName } from "./usi.js";
import { label, voice } from "./voice.js";

/** The piece that has been picked up, and the position that it was picked up in. @type {{point: string, ply: number} | null} */
let lifted = null;

const page = new Page({ look, voice, drawsChoice: true, sketch, name, label, draw, aim, press, lift, letGo });
const { board, table } = page;
const sidelines = new Sidelines(page, label);

/** @returns {string[]} where the lifted piece may go */
function targets() {
  const { open } = table;
  const steps = open && lifted ? open.legal.map((move) => parse(open.turn, move)) : [];
  return [...new Set(steps.filter(({ from }) => from === lifted?.point).map(({ to }) => to))];
}

/**
 * @param {Frame} frame
 * @param {boolean} hasArrived
 * @returns {Record<string, unknown>}
 */
function draw(frame, hasArrived) {
  if (table.choice || table.open?.ply !== lifted?.ply) lifted = null;
  const last = frame.last && parse(frame.last.side, frame.last.move);
  const origin = last && !isInHand(last.from) ? last.from : null;
  const races = frame.races ?? {};
  board.mark("under", [
    [origin, square(0.97), "origin"],
    [last?.to, square(0.97), frame === table.choice ? "chosen" : "last"],
    [frame.check, square(0.97), "check"],
    [lifted?.point, square(0.97), "lifted"],
    ...SIDES.map((side) => /** @type {Mark} */ ([races[side]?.goal, square(0.84), "goal"])),
  ]);
  board.mark("over", targets().map((to) => (to in frame.pieces ? [to, square(0.92), "target taking"] : [to, disc(0.17), "target"])));
  if (last && origin && hasArrived) board.slide(origin, last.to);

  for (const side of SIDES) {
    const race = races[side];
    if (!race) continue;
    const figures = { ...race, pieces: race.pieces ?? 0, pieces_needed: race.pieces_needed ?? 0, goal: race.goal ? squareName(race.goal) : "" };
    for (const part of all(`[data-race=${side}]`)) show(figures, part);
  }
  return {
    check: frame.check,
    "black-races": races.black,
    "white-races": races.white,
    "has-goal": races.black?.goal ?? races.white?.goal,
    ...sidelines.draw(frame),
  };
}

/** @param {string | null} point */
function aim(point) {
  const { frame } = table;
  board.mark("aim", []);
  const carried = lifted && pieceAt(frame, lifted.point);
  if (point && carried && !(point in frame.pieces) && targets().includes(point)) board.ghost(point, carried);
}

/**
 * @param {string} point
 * @returns {boolean} whether there was a piece of the side to move to pick up
 */
function lift(point) {
  const { open, choice } = table;
  const piece = open && !choice && pieceAt(open, point);
  if (!piece || ownerOf(piece) !== open.turn) return false;
  lifted = { point, ply: open.ply };
  table.refusal = "";
  page.render();
  return true;
}

/** @param {string} point */
function press(point) {
  const { open, choice } = table;
  const from = lifted?.point;
  if (choice) return void table.choose(null);
  if (!open || (point !== from && lift(point))) return;
  if (from && from !== point && !isInHand(point)) return void putDown(page, { frame: open, from }, spell(from, point), () => (lifted = null));
  letGo();
}

function letGo() {
  if (lifted) announce(words.putBack);
  lifted = null;
  page.render();
}

board.face(start.side === "white");
page.open();
